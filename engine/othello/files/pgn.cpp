// Chess's Portable Game Notation, as Othello programs and sites write it.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
#include "engine/othello/notation.hpp"

namespace roundrobin::othello {
namespace {

constexpr std::size_t kPgnWidth = 79;

struct PgnGame {
  std::size_t line = 0;
  std::map<std::string, std::string> tags{};
  std::string moves{};
  /// The first thing wrong with its text.
  std::string fault{};
};

/// Takes text off the front up to one of the characters, which stays.
std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// `34-30`, as two numbers.
std::optional<std::array<Score, 2>> disc_counts(std::string_view result) {
  const std::vector<std::string_view> parts = split(result, '-');
  const auto black = to_integer(parts.front());
  const auto white = to_integer(parts.back());
  if (parts.size() != 2 || !black || !white || *black > kSquares || *white > kSquares)
    return std::nullopt;
  return std::array{static_cast<Score>(*black), static_cast<Score>(*white)};
}

/// Such as `[Black "`, as against a comment's `[%clk`.
bool begins_with_tag(std::string_view text) {
  const std::string_view start = text.substr(0, std::min<std::size_t>(text.find('\n'), 40));
  return start.starts_with('[') && !start.starts_with("[%") && start.find('"') < start.find(']');
}

/// Cuts the text into games, leaving out comments, variations and move numbers.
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
    if (text.substr(0, 1).find_first_of(";%#") == 0 || text.starts_with("//")) return true;
    const bool begins_game =
        text[0] == '{' || text.starts_with("1.") || (!is_digit(text[0]) && take_square(text));
    return game_.line == 0 && !begins_game;
  }

  void take_tag() {
    rest_.remove_prefix(1);
    const std::string key = lower(trim(take_until(rest_, "\"]\n")));
    if (!game_.moves.empty() || game_.tags.contains(key)) end_game();
    begin_game();
    std::string& value = game_.tags[key];
    if (rest_.starts_with('"')) {
      // A quote that a program forgot to escape ends the value only before the bracket.
      for (rest_.remove_prefix(1); !rest_.empty() && rest_[0] != '\n'; rest_.remove_prefix(1)) {
        if (rest_[0] == '"' && trim(rest_.substr(1, 8)).starts_with(']')) break;
        if (rest_.starts_with("\\\"") || rest_.starts_with("\\\\")) rest_.remove_prefix(1);
        value += rest_[0];
      }
    }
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
    std::string_view word = take_until(rest_, " \t\n\v\f\r,{([;");
    if (word == "*" || word == "1/2-1/2" || disc_counts(word)) {
      game_.tags.emplace("result", word);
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
};

bool agrees(const std::string& result, const Othello& game) {
  const PerSeat<Score> discs = game.outcome().score;
  if (result == "1/2-1/2") return discs[0] == discs[1];
  const auto stated = disc_counts(result);
  if (!stated || (*stated)[0] + (*stated)[1] == 0) return true;
  // Programs disagree on who has won by 1-0.
  if ((*stated)[0] + (*stated)[1] == 1) return discs[0] != discs[1];
  return *stated == official_score(game) || *stated == std::array{discs[0], discs[1]};
}

FiledGame read_pgn_game(const PgnGame& text) {
  if (!text.fault.empty()) throw InputError(text.fault);
  const auto tag = [&](const std::string& key) {
    return text.tags.contains(key) ? std::string(trim(text.tags.at(key))) : "";
  };
  if (lower(tag("variant")).find("anti") != std::string::npos)
    throw OtherVariant("it is anti-Othello, where fewer discs win");
  const std::string termination = lower(tag("termination"));
  const FiledGame filed{
      .players = {tag("black"), tag("white")},
      .play = Othello::read_play(tag("fen").empty() ? text.moves : tag("fen") + ' ' + text.moves),
      .forfeit = termination == "time forfeit" ? "timeout" : termination};
  const Othello game = Othello::after(filed.play);
  if (game.is_over() && !agrees(tag("result"), game)) refuse_result(tag("result"), game);
  return filed;
}

/// By its first tag or move number, wherever a title leaves that.
bool is_pgn(std::string_view text) {
  for (; !text.empty(); text = trim(text)) {
    const std::string_view line = trim(take_until(text, "\n"));
    if (begins_with_tag(line)) return true;
    if (line.starts_with("1.")) return true;
  }
  return false;
}

void split_pgn(std::string_view text, std::string_view /*names*/, const EntryVisitor& visit) {
  const std::function<void(const PgnGame&)> found = [&](const PgnGame& game) {
    visit(
        {.place = fmt::format("line {}", game.line), .read = [&] { return read_pgn_game(game); }});
  };
  PgnScanner(text, found).scan();
}

std::string pgn_text(const FiledGame& filed) {
  const std::vector<std::string> plies = plies_with_passes(filed.play, "--");
  const Othello game = Othello::after(filed.play);
  const PerSeat<Score> discs = game.outcome().score;
  const std::string result = game.is_over() ? fmt::format("{}-{}", discs[0], discs[1]) : "*";

  std::string text;
  const auto tag = [&](std::string_view key, std::string_view value) {
    text += fmt::format("[{} \"{}\"]\n", key, with_backslashes(value, "\\\""));
  };
  tag("Event", "roundrobin");
  tag("Site", "?");
  tag("Date", "????.??.??");
  tag("Round", "-");
  tag("Black", filed.players[0]);
  tag("White", filed.players[1]);
  tag("Result", result);
  if (!filed.play.start.empty()) tag("FEN", filed.play.start);
  if (!filed.forfeit.empty()) tag("Termination", filed.forfeit);

  std::size_t column = kPgnWidth;
  const auto add = [&](const std::string& words) {
    const bool fits = column + words.size() < kPgnWidth;
    text += (fits ? ' ' : '\n') + words;
    column = words.size() + (fits ? column + 1 : 0);
  };
  const std::size_t skipped = filed.play.start.ends_with('O') ? 1 : 0;
  for (std::size_t ply = skipped; ply < plies.size() + skipped; ++ply) {
    const std::string number = fmt::format("{}.{} ", (ply / 2) + 1, ply % 2 == 0 ? "" : "..");
    add((ply % 2 == 0 || ply == skipped ? number : "") + plies[ply - skipped]);
  }
  add(result);
  return text + "\n\n";
}

}  // namespace

FileFormat pgn_format() {
  return {.name = "pgn", .recognises = is_pgn, .split = split_pgn, .write = pgn_text};
}

}  // namespace roundrobin::othello
