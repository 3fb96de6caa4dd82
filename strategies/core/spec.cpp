#include "strategies/core/spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"

namespace roundrobin {
namespace {

/// Where `cmd=` begins, which takes the rest of a spec; the end, if it has none.
std::size_t command_start(std::string_view spec) {
  const std::string lowered = lower(spec);
  for (std::size_t at = lowered.find("cmd="); at != std::string::npos;
       at = lowered.find("cmd=", at + 1)) {
    const std::string_view before = trim(spec.substr(0, at));
    if (before.ends_with(':') || before.ends_with(',')) return at;
  }
  return spec.size();
}

/// Returns the names of the options.
std::set<std::string> set_all(std::string_view assignments, Options& options) {
  std::set<std::string> given;
  for (const std::string_view assignment : split(assignments, ',')) {
    if (assignment.empty()) continue;
    options.set(assignment);
    const std::string key = lower(trim(assignment.substr(0, assignment.find('='))));
    if (!given.insert(key).second) {
      throw InputError(fmt::format("{} is given twice; keep one", key));
    }
  }
  return given;
}

/// The text once for each value of each range such as `1..6`.
void expand_ranges(const std::string& text, std::vector<std::string>& expanded) {
  const std::size_t dots = text.find("..", text.find(':'));
  const std::size_t equals = text.rfind('=', dots);
  if (dots >= command_start(text) || equals == std::string::npos) {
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

Spec::Spec(std::string_view game, std::string_view text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::vector<std::string> names = strategy_names(game);
  const std::string& name =
      names[choose_name(fmt::format("{} strategy", game), trim(text.substr(0, colon)), names)];
  for (const Strategy* strategy : strategies_of(game)) {
    const Declaration& declared = strategy->declaration;
    const auto preset = std::ranges::find(declared.presets, name, &Preset::name);
    if (declared.name != name && preset == declared.presets.end()) continue;
    strategy_ = strategy;
    options_ = Options(declared.options);
    if (preset != declared.presets.end()) preset_ = set_all(preset->options, options_);
  }
  const std::size_t rest = command_start(text);
  in_context([&] { return "in " + quote(text); },
             [&] {
               if (colon < text.size())
                 typed_ = set_all(text.substr(colon + 1, rest - colon - 1), options_);
               if (rest < text.size()) options_.set(text.substr(rest));
               if (const auto line = command()) std::ignore = CommandLine(*line);
             });
}

std::optional<std::string> Spec::command() const {
  for (const Options::Setting& setting : options_.settings()) {
    if (setting.option.kind == Option::Kind::Rest) return setting.text;
  }
  return std::nullopt;
}

Spec Spec::with(std::string_view assignment) const {
  Spec changed = *this;
  changed.set(assignment);
  return changed;
}

std::optional<std::uint64_t> Spec::depth() const {
  const auto given = options_.has("depth") ? options_.given("depth") : std::nullopt;
  return given > 0 ? std::optional<std::uint64_t>(given) : std::nullopt;
}

std::string Spec::kind() const {
  std::vector<std::string> unusual;
  for (const auto& [option, text, number] : options_.settings()) {
    if (option.name != "depth" && text != option.default_value())
      unusual.push_back(option.name + '=' + text);
  }
  return unusual.empty() ? strategy() : strategy() + ':' + join(unusual, ",");
}

std::string Spec::to_string() const {
  return options_.settings().empty() ? strategy() : strategy() + ':' + options_.to_string();
}

std::vector<Entrant> parse_entrants(std::string_view game, std::string_view text) {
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
  std::vector<Entrant> entrants;
  for (const std::string& spec : specs) {
    std::string own_name = named ? name : spec;
    if (named && specs.size() > 1) own_name += ':' + ranged_options(typed, spec);
    entrants.push_back({.name = own_name, .spec = Spec(game, spec)});
  }
  return entrants;
}

std::string spec_seen_from_here(std::string_view text, const std::filesystem::path& folder) {
  const std::size_t rest = command_start(text);
  if (rest == text.size() || folder.empty()) return std::string(text);
  const std::size_t command = text.find('=', rest) + 1;
  return std::string(text.substr(0, command)) +
         CommandLine(text.substr(command)).seen_from_here(folder);
}

Entrant parse_entrant(std::string_view game, std::string_view text) {
  std::vector<Entrant> entrants = parse_entrants(game, text);
  if (entrants.size() == 1) return std::move(entrants.front());
  throw InputError(
      fmt::format("{} stands for several players; give one value, not a range", quote(text)));
}

}  // namespace roundrobin
