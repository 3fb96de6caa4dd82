#include "strategies/othello/champion/engine.hpp"

#include <algorithm>
#include <vector>

namespace roundrobin::othello {
namespace {

/// The system takes milliseconds to supply a new table, so each thread keeps those that it has had.
std::shared_ptr<Pages> spare_pages() {
  thread_local std::vector<std::shared_ptr<Pages>> all;
  const auto spare = std::ranges::find(all, 1, &std::shared_ptr<Pages>::use_count);
  return spare != all.end() ? *spare : all.emplace_back(std::make_shared<Pages>());
}

}  // namespace

ChampionMemory::ChampionMemory(Megabytes size, const ChampionPlan& plan) : pages_(spare_pages()) {
  constexpr std::size_t kMostEstimates = 1 << 16;
  thread_local std::uint64_t games = 0;
  // A short search keeps to a small table, which stays in the processor's cache.
  const int bits = std::min(plan.depth + 5, static_cast<int>(std::bit_width(plan.most_boards)));
  const std::span buckets = buckets_in(*pages_, size, bits);
  ++games;
  midgame = TranspositionTable(buckets.first(buckets.size() / 2), games);
  endgame = TranspositionTable(buckets.subspan(buckets.size() / 2), games);
  estimates.resize(std::min(kMostEstimates, std::bit_floor(4 * buckets.size())));
}

SearchResult think(Position position, const ChampionPlan& plan, ChampionMemory& memory) {
  return on_active_path([&]<CodePath Path>() { return think_on<Path>(position, plan, memory); });
}

}  // namespace roundrobin::othello
