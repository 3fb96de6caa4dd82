#include "tournament/run/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::vector<std::string> names_of(const std::vector<Entrant>& players) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const Entrant& player : players) names.push_back(player.name);
  return names;
}

PlayerId replace_player(const GameType& game, std::string_view assignment,
                        std::vector<Entrant>& players) {
  // A name may itself hold `=`, as in alphabeta:depth=3, so take the longest one that fits.
  std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(
        fmt::format("--with {} names no strategy; write --with NAME=SPEC", quote(assignment)));
  }
  for (const Entrant& player : players) {
    if (assignment.starts_with(player.name + '=')) equals = std::max(equals, player.name.size());
  }
  const std::size_t id = choose_name("player", assignment.substr(0, equals), names_of(players));
  players[id].spec = parse_entrant(game.about.name, assignment.substr(equals + 1)).spec;
  return static_cast<PlayerId>(id);
}

}  // namespace

std::vector<std::string> Config::names() const { return names_of(players); }

bool Config::has_programs() const {
  return std::ranges::any_of(
      players, [](const Entrant& player) { return player.spec.command().has_value(); });
}

std::string random_openings_text(const OpeningSource& source) {
  if (!source.list.empty()) return {};
  return source.random_plies == 0 ? "none" : fmt::format("random:{}", source.random_plies);
}

void check_name(std::string_view name) {
  if (name.empty()) throw InputError("a player's name is empty; give it one");
  if (name.size() > kLongestName) {
    throw InputError(fmt::format(
        "the name {} is longer than {} bytes; give a shorter one with NAME=", quote(name),
        kLongestName));
  }
  if (printable(name) != name) {
    throw InputError(
        fmt::format("the name {} has a control character or is not UTF-8; retype it", quote(name)));
  }
}

void check_names(const std::vector<Entrant>& players) {
  std::set<std::string> seen;
  for (const Entrant& player : players) {
    check_name(player.name);
    if (seen.insert(composed(player.name)).second) continue;
    throw InputError(
        fmt::format("duplicate name: two players are called {}; name one, as in other={}",
                    quote(player.name), player.spec.strategy()));
  }
}

void replace_players(const GameType& game, const std::vector<std::string>& assignments,
                     std::vector<Entrant>& players) {
  std::set<PlayerId> replaced;
  for (const std::string& assignment : assignments) {
    const PlayerId id = replace_player(game, assignment, players);
    if (!replaced.insert(id).second)
      throw InputError(fmt::format("--with names {} twice; keep one", quote(players[id].name)));
  }
}

}  // namespace roundrobin
