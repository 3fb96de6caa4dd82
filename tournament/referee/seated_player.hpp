#pragma once

#include <optional>
#include <string>
#include <utility>

#include "strategies/core/spec.hpp"
#include "tournament/referee/crash_report.hpp"
#include "tournament/referee/record.hpp"

namespace roundrobin {

/// For a catch block: the end and the cause that a player's exception means. A failure of the
/// machine's, such as running out of memory or processes, throws RunFailure.
Forfeit forfeit_for_exception(std::string_view player);

/// A crash in the making is reported under this name.
template <Game G>
Player<G> make_player(const Spec& spec) {
  prepare_thread_for_crashes();
  const Deciding making(spec.name());
  return spec.make_player<G>();
}

/// A player in its seat for one game, or one position.
template <Game G>
struct SeatedPlayer {
  using View = typename G::View;

  std::string_view name{};
  decltype(Player<G>::choose) choose{};
  Turn turn{};
  /// What `turn.game_id` counts.
  const char* occasion = "game";
  /// Of the thread that seats it and plays it. Finding them at each move would slow quick games.
  StopScope::Place stop_place = StopScope::place();
  Deciding::Place deciding_place = Deciding::place();

  Decision<G> decide(const View& view, std::string_view start, std::string_view moves) {
    if constexpr (HasOpenings<G>) {
      turn.start = start;
      turn.moves = moves;
    }
    throw_if_stopped(stop_place);
    const Deciding deciding(name, occasion, turn.game_id, &view, describe, deciding_place);
    return choose(view, turn);
  }

  /// Of the decision that took this thread `own`.
  [[nodiscard]] std::optional<MoveCost> cost(MoveCost own) const {
    if (!turn.session) return own;
    const auto cpu = turn.session->cost(own.cpu);
    return cpu ? std::optional(MoveCost{.cpu = *cpu, .asleep = turn.session->asleep()})
               : std::nullopt;
  }

  /// For a catch block: the forfeit or resignation that the exception means, without its seat and
  /// ply. Throws RunFailure.
  Forfeit forfeit(const View& view) {
    Forfeit made = forfeit_for_exception(name);
    made.position = G::view_text(view);
    if (made.end == End::Resign) return made;
    if (const auto session = std::move(turn.session)) made.details = session->abandon(made.end);
    return made;
  }

  static std::string describe(const void* view) {
    return G::view_text(*static_cast<const View*>(view));
  }
};

}  // namespace roundrobin
