#include "tournament/python/guesses.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "tournament/python/user_code.hpp"

namespace roundrobin::python {
namespace {

constexpr Score kLargestGuess = textbook::kWin - 1;

/// The bits of a positive double sort as it does, so this keeps the leading ones: 14 of the
/// fraction for the sizes that evaluations have, and 6 for the very small and the very large.
Score stand_in_for(double size) {
  constexpr int kFine = 52 - 14;
  constexpr int kCoarse = 52 - 6;
  constexpr auto kLow = std::bit_cast<std::uint64_t>(0x1p-20);
  constexpr auto kHigh = std::bit_cast<std::uint64_t>(0x1p32);
  const auto bits = std::bit_cast<std::uint64_t>(size);
  const std::uint64_t usual = std::clamp(bits, kLow, kHigh);
  // To the nearest, so that two ways of adding up to a whole number agree.
  const std::uint64_t fine = (usual - kLow + (std::uint64_t{1} << (kFine - 1))) >> kFine;
  return static_cast<Score>(((bits - (usual - kLow)) >> kCoarse) + fine);
}

}  // namespace

Score score_of(nb::handle guess, Scale scale) {
  const double number = PyFloat_AsDouble(guess.ptr());
  if (number == -1 && PyErr_Occurred() != nullptr) {
    PyErr_Clear();
    blame(End::Illegal, "the evaluation returned " + described(guess) + "; return a number");
  }
  if (std::isnan(number)) blame(End::Illegal, "the evaluation returned NaN; return a number");
  const Score sign = number < 0 ? -1 : 1;
  if (std::isinf(number)) return sign * kLargestGuess;
  if (scale == Scale::Real) return sign * stand_in_for(std::abs(number));
  if (number != std::trunc(number) || std::abs(number) >= kLargestGuess)
    throw NeedsRealScale();  // NOLINT(bugprone-std-exception-baseclass)
  return static_cast<Score>(number);
}

}  // namespace roundrobin::python
