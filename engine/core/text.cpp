#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include <map>
#include "engine/core/error.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kLongestQuote = 72;
constexpr std::size_t kMostChoicesShown = 20;

/// Levenshtein's distance.
std::size_t edits_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

template <class Number>
  requires std::is_arithmetic_v<Number>
std::optional<Number> read_whole(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const char* const first = std::to_address(text.begin());
  const auto [end, error] = std::from_chars(first, first + text.size(), number);
  if (error != std::errc{} || end != first + text.size()) return std::nullopt;
  return number;
}

using Units = std::map<std::string, double>;

/// A number and a unit, in the base unit.
double parse_amount(std::string_view flag, std::string_view text, const Units& units, double least,
                    double most, std::string_view examples) {
  const std::size_t split_at = text.find_last_of("0123456789") + 1;
  const auto unit = units.find(lower(trim(text.substr(split_at))));
  const std::optional<double> number = to_number(text.substr(0, split_at));
  if (unit != units.end() && number && *number * unit->second >= least &&
      *number * unit->second <= most)
    return *number * unit->second;
  throw InputError(fmt::format("{} cannot be {}; give one like {}", flag, quote(text), examples));
}

}  // namespace

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) letter = lower(letter);
  return lowered;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string_view last_line_of(std::string_view text) { return split(trim(text), '\n').back(); }

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string joined;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) joined += separator;
    joined += pieces[i];
  }
  return joined;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  return read_whole<std::int64_t>(text);
}

std::optional<double> to_number(std::string_view text) { return read_whole<double>(text); }

std::int64_t parse_integer(std::string_view what, std::string_view text, std::int64_t least,
                           std::int64_t most) {
  const auto number = to_integer(text);
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(fmt::format("{} cannot be {}; give a whole number from {} to {}", what,
                               quote(text), least, most));
}

double parse_number(std::string_view what, std::string_view text, double least, double most) {
  const auto number = to_number(text);
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(
      fmt::format("{} cannot be {}; give a number from {} to {}", what, quote(text), least, most));
}

double parse_seconds(std::string_view what, std::string_view text, double least,
                     std::string_view examples) {
  static const Units units = {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}};
  return parse_amount(what, text, units, least, 1e6, examples);
}

std::uint64_t parse_bytes(std::string_view what, std::string_view text) {
  Units units = {{"", 0x1p20}};
  for (const auto& [prefix, size] : Units{{"k", 0x1p10}, {"m", 0x1p20}, {"g", 0x1p30}})
    units[prefix] = units[prefix + "b"] = units[prefix + "ib"] = size;
  const double bytes = parse_amount(what, text, units, 0x1p20, 0x1p50, "512M or 2G");
  return static_cast<std::uint64_t>(bytes) >> 10 << 10;
}

std::string quote(std::string_view text) {
  if (text.size() <= kLongestQuote) return fmt::format("'{}'", text);
  std::size_t end = kLongestQuote;
  const auto inside_character = [&] { return (static_cast<unsigned char>(text[end]) >> 6) == 2; };
  while (end > 0 && inside_character()) --end;
  return fmt::format("'{}...'", text.substr(0, end));
}

std::string suggest(std::string_view unknown, const std::vector<std::string>& known) {
  if (known.empty()) return "there are none, so leave it out";
  const std::string typed = lower(unknown.substr(0, kLongestQuote));
  const auto edits = [&](const std::string& name) {
    // --games is nearer in meaning to --max-games than to --game.
    return typed.starts_with("--") && name.ends_with(typed.substr(1))
               ? 0
               : edits_between(typed, lower(name));
  };
  const std::string& nearest = *std::ranges::min_element(known, {}, edits);
  if (edits(nearest) <= std::max<std::size_t>(2, typed.size() / 2) ||
      known.size() > kMostChoicesShown) {
    return fmt::format("did you mean {}?", quote(nearest));
  }
  return "choose from " + join(known, ", ");
}

std::size_t choose_name(std::string_view what, std::string_view name,
                        const std::vector<std::string>& known) {
  auto found = std::ranges::find(known, name);
  if (found == known.end()) {
    found = std::ranges::find(known, lower(trim(name)),
                              [](const std::string& each) { return lower(each); });
  }
  if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
  throw InputError(fmt::format("unknown {} {}; {}", what, quote(name), suggest(name, known)));
}

}  // namespace roundrobin
