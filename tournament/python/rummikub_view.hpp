#pragma once

#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// Lets a rummikub::View be cast to Python.
void bind_rummikub_view(nb::module_& module);

}  // namespace roundrobin::python
