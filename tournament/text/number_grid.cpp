#include "tournament/text/number_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "tournament/text/cell_numbers.hpp"

namespace roundrobin {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMostNumbers = 10'000;

/// Without a comment, or what a program has around its list.
std::string payload_of(std::string_view whole) {
  std::string line(whole);
  for (const auto& [from, to] : {std::pair<std::string_view, std::string_view>("−", "-"),
                                 {"–", "-"},
                                 {"'#(", "("},
                                 {"#(", "("},
                                 {"/*", "#"},
                                 {"//", "#"},
                                 {"dtype", "#"}}) {
    for (std::size_t at = 0; (at = line.find(from)) != std::string::npos;)
      line.replace(at, from.size(), to);
  }
  line.resize(std::min(line.find('#'), line.size()));
  line.erase(0, line.find('=') + 1);
  const std::size_t list = line.find_first_of("[{");
  return line.find('(') < list && list < line.size() ? line.substr(list) : line;  // array([...
}

/// Refuses the cells that could be read as another number, or would shift their neighbours.
void check_cells(std::string_view line, const Words& words) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string::npos; };
  if (has(",,") || has(";;")) throw InputError("a cell is empty; write 0 there");
  const bool all_have_decimals = std::ranges::all_of(
      words, [](const std::string& word) { return word.find_first_of(",.") != std::string::npos; });
  for (const std::string& word : words) {
    if (!all_have_decimals) refuse_if_grouped(word, has(";") ? ",." : ",");
    if (has('(' + word + ')') && to_number(word))
      throw InputError(fmt::format("({0}) could be negative; write -{0} or {0}", word));
  }
}

/// A comma between two digits is a decimal one if something else parts the numbers, or it is
/// quoted.
Words words_in(std::string_view line) {
  constexpr std::string_view kPadding = " \t,;";
  line = line.substr(0, line.find_last_not_of(kPadding) + 1);
  line.remove_prefix(std::min(line.find_first_not_of(kPadding), line.size()));
  const auto has = [&](std::string_view part) { return line.find(part) != std::string::npos; };
  const bool is_listed =
      line.find_first_of("[]{}") != std::string::npos || has(", ") || has(" ,") || has(",-");
  const bool has_other_separator = !is_listed && line.find_first_of("; \t|") != std::string::npos;

  Words words(1);
  bool is_quoted = false;
  for (const char letter : line) {
    is_quoted = is_quoted != (letter == '"');
    const bool is_decimal_comma = letter == ',' && (has_other_separator || is_quoted);
    if (is_decimal_comma || std::string_view(" \t,;|[]{}()\"").find(letter) == std::string::npos) {
      words.back() += letter;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  check_cells(line, words);
  return words;
}

std::optional<double> number_in(std::string word) {
  std::ranges::replace(word, ',', '.');
  const std::optional<double> number = to_number(word);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

/// A title has more words than numbers. A row whose numbers are miswritten is none.
bool is_title(const Words& words) {
  const auto is_numeric = [](const std::string& word) {
    return std::ranges::any_of(word.substr(0, 2), is_digit) &&
           (lower(word[0]) < 'a' || lower(word[0]) > 'z');
  };
  const bool are_letters = std::ranges::all_of(
      words, [](const auto& word) { return word.size() == 1 && !is_digit(word[0]); });
  if (are_letters && words.size() > 3)
    throw InputError("the columns are not in the order a, b, c; put them so");
  return 2 * std::ranges::count_if(words, is_numeric) <= std::ssize(words);
}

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
    const std::optional<double> number = number_in(word);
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
  file.for_each_line([&](std::string_view whole, std::size_t /*number*/) {
    // One line of a program may hold several rows.
    const std::string payload = payload_of(whole);
    for (std::string_view line = payload; !line.empty();) {
      const std::size_t end = std::min(line.find_first_of("]}"), line.size() - 1) + 1;
      const Words words = words_in(line.substr(0, end));
      line.remove_prefix(end);
      if (words.empty() || are_file_letters(words)) continue;
      if (rows.empty() && is_title(words)) continue;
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
