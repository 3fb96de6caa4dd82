#include "tournament/settings/field.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "engine/core/text.hpp"
#include "strategies/core/python_spec.hpp"
#include "strategies/core/spec_text.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {

std::optional<std::string> Entrant::command() const { return command_in(spec.value_or("")); }

std::optional<CommandLine> Entrant::command_line() const {
  return CommandLine::in(spec.value_or(""));
}

std::optional<std::string> Entrant::python_code() const {
  return python_code_in(spec.value_or(""));
}

Spec Entrant::bind(std::string_view game) const {
  if (spec) return {game, *spec, name};
  throw InputError("imported games have no players to ask; give a folder that `run` wrote");
}

std::optional<Spec> Entrant::try_to_bind(std::string_view game) const {
  try {
    return bind(game);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<std::string> Field::names() const {
  std::vector<std::string> all;
  all.reserve(players.size());
  for (const Entrant& player : players) all.push_back(player.name);
  return all;
}

bool Field::has_programs() const {
  return std::ranges::any_of(players,
                             [](const Entrant& player) { return player.command().has_value(); });
}

bool Field::has_python() const {
  return std::ranges::any_of(
      players, [](const Entrant& player) { return player.python_code().has_value(); });
}

void Field::enter(const std::vector<Spec>& specs) {
  for (const Spec& spec : specs) players.push_back(Entrant::of(spec));
}

void Field::replace_players(std::string_view game, const std::vector<std::string>& assignments) {
  std::set<std::size_t> replaced;
  for (const std::string_view assignment : assignments) {
    std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
      throw InputError(
          fmt::format("--with {} names no strategy; write --with NAME=SPEC", quote(assignment)));
    // A name may itself hold `=`, as in alphabeta:depth=3, so take the longest one that fits.
    for (const Entrant& player : players) {
      if (assignment.starts_with(player.name + '=')) equals = std::max(equals, player.name.size());
    }
    const std::size_t id = choose_name("player", assignment.substr(0, equals), names());
    players[id].spec = parse_spec(game, assignment.substr(equals + 1)).to_string();
    if (!replaced.insert(id).second)
      throw InputError(fmt::format("--with names {} twice; keep one", quote(players[id].name)));
  }
}

void Field::check_names() const {
  std::set<std::string> seen;
  for (const Entrant& player : players) {
    check_name(player.name);
    if (seen.insert(composed(player.name)).second) continue;
    const std::string spec = player.spec.value_or("SPEC");
    throw InputError(
        fmt::format("duplicate name: two players are called {}; name one, as in other={}",
                    quote(player.name), spec.substr(0, spec.find(':'))));
  }
}

std::pair<PlayerId, Elo> read_anchor(std::string_view flag, std::string_view text,
                                     const std::vector<std::string>& names) {
  constexpr Elo kMostElo = 100'000;
  const std::string typed = composed(text);
  const auto is_name = [&](std::string_view name) {
    return std::ranges::any_of(
        names, [&](const std::string& each) { return lower(each) == lower(trim(name)); });
  };
  // A name may itself hold `=`, as in alphabeta:depth=3.
  const std::string name = is_name(typed) ? typed : typed.substr(0, typed.rfind('='));
  const auto id = static_cast<PlayerId>(
      choose_name(fmt::format("{} player", flag),
                  is_name(name) || name.find(':') == std::string::npos ? name : typed, names));
  if (name == typed) return {id, 0};
  return {id, parse_number(fmt::format("the rating of {}", flag),
                           trim(typed.substr(name.size() + 1)), -kMostElo, kMostElo)};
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

void check_aliases(const Aliases& aliases) {
  Aliases owners;
  for (const auto& [name, alias] : aliases) {
    check_name(alias);
    if (const auto [first, is_new] = owners.emplace(alias, name); !is_new)
      throw InputError(fmt::format("{} and {} have the same alias, {}; change one",
                                   quote(first->second), quote(name), quote(alias)));
  }
}

}  // namespace roundrobin
