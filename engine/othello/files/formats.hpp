#pragma once

#include <vector>

#include "engine/core/game_file.hpp"
#include "engine/othello/othello.hpp"

namespace roundrobin::othello {

FileFormat ggf_format();
FileFormat pgn_format();
FileFormat wthor_format();

inline std::vector<FileFormat> file_formats() {
  return {wthor_format(), ggf_format(), pgn_format()};
}

/// The discs of a finished game by seat, with the empty squares given to the winner or shared.
inline std::array<Score, 2> official_score(const Othello& game) {
  const PerSeat<Score> discs = game.outcome().score;
  if (discs[0] == discs[1]) return {kSquares / 2, kSquares / 2};
  return discs[0] > discs[1] ? std::array{kSquares - discs[1], discs[1]}
                             : std::array{discs[0], kSquares - discs[0]};
}

/// For a file whose result is not that of its moves.
[[noreturn]] inline void refuse_result(std::string_view stated, const Othello& game) {
  const PerSeat<Score> discs = game.outcome().score;
  throw InputError("the result is given as " + std::string(stated) + ", but the moves end " +
                   std::to_string(discs[0]) + '-' + std::to_string(discs[1]));
}

}  // namespace roundrobin::othello
