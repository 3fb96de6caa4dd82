#include "engine/othello/files/ggf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"

namespace roundrobin::othello {
namespace {

struct Property {
  std::string key;
  std::string value;
};

/// Takes `KEY[value]` off the front, or returns nothing if no property is left.
std::optional<Property> take_property(std::string_view& text) {
  const std::size_t open = text.find('[');
  if (open == std::string_view::npos) return std::nullopt;
  const std::string_view before = trim(text.substr(0, open));
  const std::string key = lower(before.substr(before.find_last_of(" \t\n;") + 1));
  text.remove_prefix(open);
  return Property{.key = key, .value = take_bracketed(text, key)};
}

View read_board(std::string_view value) {
  std::string squares(value);
  std::erase_if(squares, is_space);
  if (!squares.starts_with('8') || (squares.size() > 1 && is_digit(squares[1])))
    throw OtherVariant("the board is not 8 by 8");
  return Othello::read_view({}, squares.substr(1));
}

void check_variant(const Property& property) {
  const std::string value = lower(trim(property.value));
  if (property.key == "gm" && value != "othello" && value != "reversi")
    throw OtherVariant(fmt::format("the game is {}, not Othello", quote(property.value)));
  if (property.key == "ty" && value.find('a') != std::string::npos)
    throw OtherVariant("it is anti-Othello, where fewer discs win");
}

using Properties = std::map<std::string, std::string>;

// Other programs know only timeouts and resignations, and stop at a property that they do not know.
constexpr std::string_view kForfeitComment = "forfeit: ";
constexpr std::string_view kTimeComment = "seconds left: ";

/// `RE` is Black's lead. A letter after a colon says how the game ended early.
void take_result(Properties& properties, const Othello& game, FiledGame& read) {
  const auto value = [&](const std::string& key) { return lower(trim(properties[key])); };
  const std::string result = value("re");
  const std::optional<double> lead = to_number(result.substr(0, result.find(':')));
  if (game.is_over()) read.winner = winner_of(game);
  if (!lead || result.ends_with(":l")) return;  // which is adjourned
  if (result.ends_with(":r")) read.forfeit = "resign";
  if (result.ends_with(":t")) read.forfeit = "timeout";
  if (value("co").starts_with(kForfeitComment))
    read.forfeit = value("co").substr(kForfeitComment.size());
  if (!value("ff").empty()) read.forfeit = value("ff");  // as release 1.0 wrote it

  const PerSeat<Score> discs = game.outcome().score;
  const auto [black, white] = official_score(game);
  const bool has_komi = to_number(value("km")).value_or(0) != 0;
  if (!game.is_over() || !read.forfeit.empty()) {
    // For no result yet, programs write a bare 0, and Edax more than all the discs.
    const bool is_result = *lead != 0 && (has_komi || std::abs(*lead) <= kSquares);
    if (is_result || result.find(':') != std::string::npos) read.winner = winner_by(*lead <=> 0);
  } else if (!has_komi && *lead != black - white && *lead != discs[0] - discs[1]) {
    refuse_result(quote(result), game);
  }
}

// Other programs end a value at its first `]`, even after a backslash.
std::string encoded_name(const std::string& name) {
  return with_backslashes(
      replaced(replaced(replaced(name, "%25", "%2525"), "%5D", "%255D"), "]", "%5D"), "\\;");
}

std::string decoded_name(std::string_view name) {
  return replaced(replaced(std::string(trim(name)), "%5D", "]"), "%25", "%");
}

/// Such as `15:00` or `1:00:00`.
GgfClock::Time read_time(std::string_view text) {
  double seconds = 0;
  for (const std::string_view part : split(text, ':'))
    seconds = (60 * seconds) + to_number(part).value_or(0);
  return GgfClock::Time(std::isfinite(seconds) ? seconds : 0);
}

/// Empty if there are fewer.
std::string_view part_of(std::string_view value, std::size_t index) {
  const std::vector<std::string_view> parts = split(value, '/');
  return index < parts.size() ? parts[index] : "";
}

/// The time for the game, and any increment after a slash.
std::optional<GgfClock> read_clock(std::string_view value) {
  const GgfClock clock{.left = read_time(part_of(value, 0)),
                       .increment = read_time(part_of(value, 1))};
  return (clock.left + clock.increment).count() > 0 ? std::optional(clock) : std::nullopt;
}

/// Where the game that begins the text ends or, if it was cut short, where the next begins.
std::size_t end_of_game(std::string_view text) {
  for (std::size_t at = 2; at < text.size(); ++at) {
    if (text[at] == '\\')
      ++at;
    else if (text.substr(at).starts_with(";)"))
      return at + 2;
    else if (text.substr(at).starts_with("(;"))
      return at;
  }
  return text.size();
}

bool is_ggf(std::string_view text) {
  const std::size_t start = text.find("(;");
  return start != std::string_view::npos &&
         text.substr(start, 16).find('[') != std::string_view::npos;
}

void split_ggf(std::string_view text, std::string_view /*names*/, const EntryVisitor& visit) {
  for (std::size_t line = 1; !text.empty();) {
    std::size_t taken = 1;
    if (text[0] == '#') taken = std::min(text.find('\n'), text.size());
    if (text.starts_with("(;")) {
      taken = end_of_game(text);
      visit({.place = fmt::format("line {}", line), .read = [&]() -> FiledGame {
               if (!text.substr(0, taken).ends_with(";)"))
                 throw InputError("the game is never closed with ;)");
               return read_ggf(text.substr(0, taken)).filed;
             }});
    }
    line += static_cast<std::size_t>(std::ranges::count(text.substr(0, taken), '\n'));
    text.remove_prefix(taken);
  }
}

}  // namespace

void GgfClock::spend(std::string_view move) { left += increment - read_time(part_of(move, 2)); }

GgfGame read_ggf(std::string_view text) {
  GgfGame read;
  Opening& play = read.filed.play;
  Othello game;
  Properties properties;
  while (const auto property = take_property(text)) {
    const auto& [key, value] = *property;
    check_variant(*property);
    if (key == "ti" || key == "tb") read.clocks[0] = read_clock(value);
    if (key == "ti" || key == "tw") read.clocks[1] = read_clock(value);
    if (key == "bo") {
      const View view = read_board(value);
      play = play_from(view);
      read.next_side = view.side;
      game = Othello::after(play);
    }
    if (key != "b" && key != "w") {
      properties[key] = value;
      continue;
    }
    if (std::optional<GgfClock>& clock = read.clocks[key == "b" ? 0 : 1]) clock->spend(value);
    read.next_side = key == "b" ? Side::White : Side::Black;
    const std::string move = lower(trim(value.substr(0, value.find('/'))));
    if (!move.starts_with("pa") && move != "--")
      play_as(opposite(read.next_side), move, game, play);
  }
  if (const std::string& comment = properties["co"]; comment.starts_with(kTimeComment))
    read.clocks.fill(GgfClock{.left = read_time(comment.substr(kTimeComment.size()))});
  read.filed.players = {decoded_name(properties["pb"]), decoded_name(properties["pw"])};
  take_result(properties, game, read.filed);
  return read;
}

std::string ggf_text(const FiledGame& game, std::optional<GgfClock::Time> time_left) {
  const View start = Othello::read_view({}, game.play.start);
  std::string board = position_text(start);
  std::ranges::replace(board, 'X', '*');
  std::string moves;
  Side side = start.side;
  for (const std::string& ply : plies_with_passes(game.play, "PA")) {
    moves += fmt::format("{}[{}]", side == Side::Black ? 'B' : 'W', ply);
    side = opposite(side);
  }

  const Othello played = Othello::after(game.play);
  const auto [black, white] = official_score(played);
  std::string result = played.is_over() ? fmt::format("RE[{:+}.000]", black - white) : "RE[?]";
  if (!game.forfeit.empty()) {
    result = fmt::format("RE[{}64.000:{}]", game.winner == Winner::First ? '+' : '-',
                         game.forfeit == "timeout" ? 't' : 'r');
    if (game.forfeit != "timeout" && game.forfeit != "resign")
      result += fmt::format("CO[{}{}]", kForfeitComment, game.forfeit);
  }
  // A clock holds whole seconds, and none would mean no limit.
  const auto clock = static_cast<std::int64_t>(time_left ? std::max(1.0, time_left->count()) : 0);
  if (time_left) result += fmt::format("CO[{}{:.3f}]", kTimeComment, time_left->count());
  const auto name = [&](Seat seat, const std::string& fallback) {
    return encoded_name(game.players[seat].empty() ? fallback : game.players[seat]);
  };
  return fmt::format("(;GM[Othello]PC[roundrobin]PB[{}]PW[{}]{}TI[{}:{:02}]TY[8]BO[8 {}]{};)",
                     name(0, "black"), name(1, "white"), result, clock / 60, clock % 60, board,
                     moves);
}

FileFormat ggf_format() {
  return {
      .name = "ggf", .recognises = is_ggf, .split = split_ggf, .write = [](const FiledGame& game) {
        return ggf_text(game) + '\n';
      }};
}

}  // namespace roundrobin::othello
