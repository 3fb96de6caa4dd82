#include "tournament/python/board.hpp"

#include <nanobind/stl/pair.h>

#include "engine/core/board_game.hpp"
#include "engine/othello/othello.hpp"
#include "tournament/python/user_code.hpp"

namespace roundrobin::python {
namespace {

using namespace nb::literals;

template <Searchable State>
using GameOf =
    std::conditional_t<std::same_as<State, othello::View>, othello::Othello, BoardGame<State>>;

/// In these games a move has one text wherever it is played, so each is made once. Python's own
/// literals are then the very same objects.
template <Searchable State>
nb::handle name_of(const State& state, typename State::Move move) {
  static std::array<nb::handle, 256> names;
  nb::handle& name = names[static_cast<std::size_t>(move)];
  if (!name.is_valid())
    name = PyUnicode_InternFromString(GameOf<State>::move_text({state}, move).c_str());
  return name;
}

template <Searchable State>
nb::list moves_of(const State& state) {
  const auto moves = state.moves();
  auto list = nb::steal<nb::list>(PyList_New(static_cast<Py_ssize_t>(moves.size())));
  Py_ssize_t index = 0;
  for (const auto move : moves)
    PyList_SetItem(list.ptr(), index++, name_of(state, move).inc_ref().ptr());
  return list;
}

template <Searchable State>
Board board_after(const State& state, nb::handle name) {
  ++boards_made;
  for (const auto move : state.moves()) {
    if (name_of(state, move).is(name)) return {state.after(move)};
  }
  if (!nb::isinstance<nb::str>(name))
    throw nb::type_error(("a move is one of moves(), not " + described(name)).c_str());
  return {state.after(GameOf<State>::parse_move({state}, text_of(name)))};
}

/// Rows and columns.
using Extent = std::pair<int, int>;

Extent extent_of(const othello::View& /*view*/) { return {8, 8}; }
Extent extent_of(const othello::Variant& board) { return {board.grid().size, board.grid().size}; }
Extent extent_of(const connect4::Board& board) {
  return {board.shape().rows, board.shape().columns};
}
Extent extent_of(const kalah::Board& board) {
  return {2, static_cast<int>(board.seeds_of(0).size())};
}

template <class Bits>
  requires requires(Bits bits) { bits >> 1; }
int owner_of(int bit, Bits own, Bits other) {
  return static_cast<int>((own >> bit) & 1) - static_cast<int>((other >> bit) & 1);
}

int cell_at(const othello::View& view, int row, int column) {
  return owner_of((8 * row) + column, view.position.own, view.position.other);
}
int cell_at(const othello::Variant& board, int row, int column) {
  const int bit = (othello::Grid<othello::WideBitboard>::kStride * row) + column;
  const auto word = static_cast<std::size_t>(bit / 64);
  return owner_of(bit % 64, board.own().words[word], board.other().words[word]);
}
int cell_at(const connect4::Board& board, int row, int column) {
  const connect4::Shape& shape = board.shape();
  return owner_of(shape.cell(column, shape.rows - 1 - row), board.own(), board.other());
}
int cell_at(const kalah::Board& board, int row, int column) {
  const Seat seat = row == 0 ? board.to_move() : 1 - board.to_move();
  return (row == 0 ? 1 : -1) * board.seeds_of(seat)[static_cast<std::size_t>(column)];
}

template <Searchable State>
nb::object cells_of(const State& state) {
  const auto [rows, columns] = extent_of(state);
  nb::object cells = nb::steal(PyTuple_New(Py_ssize_t{rows} * columns));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      PyTuple_SET_ITEM(cells.ptr(), (row * columns) + column,
                       PyLong_FromLong(cell_at(state, row, column)));
  }
  return cells;
}

template <Searchable State>
Board board_passed(const State& state) {
  if constexpr (HasPasses<State>) {
    return {state.passed()};
  } else {
    throw InputError(fmt::format("{} has no passes; leave passed() out", GameOf<State>::kName));
  }
}

template <Searchable State>
nb::str picture_of(const State& state) {
  std::string picture = GameOf<State>::draw_view({state}, Colour::Off);
  picture.pop_back();
  return to_python(picture);
}

PositionKey key_in(const Board& board) {
  return std::visit([](const auto& state) { return state.key(); }, board.state);
}

Extent extent_in(const Board& board) {
  return std::visit([](const auto& state) { return extent_of(state); }, board.state);
}

/// A method of a Board, from a function of any kind of state.
template <std::copyable Member>
auto of_state(Member member) {
  return [member](const Board& board) { return std::visit(member, board.state); };
}

}  // namespace

void bind_board(nb::module_& module) {
  nb::class_<Board>(module, "Board",
                    "A position of Othello, Connect Four or Kalah, which never changes.")
      .def("moves", of_state([](const auto& state) { return moves_of(state); }),
           "The legal moves as text, in a new list. It is empty once the game is over.")
      .def(
          "after",
          [](const Board& board, nb::handle move) {
            return std::visit([&](const auto& state) { return board_after(state, move); },
                              board.state);
          },
          "move"_a.none(),
          "The board after a legal move, which counts as one board. After a forced pass or an "
          "extra turn, its to_move is the same seat again.")
      .def("passed", of_state([](const auto& state) { return board_passed(state); }),
           "In Othello, the same discs with the other side to move.")
      .def("scores", of_state([](const auto& state) {
             const TwoScores scores = state.scores();
             return std::pair(scores[0], scores[1]);
           }),
           "By seat: discs, seeds in the store, or 1 for a line of Connect Four.")
      .def_prop_ro("to_move", of_state([](const auto& state) { return state.to_move(); }),
                   "The seat to move, 0 or 1.")
      .def_prop_ro(
          "cells",
          [](Board& board) {
            if (!board.cells.is_valid())
              board.cells =
                  std::visit([](const auto& state) { return cells_of(state); }, board.state);
            return board.cells;
          },
          "Row by row from the top: 1 for the side to move, -1 for the other, 0 for empty. Kalah "
          "has the mover's pits and store, and then the other's, negated.")
      .def_prop_ro("shape", extent_in, "The rows and columns of cells.")
      .def_prop_ro("game", of_state([]<class State>(const State& /*state*/) {
                     return to_python(GameOf<State>::kName);
                   }),
                   "The name of the game.")
      .def("__str__", of_state([](const auto& state) { return picture_of(state); }))
      .def("__repr__", of_state([](const auto& state) { return picture_of(state); }))
      .def("__hash__", [](const Board& board) { return static_cast<Py_hash_t>(key_in(board)); })
      .def(
          "__eq__",
          [](const Board& a, const Board& b) {
            return a.state.index() == b.state.index() && key_in(a) == key_in(b) &&
                   extent_in(a) == extent_in(b);
          },
          nb::is_operator());
}

}  // namespace roundrobin::python
