#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roundrobin {

constexpr bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);

/// The last that is not blank, trimmed.
std::string_view last_line_of(std::string_view text);

/// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// With `to` in place of each `from`.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// With a backslash before each of the special characters.
std::string with_backslashes(std::string_view text, std::string_view special);

/// The whole text as a decimal integer, or nothing.
std::optional<std::int64_t> to_integer(std::string_view text);

/// The same for a real number.
std::optional<double> to_number(std::string_view text);

/// The text as an integer within the limits; otherwise an InputError about `what`.
std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t least,
                           std::int64_t most);

/// The same for a real number.
double parse_number(std::string_view what, std::string_view text, double least, double most);

/// A time such as `500ms`, `2s` or `1min`; a plain number is seconds. Throws InputError.
double parse_seconds(std::string_view what, std::string_view text, double least,
                     std::string_view examples = "500ms, 2s or 1min");
/// A size such as `512M` or `2G`, in bytes, rounded down to kilobytes; a plain number is megabytes.
std::uint64_t parse_bytes(std::string_view what, std::string_view text);

/// A user's text in quotes, cut to a length that suits a one-line message.
std::string quote(std::string_view text);

/// The cure for an unknown name: the nearest known one or, with none near, the choices.
std::string suggest(std::string_view unknown, const std::vector<std::string>& known);

/// The index of `name`, in any letter case, among `known`; otherwise an InputError about `what`.
std::size_t choose_name(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known);

}  // namespace roundrobin
