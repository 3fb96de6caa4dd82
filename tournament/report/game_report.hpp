#pragma once

#include <string>

#include "tournament/format/document.hpp"
#include "tournament/settings/manifest.hpp"

namespace roundrobin {

// These replay the game, and throw InputError if it is not legal.

/// Who played, the result and the final position.
std::string final_picture(const Manifest& manifest, const Record& record, const Style& style);

/// The same, with the position after every move.
std::string move_by_move(const Manifest& manifest, const Record& record, const Style& style);

/// A program's standard error, quoted line by line; empty if it wrote none.
std::string log_text(const std::string& log);

/// The last line of its standard error, unless the cause has it.
std::string_view last_words_of(const Forfeit& forfeit);

/// A line of `analyze`.
std::string analysis_line(const Analysis& analysis);

}  // namespace roundrobin
