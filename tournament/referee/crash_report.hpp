#pragma once

// A built-in player that crashes takes the program with it. Its last words then say who and where.

#include <string>
#include <string_view>

#include "engine/platform/signals.hpp"
#include "strategies/core/turn.hpp"

namespace roundrobin {

/// The decision that this thread is making, for as long as the object lives.
class Deciding {
 public:
  using Describe = std::string (*)(const void* view);
  /// Where one thread keeps its decision.
  using Place = const Deciding**;
  static Place place() { return &current; }

  /// `occasion` is what the id counts: "game" or "position".
  Deciding(std::string_view player, const char* occasion, GameId id, const void* view,
           Describe describe, Place here = place())
      : player_(player),
        occasion_(occasion),
        id_(id),
        view_(view),
        describe_(describe),
        here_(here) {
    *here_ = this;
  }
  /// For the making of a player, which may already call its evaluation.
  explicit Deciding(std::string_view player) : Deciding(player, nullptr, 0, nullptr, nullptr) {}
  Deciding(const Deciding&) = delete;
  Deciding& operator=(const Deciding&) = delete;
  ~Deciding() { *here_ = nullptr; }

  /// Ends the program with exit 4 and a line on standard error, if this thread is deciding.
  static void report(const char* cause);

 private:
  static inline thread_local const Deciding* current = nullptr;

  std::string_view player_;
  const char* occasion_;
  GameId id_;
  const void* view_;
  Describe describe_;
  Place here_;
};

/// For the main program: from here on a player's fatal signal, or its call of exit, is reported.
void report_crashes();

}  // namespace roundrobin
