#pragma once

#include <variant>

#include "engine/connect4/board.hpp"
#include "engine/kalah/board.hpp"
#include "engine/othello/variants/variant.hpp"
#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// A position of a built-in board game, as Python has it.
struct Board {
  std::variant<othello::View, othello::Variant, connect4::Board, kalah::Board> state;
  /// Kept once it is asked for, as loops ask for every cell.
  nb::object cells{};
};

void bind_board(nb::module_& module);

}  // namespace roundrobin::python
