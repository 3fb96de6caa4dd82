#pragma once

#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// The calls of roundrobin.hpp, the report and the command line, for the package's Python to use.
void bind_calls(nb::module_& module);

}  // namespace roundrobin::python
