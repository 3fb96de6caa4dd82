#pragma once

#include <cstddef>
#include <optional>

namespace roundrobin {

enum class Stream : bool { Output, Errors };

bool is_terminal(Stream stream);

/// In columns, if the stream is a terminal that knows.
std::optional<std::size_t> terminal_width(Stream stream);

/// Makes the standard streams carry UTF-8 and colours, and all bytes as they are. Throws
/// RunFailure.
void prepare_streams();

}  // namespace roundrobin
