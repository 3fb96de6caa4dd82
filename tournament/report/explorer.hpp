#pragma once

#include <functional>
#include <string>

#include "tournament/results/summary.hpp"
#include "tournament/results/survey.hpp"

namespace roundrobin {

/// With a player, only its row.
std::string heat_map_html(const Summary& summary, std::optional<PlayerId> player);

/// The page's gallery and replay, with as much of the sample as fits. `extent` makes a sentence
/// about that number of games. Throws InputError if one of them is not legal.
std::string games_html(const Manifest& manifest, std::vector<Survey::Sampled> sample,
                       const std::function<std::string(Count)>& extent);

}  // namespace roundrobin
