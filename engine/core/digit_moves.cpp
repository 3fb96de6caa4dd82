#include "engine/core/digit_moves.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace roundrobin {

std::vector<std::string> digit_words(std::string_view line) {
  constexpr std::string_view kSeparators = " \t\r\n,;";
  std::vector<std::string> words;
  for (std::size_t first = line.find_first_not_of(kSeparators); first < line.size();) {
    const std::string_view group =
        line.substr(first, line.find_first_of(kSeparators, first) - first);
    first = line.find_first_not_of(kSeparators, first + group.size());
    if (!std::ranges::all_of(group, is_digit)) {
      words.emplace_back(group);  // whole, for the complaint
      continue;
    }
    for (const char digit : group) words.emplace_back(1, digit);
  }
  return words;
}

std::string_view without_score(const Options& /*rules*/, std::string_view line) {
  constexpr std::string_view kSeparators = " \t,;";
  const std::size_t end = std::min(line.find_first_of(kSeparators), line.size());
  const auto score =
      to_integer(line.substr(std::min(line.find_first_not_of(kSeparators, end), line.size())));
  return end > 1 && score > -100 && score < 100 ? line.substr(0, end) : line;
}

}  // namespace roundrobin
