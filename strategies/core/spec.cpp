#include "strategies/core/spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"
#include "strategies/core/python_spec.hpp"
#include "strategies/core/spec_text.hpp"

namespace roundrobin {
namespace {

/// Returns the names of the options.
std::set<std::string> set_all(std::string_view assignments, Options& options) {
  const auto key_of = [](std::string_view assignment) {
    return lower(trim(assignment.substr(0, assignment.find('='))));
  };
  std::vector<std::string_view> pieces = split(assignments, ',');
  std::erase(pieces, "");
  const auto brings_options = [&](std::string_view each) {
    return std::ranges::any_of(options.settings(), [&](const Options::Setting& setting) {
      return setting.option.brings && setting.option.name == key_of(each);
    });
  };
  std::set<std::string> given;
  while (!pieces.empty()) {
    // The others may be options that this one brings.
    auto next = std::ranges::find_if(pieces, brings_options);
    if (next == pieces.end()) next = pieces.begin();
    const std::string_view assignment = *next;
    pieces.erase(next);
    options.set(assignment);
    if (!given.insert(key_of(assignment)).second)
      throw InputError(fmt::format("{} is given twice; keep one", key_of(assignment)));
  }
  return given;
}

std::string choose_strategy(std::string_view game, std::string_view name) {
  const std::vector<std::string> names = strategy_names(game);
  const std::string what = fmt::format("{} strategy", game);
  if (const Strategy* other = strategy_called(name);
      other != nullptr && std::ranges::count(names, name) == 0) {
    const std::string& needs = other->declaration.needs;
    if (!needs.empty() && other->declaration.name == name)
      throw InputError(fmt::format("{} needs {}, which {} is not; choose among {}", name, needs,
                                   game, join(strategy_names(game, Which::Ready), ", ")));
    throw InputError(
        fmt::format("unknown {} {}; it plays --game {}", what, quote(name), other->game));
  }
  if (std::error_code ignored; std::ranges::count(names, lower(name)) == 0 &&
                               std::filesystem::is_regular_file(name, ignored))
    throw InputError(fmt::format(
        "{} is a file, and no {}; to seat a program, write bot:cmd=COMMAND", quote(name), what));
  return names[choose_name(what, name, names)];
}

/// Where the first `..` stands that is not part of a path.
std::size_t find_range(std::string_view text) {
  const std::string_view folder = command_in(text) ? value_in(text, "dir") : text.substr(0, 0);
  const auto is_in_folder = [&](std::size_t at) {
    return &text[at] >= folder.data() && &text[at] < folder.data() + folder.size();
  };
  std::size_t dots = text.find("..", text.find(':'));
  while (dots != std::string_view::npos &&
         (is_in_folder(dots) || has_folder(text.substr(dots - 1, 1)) ||
          has_folder(text.substr(dots + 2, 1))))
    dots = text.find("..", dots + 2);
  return dots;
}

/// The text once for each value of each range such as `1..6`.
void expand_ranges(const std::string& text, std::vector<std::string>& expanded) {
  const std::size_t dots = find_range(text);
  const std::size_t equals = text.rfind('=', dots);
  if (dots >= start_of_rest(text) || equals == std::string::npos) {
    expanded.push_back(text);
    check_field_size(expanded.size());
    return;
  }
  const std::size_t end = std::min(text.find(',', dots), text.size());
  const auto first = to_integer(text.substr(equals + 1, dots - equals - 1));
  const auto last = to_integer(text.substr(dots + 2, end - dots - 2));
  if (!first || !last || *first > *last) {
    throw InputError(fmt::format("{} is not a range; write whole numbers upwards, like 1..6",
                                 quote(text.substr(equals + 1, end - equals - 1))));
  }
  for (std::int64_t value = *first;; ++value) {
    expand_ranges(text.substr(0, equals + 1) + std::to_string(value) + text.substr(end), expanded);
    if (value == *last) return;
  }
}

/// What tells one expansion of a range from its siblings, such as `depth=2`.
std::string ranged_options(std::string_view typed, std::string_view expanded) {
  const auto before = split(typed.substr(typed.find(':') + 1), ',');
  const auto after = split(expanded.substr(expanded.find(':') + 1), ',');
  std::vector<std::string> changed;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i] != after[i]) changed.emplace_back(after[i]);
  }
  return join(changed, ",");
}

}  // namespace

void check_field_size(std::size_t players) {
  if (players <= kMostPlayers) return;
  throw InputError(fmt::format("there are more than {} players; enter fewer", kMostPlayers));
}

Spec::Spec(std::string_view game, std::string_view typed, std::optional<std::string> name)
    : name_(std::move(name).value_or(std::string(typed))) {
  const std::string spelled_out = with_python_spelled_out(typed);
  const std::string_view text = spelled_out;
  if (const auto code = python_code_in(text); code && strategy_called(kPython) == nullptr)
    refuse_python(*code);
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string chosen = choose_strategy(game, trim(text.substr(0, colon)));
  for (const Strategy* strategy : strategies_of(game)) {
    const Declaration& declared = strategy->declaration;
    const auto preset = std::ranges::find(declared.presets, chosen, &Preset::name);
    if (declared.name != chosen && preset == declared.presets.end()) continue;
    strategy_ = strategy;
    options_ = Options(declared.options);
    if (preset != declared.presets.end()) preset_ = set_all(preset->options, options_);
  }
  const std::size_t rest = start_of_rest(text);
  in_context([&] { return "in " + quote(typed); },
             [&] {
               if (colon < text.size())
                 typed_ = set_all(text.substr(colon + 1, rest - colon - 1), options_);
               if (rest < text.size()) options_.set(text.substr(rest));
               if (const auto& settle = strategy_->declaration.settle)
                 settle(options_, [&](const std::string& option) {
                   return is_typed(option) || is_preset(option);
                 });
               options_.check();
             });
}

std::optional<std::string> Spec::command() const {
  return options_.has("cmd") ? std::optional(options_.text("cmd")) : std::nullopt;
}

void Spec::reread_files() {
  const Options kept = options_;
  for (const auto& [option, text, number] : kept.settings()) {
    const std::string file = text.substr(0, text.rfind('['));
    if (std::error_code ignored; option.expand && std::filesystem::exists(file, ignored))
      set(option.name + '=' + file);
  }
}

Spec Spec::with(Option::Role role, std::string_view value) const {
  Spec changed = *this;
  changed.set(fmt::format("{}={}", options_.with_role(role)->option.name, value));
  return changed;
}

std::optional<std::uint64_t> Spec::depth() const {
  const Options::Setting* const depth = options_.with_role(Option::Role::Depth);
  if (depth == nullptr || depth->number <= 0) return std::nullopt;
  return depth->number;
}

bool Spec::has_random_ties() const {
  const Options::Setting* const ties = options_.with_role(Option::Role::Ties);
  return ties != nullptr && ties->text == "random";
}

bool Spec::keeps_time() const {
  if (options_.has("deepen") && !options_.flag("deepen")) return false;
  return std::ranges::any_of(options_.settings(), [](const Options::Setting& each) {
    return each.option.kind == Option::Kind::Duration;
  });
}

std::string Spec::kind() const {
  std::vector<std::string> unusual;
  for (const auto& [option, text, number] : options_.settings()) {
    if (option.role == Option::Role::Depth || text == option.default_value()) continue;
    unusual.push_back(option.name + '=' + (option.expand ? text.substr(0, text.rfind('[')) : text));
  }
  return unusual.empty() ? strategy() : strategy() + ':' + join(unusual, ",");
}

std::string Spec::to_string() const {
  return options_.settings().empty() ? strategy() : strategy() + ':' + options_.to_string();
}

const std::any& Spec::maker(const std::type_info& type) const {
  if (const std::any* const found = maker_of(*strategy_, type)) return *found;
  throw InputError(
      fmt::format("{} needs the standard rules of {}; leave --rule out, or enter another strategy",
                  strategy(), strategy_->game));
}

std::vector<Spec> parse_specs(std::string_view game, std::string_view text) {
  // The last `=` before the options, so that a name may hold one.
  const std::size_t equals = text.substr(0, text.find(':')).rfind('=');
  const bool named = equals != std::string_view::npos;
  const std::string name(trim(text.substr(0, named ? equals : 0)));
  const std::string typed(trim(text.substr(named ? equals + 1 : 0)));
  if (named && to_integer(typed)) {
    throw InputError(fmt::format("{} is not a player; put options after a colon, as in STRATEGY:{}",
                                 quote(text), text));
  }

  std::vector<std::string> specs;
  expand_ranges(typed, specs);
  std::vector<Spec> players;
  for (const std::string& spec : specs) {
    std::string own_name = named ? name : spec;
    if (named && specs.size() > 1) own_name += ':' + ranged_options(typed, spec);
    players.emplace_back(game, spec, own_name);
  }
  return players;
}

Spec parse_spec(std::string_view game, std::string_view text) {
  std::vector<Spec> players = parse_specs(game, text);
  if (players.size() == 1) return std::move(players.front());
  throw InputError(
      fmt::format("{} stands for several players; give one value, not a range", quote(text)));
}

}  // namespace roundrobin
