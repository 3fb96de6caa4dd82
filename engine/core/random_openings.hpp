#pragma once

#include <memory_resource>
#include <unordered_set>
#include <vector>

#include "engine/core/searchable.hpp"
#include "engine/core/stop.hpp"

namespace roundrobin {

namespace detail {

template <SearchableGame G>
struct OpeningLine {
  G game;
  std::string moves{};

  void play(const typename G::Move& move) { game.play(move, moves); }
};

template <SearchableGame G>
OpeningLine<G> random_line(const G& start, int plies, Random& random) {
  OpeningLine<G> line{.game = start};
  for (; plies > 0 && !line.game.is_over(); --plies) {
    const auto moves = line.game.view().moves();
    line.play(moves[random.below(moves.size())]);
  }
  return line;
}

/// Adds a way to each new position that is `plies` further on.
template <SearchableGame G, std::predicate<const OpeningLine<G>&, int> IsNew>
void list_openings(const OpeningLine<G>& line, int plies, const IsNew& is_new,
                   std::vector<Opening>& openings) {
  if (!is_new(line, plies)) return;
  if (plies == 0) {
    openings.push_back({.moves = line.moves});
    return;
  }
  for (const auto& move : line.game.view().moves()) {
    OpeningLine<G> longer = line;
    longer.play(move);
    list_openings(longer, plies - 1, is_new, openings);
  }
}

}  // namespace detail

/// What HasOpenings asks for. Two games with the same key count as one opening. Keys need a
/// std::hash.
template <SearchableGame G, std::invocable<const G&> Key>
std::vector<Opening> draw_openings(const G& start, int plies, std::size_t count, Random random,
                                   Key key_of) {
  // So many repeats in a row mean that few openings are left, and listing them is quicker.
  constexpr int kMostRepeats = 32;
  constexpr int kMostEndedGames = 1000;
  constexpr std::size_t kMostPositions = 1'000'000;
  // By the plies left. With memory of their own, they leave no holes between the openings.
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::vector<std::pmr::unordered_set<std::invoke_result_t<Key, const G&>>> seen(
      static_cast<std::size_t>(plies) + 1, &memory);
  std::size_t positions = 0;
  const auto is_new = [&](const detail::OpeningLine<G>& line, int plies_left) {
    throw_if_stopped();
    if (line.game.is_over() || positions == kMostPositions) return false;
    const bool is_added =
        seen[static_cast<std::size_t>(plies_left)].insert(key_of(line.game)).second;
    positions += std::size_t{is_added};
    return is_added;
  };
  std::vector<Opening> openings;
  int repeats = 0;
  for (int ended = 0;
       openings.size() < count && repeats < kMostRepeats && ended < kMostEndedGames;) {
    const auto line = detail::random_line(start, plies, random);
    if (is_new(line, 0)) {
      openings.push_back({.moves = line.moves});
      repeats = ended = 0;
    } else {
      ++(line.game.is_over() ? ended : repeats);
    }
  }
  if (openings.empty() && count > 0)
    throw InputError("nearly every game is over by the end of these openings; make them shorter");
  if (repeats < kMostRepeats) return openings;

  std::vector<Opening> rest;
  detail::list_openings<G>({.game = start}, plies, is_new, rest);
  random.shuffle(rest);
  for (Opening& opening : rest) {
    if (openings.size() < count) openings.push_back(std::move(opening));
  }
  return openings;
}

}  // namespace roundrobin
