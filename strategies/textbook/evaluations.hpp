#pragma once

#include <algorithm>
#include <map>

#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

/// The evaluations that `eval=` offers for one kind of position, beyond those built in.
template <std::copyable State>
class Evaluations {
 public:
  using Maker = std::function<Evaluate<State>(const Options&)>;

  static void add(std::string name, std::vector<Option> options, Maker make) {
    all().insert_or_assign(std::move(name), Entry{std::move(options), std::move(make)});
  }

  /// The same, but a user's own of that name takes its place.
  static void offer(const std::string& name, const std::vector<Option>& options, Maker make) {
    if (!has(name)) add(name, options, std::move(make));
  }

  /// The first of the built-in names is the default.
  static Option option(const std::vector<std::string>& built_in) {
    Option eval = Option::open_choice("eval", "the value of a position at the horizon", [=] {
      std::vector<std::string> names = built_in;
      for (const auto& entry : all()) names.push_back(entry.first);
      return names;
    });
    eval.brings = [](const std::string& name) {
      return all().contains(name) ? all().at(name).options : std::vector<Option>();
    };
    return eval;
  }

  static bool has(const std::string& name) { return all().contains(name); }

  /// For options whose `eval` is not built in.
  static Evaluate<State> make(const Options& options) {
    return all().at(options.text("eval")).make(options);
  }

 private:
  struct Entry {
    std::vector<Option> options;
    Maker make;
  };

  static std::map<std::string, Entry>& all() {
    static std::map<std::string, Entry> entries;
    return entries;
  }
};

/// No guess may pass for a won or a lost game.
constexpr Score below_a_win(Score guess) { return std::clamp(guess, -kWin + 1, kWin - 1); }

[[noreturn, gnu::noinline]] inline void refuse_guess(Score guess) {
  throw RunFailure("an evaluation gave " + std::to_string(guess) +
                   "; keep it from -999999 to 999999");
}

/// Throws RunFailure if it could pass for one.
inline Score checked_guess(Score guess) {
  if (guess <= -kWin || guess >= kWin) refuse_guess(guess);
  return guess;
}

/// Define one constant of this type, and `eval=NAME` works with every search of that game.
template <std::copyable State>
struct RegisterEvaluation {
  RegisterEvaluation(std::string name, Evaluate<State> evaluate)
      : RegisterEvaluation(
            std::move(name), {},
            [made = std::move(evaluate)](const Options& /*options*/) { return made; }) {}

  /// With options of its own, which a spec gives beside those of the search.
  RegisterEvaluation(std::string name, std::vector<Option> options,
                     typename Evaluations<State>::Maker make) {
    Evaluations<State>::add(std::move(name), std::move(options), std::move(make));
  }
};

}  // namespace roundrobin::textbook
