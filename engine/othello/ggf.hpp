#pragma once

// The Generic Game Format of the GGS server, which the NBoard protocol uses too.

#include <string>
#include <string_view>

#include "engine/othello/position.hpp"

namespace roundrobin::othello {

struct GgfGame {
  std::string black{};
  std::string white{};
  Opening play{};
  /// Whose turn it is by the text, which may stop short of a forced pass.
  Side next_side = Side::Black;
};

/// One game, from `(;` to `;)`. Throws InputError, also for a variant such as another board size.
GgfGame read_ggf(std::string_view text);

/// On one line, with passes written and, for a finished game, the result.
std::string ggf_text(const GgfGame& game);

}  // namespace roundrobin::othello
