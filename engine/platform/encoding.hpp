#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace roundrobin {

enum class Encoding : std::uint8_t { Utf16Little, Utf16Big, Windows1252, Dos850 };

/// Empty if the bytes are not text in that encoding.
std::optional<std::string> to_utf8(std::string bytes, Encoding encoding);

}  // namespace roundrobin
