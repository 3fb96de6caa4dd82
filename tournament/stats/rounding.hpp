#pragma once

// Figures are rounded before they are written, so that the last bits of floating-point arithmetic,
// which differ between machines, never reach a file.

#include <cmath>
#include <optional>
#include <string>

#include "tournament/stats/ratings.hpp"

namespace roundrobin {

/// Adding zero turns -0 into 0.
inline double rounded(double value, double scale) {
  return (std::round(value * scale) / scale) + 0.0;
}

inline double written(double figure) { return rounded(figure, 1e6); }
inline std::optional<double> written(std::optional<double> figure) {
  return figure ? std::optional(written(*figure)) : std::nullopt;
}

inline Elo written_elo(Elo elo) { return rounded(elo, 1e4); }

/// An end of the rating's interval: `side` is -1 or 1.
inline std::optional<Elo> written_limit(const Rating& rating, double side) {
  return rating.margin ? std::optional(written_elo(rating.elo + (side * *rating.margin)))
                       : std::nullopt;
}

inline std::optional<std::string> name_of(Bound bound) {
  switch (bound) {
    case Bound::AtLeast: return "lower";
    case Bound::AtMost: return "upper";
    case Bound::Loose: return "loose";
    case Bound::None: break;
  }
  return std::nullopt;
}

}  // namespace roundrobin
