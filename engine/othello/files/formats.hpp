#pragma once

#include <vector>

#include "engine/core/game_file.hpp"
#include "engine/core/text.hpp"
#include "engine/othello/othello.hpp"

namespace roundrobin::othello {

FileFormat ggf_format();
FileFormat pgn_format();
FileFormat sgf_format();
FileFormat wthor_format();

inline std::vector<FileFormat> file_formats() {
  return {wthor_format(), sgf_format(), ggf_format(), pgn_format()};
}

/// The discs of a finished game by seat, with the empty squares given to the winner or shared.
inline std::array<Score, 2> official_score(const Othello& game) {
  const PerSeat<Score> discs = game.outcome().score;
  if (discs[0] == discs[1]) return {kSquares / 2, kSquares / 2};
  return discs[0] > discs[1] ? std::array{kSquares - discs[1], discs[1]}
                             : std::array{discs[0], kSquares - discs[0]};
}

/// By its discs if it is over. Otherwise the side to move is taken to have left it.
inline Winner winner_of(const Othello& game) {
  if (!game.is_over()) return game.view().side == Side::Black ? Winner::Second : Winner::First;
  return winner_by(game.outcome().score[0] <=> game.outcome().score[1]);
}

/// Takes a value of GGF or SGF off the front, from its `[` to its `]`. Throws InputError.
inline std::string take_bracketed(std::string_view& text, std::string_view key) {
  std::string value;
  for (text.remove_prefix(1); !text.starts_with(']'); text.remove_prefix(1)) {
    if (text.starts_with('\\')) text.remove_prefix(1);
    if (text.empty()) throw InputError("the property " + quote(key) + " is never closed");
    value += text[0];
  }
  text.remove_prefix(1);
  return value;
}

/// Makes a move that a file gives to this side. Throws InputError.
inline void play_as(Side side, std::string_view move, Othello& game, Opening& play) {
  if (!game.is_over() && game.view().side != side)
    throw IllegalMove(quote(move) + " is played out of turn");
  game.play(Othello::parse_move(game.view(), move), play.moves);
}

/// Play that has yet to leave this position.
inline Opening play_from(const View& start) {
  const bool is_usual = start.position == kStartPosition && start.side == Side::Black;
  return {.start = is_usual ? "" : Othello::view_text(start)};
}

/// For a file whose result is not that of its moves.
[[noreturn]] inline void refuse_result(std::string_view stated, const Othello& game) {
  const PerSeat<Score> discs = game.outcome().score;
  throw InputError("the result is given as " + std::string(stated) + ", but the moves end " +
                   std::to_string(discs[0]) + '-' + std::to_string(discs[1]));
}

}  // namespace roundrobin::othello
