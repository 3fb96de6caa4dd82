#include "tournament/settings/manifest.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "strategies/core/python_spec.hpp"
#include "strategies/external/adapter.hpp"
#include "tournament/referee/python_host.hpp"

namespace roundrobin {

Schedule Manifest::schedule() const {
  return {*game, *this, *this, make_pairings(*this, names(), seats(), Random(seed))};
}

Count Manifest::pairs() const {
  const auto pairs_among = [](Count count) { return count * (count - 1) / 2; };
  const bool all_meet = gauntlet.empty() || seats() > 2;
  return pairs_among(players.size()) -
         (all_meet ? 0 : pairs_among(players.size() - gauntlet.size()));
}

std::vector<Spec> Manifest::specs() const {
  std::vector<Spec> bound;
  bound.reserve(players.size());
  for (const Entrant& player : players) bound.push_back(player.bind(game->about.name));
  return bound;
}

void Manifest::check_starts() const {
  if (openings.list.empty() && openings.random_plies == 0) return;
  for (const Entrant& player : players) {
    if (!player.command() || !keeps_own_board(player.bind(game->about.name))) continue;
    throw InputError(fmt::format(
        "{} keeps its own board, so it cannot begin from an opening; add --openings none",
        quote(player.name)));
  }
  if (std::ranges::all_of(openings.list, &std::string::empty, &Opening::start)) return;
  for (const Spec& player : specs()) {
    if (!player.needs_usual_start()) continue;
    throw InputError(
        fmt::format("{} cannot begin from a set-up position; give openings that are transcripts",
                    quote(player.name())));
  }
}

Manifest Manifest::respelled() const {
  Manifest copy = *this;
  for (Entrant& player : copy.players) {
    if (const auto spec = player.try_to_bind(game->about.name)) player.spec = spec->to_string();
  }
  return copy;
}

Manifest Manifest::playable() const {
  Manifest copy = respelled();
  if (!std::exchange(copy.pictured_game, nullptr)) return copy;
  if (python_host.referee == nullptr) refuse_python(game->title(rules));
  const GameType& today = find_game(game->about.name);
  copy.rules = Options(today.about.rules);
  for (const auto& [rule, text, number] : rules.settings()) copy.rules.set(rule.name + '=' + text);
  copy.game = &today.under(copy.rules);
  return copy;
}

}  // namespace roundrobin
