#pragma once

#include <exception>
#include <utility>

#include "tournament/run/record.hpp"

namespace roundrobin {

/// A player in its seat for one game, or one position.
template <Game G>
struct Contestant {
  decltype(Player<G>::choose) choose{};
  Turn turn{};

  Decision<G> decide(const typename G::View& view, std::string_view start, std::string_view moves) {
    if constexpr (HasOpenings<G>) {
      turn.start = start;
      turn.moves = moves;
    }
    return choose(view, turn);
  }

  /// For a catch block: the forfeit that the exception means, without its seat and ply. A failure
  /// of the machine's, such as running out of processes, is thrown on.
  Forfeit forfeit(const typename G::View& view) {
    Forfeit made{.position = G::view_text(view)};
    const auto blame = [&](End end, const std::exception& error) {
      made.end = end;
      made.cause = error.what();
    };
    try {
      throw;
    } catch (const RunFailure&) {
      throw;
    } catch (const Fault& fault) {
      blame(fault.end, fault);
    } catch (const InputError& error) {
      blame(End::Illegal, error);
    } catch (const std::exception& error) {
      blame(End::Crash, error);
    }
    if (const auto session = std::move(turn.session)) made.testimony = session->abandon(made.end);
    return made;
  }
};

}  // namespace roundrobin
