#pragma once

#include "strategies/textbook/search.hpp"
#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// The searches compare whole numbers below kWin, and an evaluation may return any number.
enum class Scale : bool {
  /// Such whole numbers stand for themselves.
  Whole,
  /// Any number has a stand-in that keeps the order, to about four digits.
  Real,
};

/// Thrown at the first guess that needs the other scale, so that the search begins again.
struct NeedsRealScale {};

/// Of what an evaluation returned. Blames it if that is no number.
Score score_of(nb::handle guess, Scale scale);

}  // namespace roundrobin::python
