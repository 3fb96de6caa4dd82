#include "tournament/register_game.hpp"

using namespace roundrobin;

namespace {

struct TicTacToe {
  using Move = std::size_t;  // a cell: 1 2 3 along the top row, down to 7 8 9
  static constexpr std::string_view kName = "tictactoe";
  static constexpr std::string_view kHelp = "three in a row";
  static constexpr int kDepth = 9;  // by default, the searches look to the end

  std::string cells = ".........";
  Seat mover = 0;

  [[nodiscard]] std::vector<Move> moves() const {
    if (won('X') || won('O')) return {};
    std::vector<Move> free = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    std::erase_if(free, [&](Move cell) { return cells[cell - 1] != '.'; });
    return free;
  }

  [[nodiscard]] TicTacToe after(Move cell) const {
    TicTacToe next{.cells = cells, .mover = 1 - mover};
    next.cells[cell - 1] = "XO"[mover];
    return next;
  }

  [[nodiscard]] Seat to_move() const { return mover; }
  [[nodiscard]] TwoScores scores() const { return {won('X') ? 1 : 0, won('O') ? 1 : 0}; }

  [[nodiscard]] std::string text() const { return cells; }
  [[nodiscard]] std::string draw() const {
    return cells.substr(0, 3) + '\n' + cells.substr(3, 3) + '\n' + cells.substr(6) + '\n';
  }

  [[nodiscard]] bool won(char mark) const {
    const auto has = [&](Move a, Move b, Move c) {
      return cells[a - 1] == mark && cells[b - 1] == mark && cells[c - 1] == mark;
    };
    return has(1, 2, 3) || has(4, 5, 6) || has(7, 8, 9) || has(1, 4, 7) || has(2, 5, 8) ||
           has(3, 6, 9) || has(1, 5, 9) || has(3, 5, 7);
  }
};

const RegisterGame<BoardGame<TicTacToe>> kTicTacToe;

}  // namespace
