#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "tournament/referee/record.hpp"
#include "tournament/results/distinct.hpp"

namespace roundrobin {

/// XXH3 of the text, seeded with what came before.
Hash hash_of(std::string_view text, Hash seed = 0);

/// The same for numbers, each as eight bytes with the lowest first.
Hash hash_of(std::initializer_list<std::uint64_t> numbers, Hash seed = 0);

/// Of the start and the moves: equal for the same game, whoever played it.
inline Hash hash_of_play(const Record& record) {
  return hash_of(record.moves, hash_of(record.start));
}

}  // namespace roundrobin
