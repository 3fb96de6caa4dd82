#include "engine/othello/othello.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "engine/core/random_openings.hpp"
#include "engine/core/text.hpp"
#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/variants/variant.hpp"

namespace roundrobin::othello {
namespace {

[[noreturn]] void refuse(const View& view, Square move) {
  if (static_cast<int>(move) >= kSquares) throw IllegalMove("the move is off the board");
  if (view.legal == 0) {
    throw IllegalMove(fmt::format("{} comes after the end of the game; remove it", to_text(move)));
  }
  std::vector<std::string> legal;
  for (const Square square : Squares(view.legal)) legal.push_back(to_text(square));
  throw IllegalMove(fmt::format("{} is illegal; {} can play {}", to_text(move),
                                view.side == Side::Black ? "Black" : "White", join(legal, " ")));
}

/// Such as `34-30`.
bool is_result(std::string_view text) {
  return text.find_first_not_of("0123456789 -") == std::string_view::npos &&
         std::ranges::count(text, '-') == 1;
}

struct Reading {
  Opening opening;
  View view;
};

Reading read_line(std::string_view text) {
  Reading line;
  if (const auto start = take_position(text)) {
    line.opening.start = position_text(*start);
    line.view = *start;
    text = moves_after_position(text);
  }

  text = without_name(text);
  Othello game({}, line.opening.start);
  for (skip_to_move(text); !text.empty(); skip_to_move(text)) {
    if (game.is_over() && is_result(text)) break;
    game.play(Othello::read_move(text), line.opening.moves);
  }
  if (line.opening.start.empty() || !line.opening.moves.empty()) line.view = game.view();
  return line;
}

}  // namespace

std::vector<Option> Othello::rules() { return Variant::rules(); }

Othello::Othello(const Options& /*rules*/, std::string_view start) : advance_(kernels().advance) {
  if (!start.empty()) {
    const auto view = take_position(start);
    if (!view) throw InputError(fmt::format("{} is not an Othello position", quote(start)));
    view_ = *view;
  }
  view_.legal = view_.position.legal_moves();
  if (view_.legal == 0) view_ = view_.passed();
}

Othello Othello::after(const Opening& play) {
  Othello game({}, play.start);
  std::string transcript;
  for (std::string_view rest = play.moves; !rest.empty();) game.play(read_move(rest), transcript);
  return game;
}

void Othello::play(Square move, std::string& transcript) {
  if (static_cast<int>(move) >= kSquares || (view_.legal & bit(move)) == 0) refuse(view_, move);
  advance_(view_, move);
  transcript += file_letter(move);
  transcript += rank_digit(move);
}

Outcome Othello::outcome() const {
  const auto [black, white] = view_.scores();
  const PerSeat<Score> discs = {black, white};
  return {.score = discs, .merit = discs};
}

Square Othello::read_move(std::string_view& transcript) {
  if (const auto square = take_square(transcript)) return *square;
  throw InputError(
      fmt::format("cannot read a move at {}; write squares like f5d6c3", quote(transcript)));
}

std::string Othello::text() const { return board_text(view_); }

std::string Othello::draw(Colour colour) const { return draw_board(view_, 0, colour); }

View Othello::read_view(const Options& /*rules*/, std::string_view line) {
  return read_line(line).view;
}

std::string Othello::view_text(const View& view) { return position_text(view); }

std::string Othello::move_text(const View& /*view*/, Square move) { return to_text(move); }

Square Othello::parse_move(const View& view, std::string_view text) {
  std::string_view rest = trim(text);
  const std::optional<Square> move = take_square(rest);
  if (!move || !rest.empty())
    throw InputError(fmt::format("{} is not a square; write one like d3 or 34", quote(text)));
  if ((view.legal & bit(*move)) == 0) refuse(view, *move);
  return *move;
}

std::string Othello::draw_view(const View& view, Colour colour) {
  return fmt::format("{}   {} to move; * marks the legal moves\n",
                     draw_board(view, view.legal, colour),
                     view.side == Side::Black ? "Black" : "White");
}

std::string Othello::describe_move(const View& view, Square move) {
  const Position next = view.position.after(move);
  const bool forces_pass =
      prospect({.position = next, .legal = next.legal_moves()}) == Prospect::Pass;
  return fmt::format(
      "plays {}{}", to_text(move),
      forces_pass ? fmt::format(", and {} must pass", view.side == Side::Black ? "White" : "Black")
                  : "");
}

Prospect Othello::prospect(const View& view) {
  if (view.legal != 0) return Prospect::Choice;
  return view.position.passed().legal_moves() != 0 ? Prospect::Pass : Prospect::Over;
}

Opening Othello::read_play(std::string_view line) { return read_line(line).opening; }

Opening Othello::read_opening(std::string_view line) {
  const auto [opening, view] = read_line(line);
  if (prospect(view) == Prospect::Over) {
    throw InputError(
        "the game is already over in this opening; remove it, or shorten it with --plies");
  }
  return opening;
}

std::vector<Opening> Othello::random_openings(int plies, std::size_t count, Random random) {
  return draw_openings(Othello(), plies, count, random, [](const Othello& game) {
    using Key = std::bitset<(2 * kSquares) + 1>;
    const auto [own, other] = game.view().position.canonical();
    return (((Key(game.to_move()) << kSquares) | Key(own)) << kSquares) | Key(other);
  });
}

std::vector<std::string> plies_with_passes(const Opening& play, std::string_view pass) {
  std::vector<std::string> plies;
  Othello game({}, play.start);
  Side expected = Othello::read_view({}, play.start).side;
  std::string transcript;
  for (std::string_view rest = play.moves; !rest.empty();) {
    if (game.view().side != expected) plies.emplace_back(pass);
    expected = opposite(game.view().side);
    const Square move = Othello::read_move(rest);
    plies.push_back(to_text(move));
    game.play(move, transcript);
  }
  return plies;
}

}  // namespace roundrobin::othello
