#include "engine/core/digit_moves.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace roundrobin {

std::vector<std::string> digit_words(std::string_view line) {
  constexpr std::string_view kSeparators = " \t\r\n,;";
  std::vector<std::string_view> groups;
  for (std::size_t first = line.find_first_not_of(kSeparators); first < line.size();) {
    groups.push_back(line.substr(first, line.find_first_of(kSeparators, first) - first));
    first = line.find_first_not_of(kSeparators, first + groups.back().size());
  }
  // Moves may be grouped in pairs or fives, but no score has three digits.
  if (groups.size() == 2 && groups[0].size() > 2 && to_integer(groups[1]) > -100 &&
      to_integer(groups[1]) < 100)
    groups.pop_back();

  std::vector<std::string> words;
  for (const std::string_view group : groups) {
    if (!std::ranges::all_of(group, is_digit)) {
      words.emplace_back(group);  // whole, for the complaint
      continue;
    }
    for (const char digit : group) words.emplace_back(1, digit);
  }
  return words;
}

}  // namespace roundrobin
