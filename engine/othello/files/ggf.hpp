#pragma once

// The Generic Game Format of the GGS server, which the NBoard protocol uses too.

#include <string>
#include <string_view>

#include "engine/core/game_file.hpp"
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

struct GgfGame : FiledGame {
  /// Whose turn it is by the text, which may stop short of a forced pass.
  Side next_side = Side::Black;
};

/// One game, from `(;` to `;)`. Throws InputError, and OtherVariant for another board size, say.
GgfGame read_ggf(std::string_view text);

/// On one line, with passes written and, for a finished game, the result.
std::string ggf_text(const FiledGame& game);

}  // namespace roundrobin::othello
