#pragma once

#include <cstddef>
#include <optional>

namespace roundrobin {

enum class Stream : bool { Output, Errors };

bool is_terminal(Stream stream);

/// In columns, if the stream is a terminal that knows.
std::optional<std::size_t> terminal_width(Stream stream);

/// Otherwise the first file that is opened would take a closed stream's place, and its output.
/// Throws RunFailure.
void fill_closed_streams();

}  // namespace roundrobin
