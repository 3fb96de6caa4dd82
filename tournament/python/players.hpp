#pragma once

#include <vector>

#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// Gives every game the strategy `python`, and every search the evaluation `python`.
void register_python_players();

/// What a strategy would be given at the position or, if that is empty, at the start. Throws
/// InputError.
nb::object board_at(const std::string& game, const std::vector<std::string>& rules,
                    const std::string& position);

}  // namespace roundrobin::python
