#pragma once

// What the answers of `compare` show. Positions of one game are alike, so every interval takes the
// game as its unit.

#include <functional>
#include <optional>

#include "tournament/results/measurements.hpp"
#include "tournament/stats/mean.hpp"

namespace roundrobin {

/// Whether something holds of an answer beside another, if that can be said.
using Property = std::function<std::optional<bool>(const Answer&, const Answer&)>;

/// One series' total over another's. Empty if any are unknown, or the two count different things.
std::optional<Measured> boards_ratio(const Measurements& measured, const Series& series,
                                     const Series& other);

/// The same for CPU time.
std::optional<Measured> time_ratio(const Measurements& measured, const Series& series,
                                   const Series& other);

/// For one position. Empty if any are unknown.
std::optional<Measured> boards_per_move(const Measurements& measured, const Series& series);
std::optional<Measured> seconds_per_move(const Measurements& measured, const Series& series);

/// A series' boards over those of its minimal trees. Empty if either is unknown.
std::optional<Measured> over_minimal(const Measurements& measured, const Series& series);

/// The share of the playable positions. Empty if it cannot be said of them all.
std::optional<Measured> share_of(const Measurements& measured, const Series& series,
                                 const Series& other, const Property& holds);

/// Where the maximum is known, the positions in which it is above 0; otherwise all.
Count playable_positions(const Measurements& measured);

}  // namespace roundrobin
