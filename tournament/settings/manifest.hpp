#pragma once

#include "tournament/schedule/schedule.hpp"
#include "tournament/settings/field.hpp"

namespace roundrobin {

/// The largest integer that every JSON reader holds exactly.
inline constexpr std::int64_t kLargestInteger = (std::int64_t{1} << 53) - 1;

/// The methods behind a summary. A stored one is verified by those that made it.
enum class Statistics : std::uint8_t {
  /// Commit 9eadd2e, whose manifests do not say.
  First = 1,
  Current = 2,
};

/// Everything that decides a run's games and its summary, checked: what manifest.json holds.
struct Manifest : Terms, Field, Scheduling {
  const GameType* game = nullptr;
  /// Owns `game`, if that is known only from its folder.
  std::shared_ptr<const GameType> pictured_game{};
  bool record_moves = false;
  Statistics statistics = Statistics::Current;

  [[nodiscard]] Seat seats() const { return game->seats(rules); }
  [[nodiscard]] Count games_per_table() const { return rounds * games_per_match(seats()); }

  /// How many pairs of players may meet.
  [[nodiscard]] Count pairs() const;

  /// The earliest whose readers would not misread it.
  [[nodiscard]] int format() const { return has_stages() || gauntlet.size() > 1 ? 2 : 1; }

  /// So that a winner's margin is above 0, also where the lower score wins.
  [[nodiscard]] Score margin_sign() const {
    return game->defaults_under(rules).lower_score_wins ? -1 : 1;
  }

  [[nodiscard]] Schedule schedule() const;

  /// For playing. Throws InputError if this build lacks a player.
  [[nodiscard]] std::vector<Spec> specs() const;

  /// Throws InputError if a player could not begin from the openings.
  void check_starts() const;

  /// With the specs that this build knows as it would write them, to compare with today's.
  [[nodiscard]] Manifest respelled() const;
  /// The same, and with today's rules for a pictured game. Throws InputError if there are none.
  [[nodiscard]] Manifest playable() const;

  /// For reading stored games afresh. A sequential test must still end where it did.
  void renew_statistics() {
    if (!sprt) statistics = Statistics::Current;
  }
};

}  // namespace roundrobin
