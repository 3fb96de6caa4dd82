#pragma once

// The way in to the champion's search, for callers that are compiled only once.

#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "strategies/othello/champion/weights.hpp"
#include "strategies/othello/expert/table.hpp"

namespace roundrobin::othello {

class TeamMember;

struct ChampionPlan {
  Depth depth = 1;
  /// Once the empty squares are at most this many more than the depth, further depth goes to
  /// solving the position: three times with less and less risk, and then exactly.
  int solvers_lead = 10;
  Boards most_boards = std::numeric_limits<Boards>::max();
  /// Asked every thousand boards or so, if there is one. False ends the search.
  std::function<bool(Boards)> may_go_on{};
  /// The same, but asked after each depth.
  std::function<bool()> may_deepen{};
  const ChampionWeights* weights = &champion_weights();
  /// If there is one, the search to this depth only scouts for the team, which solves the position.
  TeamMember* member = nullptr;
};

/// What the champion remembers from one move of a game to the next.
class ChampionMemory {
 public:
  /// Its tables take at most `size`, and no more than searches like this have use for.
  ChampionMemory(Megabytes size, const ChampionPlan& plan);
  ChampionMemory(const ChampionMemory&) = delete;
  ChampionMemory& operator=(const ChampionMemory&) = delete;

  TranspositionTable midgame;
  TranspositionTable endgame;
  /// Evaluations, each in the low bits of its position's hash. Their number is a power of two.
  std::vector<std::uint64_t> estimates;

 private:
  std::shared_ptr<Pages> pages_;
};

/// The side to move must have a move. The value is in kFineDisc units.
SearchResult think(Position position, const ChampionPlan& plan, ChampionMemory& memory);

/// What that is on one code path.
template <CodePath Path>
SearchResult think_on(Position position, const ChampionPlan& plan, ChampionMemory& memory);
extern template SearchResult think_on<CodePath::Scalar>(Position, const ChampionPlan&,
                                                        ChampionMemory&);
extern template SearchResult think_on<CodePath::Avx2>(Position, const ChampionPlan&,
                                                      ChampionMemory&);
extern template SearchResult think_on<CodePath::Avx512>(Position, const ChampionPlan&,
                                                        ChampionMemory&);

}  // namespace roundrobin::othello
