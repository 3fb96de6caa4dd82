#pragma once

#include <string>

#include "tournament/results/summary.hpp"
#include "tournament/results/survey.hpp"

namespace roundrobin {

/// The page's heat map, gallery and replay, with as much of the sample as fits. Throws InputError
/// if a game of it is not legal.
std::string explorer_html(const Manifest& manifest, const Summary& summary,
                          std::vector<Survey::Sampled> sample);

}  // namespace roundrobin
