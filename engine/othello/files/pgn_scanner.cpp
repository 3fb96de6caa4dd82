#include "engine/othello/files/pgn_scanner.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"

namespace roundrobin::othello {
namespace {

/// Takes text off the front up to one of the characters, which stays.
std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken(text.begin(), std::ranges::find_first_of(text, stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// Such as `[Black "`, as against a comment's `[%clk`.
bool begins_with_tag(std::string_view text) {
  const std::string_view start = text.substr(0, std::min<std::size_t>(text.find('\n'), 40));
  return start.starts_with('[') && !start.starts_with("[%") && start.find('"') < start.find(']');
}

/// Such as `1. f5d6c3`, which has more moves than a turn, and so is a line of a list.
bool is_numbered_entry(std::string_view line) {
  const std::string_view moves = trim(line.substr(2));
  return moves.find('.') == std::string_view::npos && moves.find_first_of(" {(") > 5 &&
         moves.size() > 5;
}

class PgnScanner {
 public:
  PgnScanner(std::string_view text, const std::function<void(const PgnGame&)>& found)
      : rest_(text), found_(found) {}

  void scan() {
    while (!rest_.empty()) take_token();
    end_game();
  }

 private:
  void take_token() {
    const char first = rest_[0];
    if (is_space(first) || first == ',') {
      line_ += first == '\n' ? 1 : 0;
      rest_.remove_prefix(1);
    } else if (first == '[') {
      take_tag();
    } else if (is_remark()) {
      take_until(rest_, "\n");
    } else if (first == '{' || first == '(') {
      skip_aside();
    } else {
      take_word();
    }
  }

  /// A comment to the end of the line, or a title between games.
  [[nodiscard]] bool is_remark() const {
    std::string_view text = rest_;
    if (text[0] == ';' || text[0] == '%' || text[0] == '#' || text.starts_with("//")) return true;
    if (game_.line != 0) return false;
    return text[0] != '{' && !text.starts_with("1.") && (is_digit(text[0]) || !take_square(text));
  }

  void take_tag() {
    rest_.remove_prefix(1);
    const std::string key = lower(trim(take_until(rest_, "\"]\n")));
    // Edax writes two dates, so a repeated tag alone does not begin a game.
    const bool repeats_a_main_tag =
        game_.tags.contains(key) && key != last_key_ &&
        (key == first_key_ || key == "black" || key == "white" || key == "result");
    if (!game_.moves.empty() || repeats_a_main_tag) end_game();
    if (game_.tags.empty()) first_key_ = key;
    last_key_ = key;
    begin_game();
    if (key == "black" && !game_.tags.contains("white")) game_.names_black_first = true;
    std::string value;
    if (rest_.starts_with('"')) {
      // A quote that a program forgot to escape ends the value only before the bracket.
      for (rest_.remove_prefix(1); !rest_.empty() && rest_[0] != '\n'; rest_.remove_prefix(1)) {
        if (rest_[0] == '"' && trim(rest_.substr(1, 8)).starts_with(']')) break;
        if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) rest_.remove_prefix(1);
        value += rest_[0];
      }
    }
    const bool matters = key == "black" || key == "white" || key == "result" || key == "fen";
    if (const auto [tag, is_new] = game_.tags.emplace(key, trim(value));
        matters && tag->second != trim(value))
      complain("the tag " + quote(key) + " is given twice; keep one");
    take_until(rest_, "]\n");
    if (!rest_.starts_with(']')) complain("the tag " + quote(key) + " is never closed");
    if (rest_.starts_with(']')) rest_.remove_prefix(1);
  }

  void skip_aside() {
    int depth = 0;
    bool in_comment = false;
    do {
      // Left open, it must not swallow the games after it.
      if (rest_.empty() || (rest_[0] == '\n' && begins_with_tag(rest_.substr(1)))) {
        complain("a comment or variation is never closed");
        end_game();
        return;
      }
      const char letter = rest_[0];
      rest_.remove_prefix(1);
      line_ += letter == '\n' ? 1 : 0;
      in_comment = letter == '{' || (in_comment && letter != '}');
      if (!in_comment) depth += int{letter == '('} - int{letter == ')'};
    } while (in_comment || depth > 0);
  }

  void take_word() {
    const auto ends_word = [](char letter) {
      return is_space(letter) || letter == ',' || letter == '{' || letter == '(' || letter == '[' ||
             letter == ';';
    };
    std::string_view word(rest_.begin(), std::ranges::find_if(rest_, ends_word));
    rest_.remove_prefix(word.size());
    if (word.size() == 2 && !is_digit(word[0]) && is_digit(word[1]) &&
        word[0] != '$') {  // most are
      begin_game();
      game_.moves.append(word).push_back(' ');
      return;
    }
    const bool is_castling =
        word == "0-0" && game_.tag("result").size() > 1 && game_.tag("result") != word;
    if (word == "*" || word == "1/2-1/2" || word == "½-½" || (!is_castling && disc_counts(word))) {
      if (std::string& result = game_.tags["result"]; result.size() <= 1) result = word;
      end_game();
      return;
    }
    if (word.starts_with("1.") && !word.starts_with("1..") && !game_.moves.empty()) end_game();
    begin_game();
    if (word.find('.') != std::string_view::npos)
      word.remove_prefix(std::min(word.find_first_not_of("0123456789."), word.size()));
    word = word.substr(0, word.find_first_of("!?$"));
    if (!word.empty()) game_.moves.append(word).append(" ");
  }

  void begin_game() {
    if (game_.line == 0) game_.line = line_;
  }

  void complain(const std::string& fault) {
    begin_game();
    if (game_.fault.empty()) game_.fault = fault;
  }

  void end_game() {
    if (game_.line != 0) found_(game_);
    game_ = {};
  }

  std::string_view rest_;
  const std::function<void(const PgnGame&)>& found_;
  std::size_t line_ = 1;
  PgnGame game_;
  std::string first_key_;
  std::string last_key_;
};

}  // namespace

bool is_pgn(std::string_view text) {
  for (; !text.empty(); text = trim(text)) {
    const std::string_view line = trim(take_until(text, "\n"));
    if (begins_with_tag(line)) return true;
    if (line.starts_with("1.") && !is_numbered_entry(line)) return true;
  }
  return false;
}

void scan_pgn(std::string_view text, const std::function<void(const PgnGame&)>& found) {
  PgnScanner(text, found).scan();
}

std::optional<std::array<Score, 2>> disc_counts(std::string_view result) {
  const std::size_t mark = result.find_first_of("-:");
  if (mark == std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> parts = split(result, result[mark]);
  const auto black = to_integer(parts.front());
  const auto white = to_integer(parts.back());
  if (parts.size() != 2 || !black || !white || *black > kSquares || *white > kSquares)
    return std::nullopt;
  return std::array{static_cast<Score>(*black), static_cast<Score>(*white)};
}

}  // namespace roundrobin::othello
