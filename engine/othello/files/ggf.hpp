#pragma once

// The Generic Game Format of the GGS server, which the NBoard protocol uses too.

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/game_file.hpp"
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

struct GgfClock {
  using Time = std::chrono::duration<double>;

  Time left{};
  Time increment{};

  /// For a move such as `f5/1.5/3.2`: its square, its value and the time that it took.
  void spend(std::string_view move);
};

/// Black's, then White's. Empty without a limit.
using GgfClocks = std::array<std::optional<GgfClock>, 2>;

struct GgfGame {
  FiledGame filed{};
  /// After the last move.
  GgfClocks clocks{};
  /// Whose turn it is by the text, which may stop short of a forced pass.
  Side next_side = Side::Black;
};

/// One game, from `(;` to `;)`. Throws InputError, and OtherVariant for another board size, say.
GgfGame read_ggf(std::string_view text);

/// On one line, with passes written and, for a finished game, the result. The side to move may
/// have so much time left.
std::string ggf_text(const FiledGame& game, std::optional<GgfClock::Time> time_left = {});

}  // namespace roundrobin::othello
