#include "tournament/text/number_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMostNumbers = 10'000;

std::string_view without_comment(std::string_view line) {
  return line.substr(0, std::min(line.find('#'), line.find("//")));
}

/// A comma between two digits is a decimal one if something else parts the numbers, or it is
/// quoted.
Words words_in(std::string_view line) {
  if (const std::size_t opening = line.find_first_of("[{("); opening < line.size())
    line.remove_prefix(opening);  // the name of a list, as in `weights = [`
  line = trim(line.substr(0, line.find_last_not_of(" \t,;") + 1));
  std::string text(line);
  for (std::size_t at = 0; (at = text.find("−", at)) != std::string::npos;)
    text.replace(at, std::string_view("−").size(), "-");
  const bool is_listed =
      text.find_first_of("[]{}()") != std::string::npos || text.find(", ") != std::string::npos;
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

/// Takes away a first column that counts the rows, if the rows are one longer than they are many.
void drop_row_labels(std::vector<std::vector<double>>& rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != rows.size() + 1 || rows[row][0] != static_cast<double>(row + 1)) return;
  }
  for (std::vector<double>& row : rows) row.erase(row.begin());
}

}  // namespace

std::vector<std::vector<double>> read_number_grid(const TextFile& file) {
  std::vector<std::vector<double>> rows;
  std::size_t numbers = 0;
  file.for_each_line([&](std::string_view line, std::size_t /*number*/) {
    const Words words = words_in(without_comment(line));
    if (words.empty() || are_file_letters(words)) return;
    // A title has more words than numbers. If it is a damaged row, the table will lack one.
    if (rows.empty() && 2 * std::ranges::count_if(words, is_number) < std::ssize(words)) return;
    if ((numbers += words.size()) > kMostNumbers)
      throw InputError(fmt::format("there are over {} numbers; give one table", kMostNumbers));
    std::vector<double>& row = rows.emplace_back();
    for (const std::string& word : words) {
      const std::optional<double> number = to_number(word);
      if (!number)
        throw InputError(fmt::format("{} is not a number; write one like -20 or 1.5", quote(word)));
      row.push_back(*number);
    }
  });
  if (rows.empty())
    throw InputError(fmt::format(
        "{} holds no numbers; give a row of them for each row of the board", file.name()));
  drop_row_labels(rows);
  return rows;
}

}  // namespace roundrobin
