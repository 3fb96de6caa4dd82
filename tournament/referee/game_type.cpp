#include "tournament/referee/game_type.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "strategies/core/python_spec.hpp"

namespace roundrobin {
namespace {

std::vector<std::unique_ptr<GameType>>& registry() {
  static std::vector<std::unique_ptr<GameType>> games;
  return games;
}

}  // namespace

void detail::register_game(std::unique_ptr<GameType> game) {
  const auto name_of = [](const auto& each) -> const std::string& { return each->about.name; };
  const auto namesake = std::ranges::find(registry(), game->about.name, name_of);
  if (namesake != registry().end()) {
    // They register in no fixed order.
    if ((*namesake)->about.defaults.gives_way) std::swap(*namesake, game);
    withdraw_strategies(game->about.maker_type);
    if (game->about.defaults.gives_way) return;
    throw std::logic_error("two games are registered as " + game->about.name);
  }
  const auto place = std::ranges::upper_bound(registry(), game->about.name, {}, name_of);
  registry().insert(place, std::move(game));
}

const GameType& GameType::under(Options& rules) const {
  rules.check();
  check_rules(rules);
  if (about.defaults.variants == nullptr) return *this;
  if (rules.to_string() != Options(about.rules).to_string())
    return about.defaults.variants().under(rules);
  rules = {};
  return *this;
}

std::string GameType::title(const Options& rules) const {
  std::string name = about.name;
  std::vector<std::string> unusual;
  for (const auto& [rule, text, number] : rules.settings()) {
    if (about.name == kPython && rule.name == kCode) {
      name = text;
    } else if (text != rule.default_value()) {
      unusual.push_back(rule.name + '=' + text);
    }
  }
  return unusual.empty() ? name : name + " (" + join(unusual, ", ") + ')';
}

std::vector<const GameType*> all_games() {
  std::vector<const GameType*> games;
  for (const auto& game : registry()) games.push_back(game.get());
  return games;
}

const GameType& find_game(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& game : registry()) names.push_back(game->about.name);
  if (python_file_in(name)) {
    if (std::ranges::count(names, kPython) == 0) refuse_python(name);
    name = kPython;
  }
  return *registry()[choose_name("game", name, names)];
}

}  // namespace roundrobin
