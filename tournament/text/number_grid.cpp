#include "tournament/text/number_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMostNumbers = 10'000;

/// Without a comment, or the name that a program gives the list.
std::string_view payload_of(std::string_view line) {
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  line.remove_prefix(line.find('=') + 1);
  const std::size_t list = line.find_first_of("[{");
  return line.find('(') < list && list < line.size() ? line.substr(list) : line;  // array([...
}

/// A comma between two digits is a decimal one if something else parts the numbers, or it is
/// quoted.
Words words_in(std::string_view line) {
  line = trim(line.substr(0, line.find_last_not_of(" \t,;") + 1));
  std::string text(line);
  for (std::size_t at = 0; (at = text.find("−", at)) != std::string::npos;)
    text.replace(at, std::string_view("−").size(), "-");
  const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  const bool is_listed =
      text.find_first_of("[]{}") != std::string::npos || has(", ") || has(" ,") || has(",-");
  const bool has_other_separator = !is_listed && text.find_first_of("; \t|") != std::string::npos;

  Words words(1);
  bool is_quoted = false;
  for (const char letter : text) {
    is_quoted = is_quoted != (letter == '"');
    if (letter == ',' && (has_other_separator || is_quoted)) {
      words.back() += '.';
    } else if (std::string_view(" \t,;|[]{}()\"").find(letter) == std::string_view::npos) {
      words.back() += letter;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

bool is_number(const std::string& word) { return to_number(word).has_value(); }

/// Whether the words are a, b, c and so on, after any title of a first column.
bool are_file_letters(const Words& words) {
  const auto first = std::ranges::find(words, "a", [](const auto& word) { return lower(word); });
  for (auto word = first; word != words.end(); ++word) {
    if (lower(*word) != std::string(1, static_cast<char>('a' + (word - first)))) return false;
  }
  return words.end() - first > 1;
}

using Rows = std::vector<std::vector<double>>;

/// Whether the numbers go 0, 1, 2... or 1, 2, 3....
bool are_labels(const std::vector<double>& numbers) {
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    if (numbers[at] != numbers[0] + static_cast<double>(at)) return false;
  }
  return numbers.size() > 1 && (numbers[0] == 0 || numbers[0] == 1);
}

/// Takes away a first row and a first column that only count, where that leaves a square.
void drop_labels(Rows& rows) {
  const std::size_t side = rows.size() - 1;
  if (rows[0].size() == side && are_labels(rows[0])) rows.erase(rows.begin());
  std::vector<double> firsts;
  for (const std::vector<double>& row : rows) {
    if (row.size() != rows.size() + 1) return;
    firsts.push_back(row[0]);
  }
  if (!are_labels(firsts)) return;
  for (std::vector<double>& row : rows) row.erase(row.begin());
}

std::vector<double> numbers_in(const Words& words) {
  std::vector<double> row;
  for (const std::string& word : words) {
    const std::optional<double> number = to_number(word);
    if (!number)
      throw InputError(fmt::format("{} is not a number; write one like -20 or 1.5", quote(word)));
    row.push_back(*number);
  }
  return row;
}

}  // namespace

Rows read_number_grid(const TextFile& file) {
  Rows rows;
  std::size_t numbers = 0;
  file.for_each_line([&](std::string_view line, std::size_t /*number*/) {
    // One line of a program may hold several rows.
    for (line = payload_of(line); !line.empty();) {
      const std::size_t end = std::min(line.find_first_of("]}"), line.size() - 1) + 1;
      const Words words = words_in(line.substr(0, end));
      line.remove_prefix(end);
      if (words.empty() || are_file_letters(words)) continue;
      // A title has more words than numbers. If it is a damaged row, the table will lack one.
      if (rows.empty() && 2 * std::ranges::count_if(words, is_number) <= std::ssize(words))
        continue;
      numbers += words.size();
      if (numbers > kMostNumbers)
        throw InputError(fmt::format("there are over {} numbers; give one table", kMostNumbers));
      rows.push_back(numbers_in(words));
    }
  });
  if (rows.empty())
    throw InputError(fmt::format(
        "{} holds no numbers; give a row of them for each row of the board", file.name()));
  drop_labels(rows);
  return rows;
}

}  // namespace roundrobin
