#include "strategies/othello/search_options.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace roundrobin::othello {
namespace {

constexpr Depth kDeepest = 60;

std::map<std::string, EvaluationFunction>& registered_evaluations() {
  static std::map<std::string, EvaluationFunction> evaluations;
  return evaluations;
}

std::vector<std::string> evaluation_names() {
  std::vector<std::string> names = {"weighted", "discs", "modified", "mobility"};
  for (const auto& [name, evaluate] : registered_evaluations()) names.push_back(name);
  return names;
}

}  // namespace

RegisterEvaluation::RegisterEvaluation(std::string name, EvaluationFunction evaluate) {
  registered_evaluations().emplace(std::move(name), evaluate);
}

Option ties_option() {
  return Option::choice("ties", "which of several best moves to play", {"first", "random"});
}

std::vector<Option> SearchOptions::declare() {
  return {
      Option::integer("depth", "plies to look ahead", 3, 1, kDeepest),
      Option::open_choice("eval", "the value of a position at the horizon", evaluation_names),
      ties_option(),
      Option::choice("convention", "how passes and the horizon are treated", {"course", "paip"}),
  };
}

SearchOptions::SearchOptions(const Options& options)
    : depth(static_cast<Depth>(options.integer("depth"))),
      evaluation(static_cast<EvaluationKind>(std::min(
          options.integer("eval"), static_cast<std::int64_t>(EvaluationKind::Registered)))),
      ties(options.choice<Ties>("ties")),
      convention(options.choice<Convention>("convention")) {
  if (evaluation == EvaluationKind::Registered) {
    registered = registered_evaluations().at(options.text("eval"));
    registered(kStartPosition);
  }
}

}  // namespace roundrobin::othello
