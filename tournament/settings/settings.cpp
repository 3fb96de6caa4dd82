#include "tournament/settings/settings.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/settings/table.hpp"

namespace roundrobin {
namespace {

/// Applies the table's rows of these scopes, or all of them.
Config apply(const Settings& settings, bool is_for_play, std::initializer_list<Scope> scopes = {}) {
  Config config{{}, settings.environment};
  for (const Setting& setting : all_settings()) {
    if (!setting.binding.apply ||
        (scopes.size() > 0 && std::ranges::count(scopes, setting.scope) == 0))
      continue;
    setting.binding.apply(
        {"--" + setting.flag(), settings.value(setting.key), settings, is_for_play}, config);
  }
  return config;
}

}  // namespace

Config resolve(const Settings& settings) { return apply(settings, true); }

Manifest resolve_stored(const Settings& settings) { return apply(settings, false); }

Config resolve_game(const Settings& settings) { return apply(settings, true, kUnscheduledScopes); }

Sprt resolve_sprt(const Settings& settings) {
  return apply(settings, true, {Scope::Sprt}).sprt.value_or(Sprt());
}

std::vector<Spec> resolve_specs(const GameType& game, const Settings& settings) {
  std::vector<Spec> specs;
  for (const auto& [name, text, may_drop_out] : settings.players) {
    if (name) {
      specs.emplace_back(parse_spec(game.about.name, text.value_or(""))).rename(*name);
    } else {
      std::ranges::move(parse_specs(game.about.name, text.value_or("")), std::back_inserter(specs));
    }
    check_field_size(specs.size());
  }
  Field field;
  field.enter(specs);
  field.check_names();
  return specs;
}

std::optional<Count> resolve_plies(const std::optional<std::string>& text) {
  if (!text) return std::nullopt;
  return parse_integer("--plies", *text, 0, 1000);
}

unsigned resolve_threads(const std::optional<std::string>& text) {
  constexpr std::int64_t kMostThreads = 1024;
  return text ? static_cast<unsigned>(parse_integer("--threads", *text, 1, kMostThreads))
              : usable_cores();
}

}  // namespace roundrobin
