#include "tournament/settings/game_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

/// A title begins with a word or a year, where an entry has names such as f5.
bool looks_like_title(std::string_view line) {
  if (line.starts_with("20") && line.find(' ') == 4) line.remove_prefix(5);
  const std::string word = lower(line.substr(0, line.find_first_of(" \t,;:")));
  int squares = 0;
  for (std::size_t at = 1; at < line.size(); ++at)
    squares += int{is_digit(line[at]) && lower(line[at - 1]) >= 'a'};
  return word.size() >= 3 && word.size() <= 30 && squares < 2 &&
         std::ranges::none_of(word, is_digit);
}

std::string_view without_comment(std::string_view line) {
  line = trim(line.substr(0, std::min({line.find('#'), line.find("//"), line.find(" %")})));
  return line.starts_with('%') || line.find_first_not_of(",;\" \t") == std::string_view::npos
             ? std::string_view()
             : line;
}

class GameList {
 public:
  GameList(const TextFile& file, const GameType& game, const Options& rules)
      : file_(file), game_(game), rules_(rules), style_(game.about.defaults.lists) {
    file.for_each_line([&](std::string_view line, std::size_t /*number*/) {
      line = without_comment(line);
      if (line.empty() || looks_like_title(line)) return;
      ++lines_;
      has_letters_ |= std::ranges::any_of(line, [](char each) { return lower(each) >= 'a'; });
    });
  }

  void add(std::string_view line, std::size_t number, const LineVisitor& read) {
    const std::string whole = unquoted(without_comment(line));
    if (whole.empty() || is_heading(whole, number) || is_count(whole, number)) return;
    has_entries = true;
    const std::string_view entry = entry_in(whole);
    if (entry != whole && !has_warned_of_numbers_ && !read_alike(entry, whole))
      warn_of_numbers(whole, entry, number);
    read(entry, number);
  }

  std::vector<std::string> warnings;
  bool has_entries = false;

 private:
  [[nodiscard]] std::string_view entry_in(std::string_view line) const {
    try {
      return style_.entry_in == nullptr ? line : style_.entry_in(rules_, line);
    } catch (const InputError&) {
      return line;  // whoever reads it will say why
    }
  }

  [[nodiscard]] std::optional<Opening> play_in(std::string_view line) const {
    try {
      return game_.read_play(rules_, line);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] bool read_alike(std::string_view one, std::string_view other) const {
    const auto first = play_in(one);
    const auto second = play_in(other);
    return first && second ? first->line() == second->line() : !first;
  }

  [[nodiscard]] bool is_position(std::string_view line) const {
    try {
      game_.positions({.rules = rules_})->add(entry_in(line));
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  /// Its first cell or, if the cells are moves, all of them.
  [[nodiscard]] std::string unquoted(std::string_view line) const {
    std::string text(line);
    if (line.starts_with('"')) {
      const std::string_view first = line.substr(1, line.find('"', 1) - 1);
      std::erase(text, '"');
      constexpr std::size_t kLongestMove = 3;
      if (first.size() > kLongestMove || !is_position(text)) text = first;
    }
    if (text.starts_with("'-")) text.erase(0, 1);  // a spreadsheet's guard against formulas
    return std::string(trim(text));
  }

  /// A title or its underlining. A damaged board is neither.
  bool is_heading(std::string_view line, std::size_t number) {
    constexpr std::size_t kMostTitleLines = 3;
    if (has_entries) return false;
    if (titles_ > 0 && line.find_first_not_of("-=_") == std::string_view::npos) return true;
    const std::string word = lower(line.substr(0, line.find_first_of(" \t,;:")));
    if (titles_ == kMostTitleLines || !looks_like_title(line) || is_position(line) ||
        word.find_first_not_of(game_.about.defaults.board_marks) == std::string::npos)
      return false;
    ++titles_;
    warn(number, quote(line) + " is taken for a title");
    return true;
  }

  /// Zebra's list of openings begins with how many it has.
  bool is_count(std::string_view line, std::size_t number) {
    const auto count = to_integer(line);
    if (count && style_.has_lettered_moves && has_letters_ &&
        (line.size() <= 2 || count == lines_ - 1 || !play_in(line))) {
      constexpr std::size_t kMostCountsTold = 5;
      if (warnings.size() < kMostCountsTold)
        warn(number,
             quote(line) + " is taken for a count, and left out; if it is a move, write it as d3");
      return true;
    }
    if (!has_entries && count == lines_ - 1 && count > 1)
      warn(number, quote(line) + " is read as moves; if it counts the other lines, remove it");
    return false;
  }

  /// Once for a file.
  void warn_of_numbers(std::string_view whole, std::string_view entry, std::size_t number) {
    has_warned_of_numbers_ = true;
    const bool has_no_moves = play_in(entry).value_or(Opening()).moves.empty();
    const bool is_after = whole.starts_with(entry);
    const std::string_view left_out =
        is_after ? whole.substr(entry.size()) : whole.substr(0, whole.find(entry));
    warn(number,
         fmt::format("a number {} a {} is taken for its {}, so {} is left out; if it is moves, {}",
                     is_after ? "after" : "before", has_no_moves ? "position" : "transcript",
                     is_after ? "score" : "label", quote(trim(left_out)),
                     style_.has_lettered_moves ? "write them as d3" : "join them to the others"));
  }

  void warn(std::size_t number, std::string_view text) {
    warnings.push_back(fmt::format("{}, line {}: {}", file_.name(), number, text));
  }

  const TextFile& file_;
  const GameType& game_;
  const Options& rules_;
  ListStyle style_;
  std::int64_t lines_ = 0;
  bool has_letters_ = false;
  std::size_t titles_ = 0;
  bool has_warned_of_numbers_ = false;
};

}  // namespace

std::vector<std::string> read_game_list(const TextFile& list, const GameType& game,
                                        const Options& rules, std::string_view what,
                                        const LineVisitor& read) {
  GameList entries(list, game, rules);
  list.for_each_line(
      [&](std::string_view line, std::size_t number) { entries.add(line, number, read); });
  if (entries.has_entries) return entries.warnings;
  throw InputError(fmt::format("{} holds no {}; write one per line{}", list.name(), what,
                               entries.warnings.empty() ? "" : " (" + entries.warnings[0] + ')'));
}

}  // namespace roundrobin
