#include <set>
#include <utility>

#include "engine/othello/othello.hpp"

namespace roundrobin::othello {
namespace {

/// So many repeats in a row mean that few openings are left, and listing them is quicker.
constexpr int kRepeatsBeforeListing = 32;

struct Line {
  Othello game{};
  std::string moves{};

  void play(Square move) { game.play(move, moves); }
};

/// The unfinished positions met so far, up to symmetry.
class Seen {
 public:
  bool add(const Line& line) {
    const View& view = line.game.view();
    return !line.game.is_over() && positions_.emplace(view.position.canonical(), view.side).second;
  }

 private:
  std::set<std::pair<Position, Side>> positions_;
};

Line random_line(int plies, Random& random) {
  Line line;
  for (; plies > 0 && !line.game.is_over(); --plies) {
    Bitboard moves = line.game.view().legal;
    const auto choices = static_cast<std::size_t>(std::popcount(moves));
    for (std::size_t skipped = random.below(choices); skipped > 0; --skipped) moves &= moves - 1;
    line.play(first_square(moves));
  }
  return line;
}

/// Adds a way to each position `plies` further on that is not in `seen`, which is indexed by the
/// plies that remain.
void list_unseen(const Line& line, std::size_t plies, std::vector<Seen>& seen,
                 std::vector<Opening>& openings) {
  if (!seen[plies].add(line)) return;
  if (plies == 0) {
    openings.push_back({.moves = line.moves});
    return;
  }
  for (const Square move : Squares(line.game.view().legal)) {
    Line longer = line;
    longer.play(move);
    list_unseen(longer, plies - 1, seen, openings);
  }
}

}  // namespace

std::vector<Opening> Othello::random_openings(int plies, std::size_t count, Random random) {
  std::vector<Seen> seen(static_cast<std::size_t>(plies) + 1);
  std::vector<Opening> openings;
  for (int repeats = 0; openings.size() < count && repeats < kRepeatsBeforeListing;) {
    const Line line = random_line(plies, random);
    if (seen[0].add(line)) {
      openings.push_back({.moves = line.moves});
      repeats = 0;
    } else if (!line.game.is_over()) {
      ++repeats;
    }
  }
  if (openings.size() == count) return openings;

  std::vector<Opening> rest;
  list_unseen({}, seen.size() - 1, seen, rest);
  random.shuffle(rest);
  for (Opening& opening : rest) {
    if (openings.size() < count) openings.push_back(std::move(opening));
  }
  return openings;
}

}  // namespace roundrobin::othello
