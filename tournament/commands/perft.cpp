#include "tournament/commands/perft.hpp"

#include <vector>

#include "engine/core/workers.hpp"
#include "engine/othello/kernels/kernels.hpp"
#include "engine/othello/othello.hpp"

namespace roundrobin {
namespace {

using othello::Position;

constexpr int kShallowestJob = 7;
constexpr int kMostPliesShared = 4;

struct Subtree {
  Position root;
  int depth;
};

void split_tree(Position position, int depth, int plies, std::vector<Subtree>& jobs) {
  const othello::Bitboard moves = position.legal_moves();
  if (plies == 0 || depth <= kShallowestJob || moves == 0) {
    jobs.push_back({.root = position, .depth = depth});
    return;
  }
  for (const othello::Square move : othello::Squares(moves))
    split_tree(position.after(move), depth - 1, plies - 1, jobs);
}

}  // namespace

Count perft(std::string_view position, int depth, unsigned threads) {
  const Position root = othello::Othello::read_view({}, position).position;
  if (depth == 0) return 1;
  std::vector<Subtree> jobs;
  split_tree(root, depth, kMostPliesShared, jobs);
  Workers<Count> workers(jobs.size(), threads, [&](std::size_t job, Count& leaves) {
    leaves = othello::kernels().perft(jobs[job].root, jobs[job].depth);
  });
  Count total = 0;
  workers.read_all([&](Count leaves) { total += leaves; });
  return total;
}

}  // namespace roundrobin
