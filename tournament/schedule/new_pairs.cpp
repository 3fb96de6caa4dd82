#include "tournament/schedule/new_pairs.hpp"

#include <algorithm>
#include <numeric>

namespace roundrobin {
namespace {

constexpr std::size_t kSearchSteps = 10'000;
/// A look at the later stages costs as much as this many steps.
constexpr std::size_t kStepsToLookAhead = 500;
constexpr int kTriesToLookAhead = 30;

void strike_out(const std::vector<Pair>& pairs, std::vector<std::vector<PlayerId>>& unmet) {
  for (const auto& [a, b] : pairs) {
    std::erase(unmet[a], b);
    std::erase(unmet[b], a);
  }
}

}  // namespace

std::vector<Pair> NewPairs::next(const std::vector<PlayerId>& order) {
  if (unmet_[0].empty()) begin_again();
  Matching pairs;
  steps_ = kSearchSteps;
  if (!search(order, pairs)) {
    if (reserve_.empty() && !find_reserve(unmet_, 100 * kTriesToLookAhead)) begin_again();
    pairs = std::move(reserve_.back());
    reserve_.pop_back();
  }
  strike_out(pairs, unmet_);
  return pairs;
}

void NewPairs::begin_again() {
  unmet_.assign(players_, std::vector<PlayerId>(players_));
  for (PlayerId player = 0; player < players_; ++player) {
    std::iota(unmet_[player].begin(), unmet_[player].end(), 0);
    std::erase(unmet_[player], player);
  }
  // The circle method: one player stays put, and the rest move round.
  const auto last = static_cast<PlayerId>(players_ - 1);
  reserve_.assign(last, {});
  for (PlayerId turn = 0; turn < last; ++turn) {
    reserve_[turn] = {{turn, last}};
    for (PlayerId step = 1; 2 * step < last; ++step)
      reserve_[turn].emplace_back((turn + step) % last, (turn + last - step) % last);
  }
}

bool NewPairs::search(const std::vector<PlayerId>& waiting, Matching& pairs) {
  if (waiting.empty()) return leaves_a_way(pairs);
  if (waiting.size() % 2 == 1) {
    const auto bye = static_cast<PlayerId>(players_ - 1);
    return std::ranges::any_of(waiting.rbegin(), waiting.rend(), [&](PlayerId player) {
      return search_after({player, bye}, waiting, pairs);
    });
  }
  return std::any_of(waiting.begin() + 1, waiting.end(), [&](PlayerId rival) {
    return search_after({waiting[0], rival}, waiting, pairs);
  });
}

bool NewPairs::search_after(Pair pair, const std::vector<PlayerId>& waiting, Matching& pairs) {
  if (steps_ == 0 || !std::ranges::binary_search(unmet_[pair.first], pair.second)) return false;
  --steps_;
  std::vector<PlayerId> rest = waiting;
  std::erase(rest, pair.first);
  std::erase(rest, pair.second);
  pairs.push_back(pair);
  if (search(rest, pairs)) return true;
  pairs.pop_back();
  return false;
}

bool NewPairs::leaves_a_way(const Matching& pairs) {
  // Dead ends come only once everyone has met half the field.
  if (unmet_[0].size() > (players_ / 2) + 1) {
    reserve_.clear();
    return true;
  }
  steps_ -= std::min(steps_, kStepsToLookAhead);
  Unmet left = unmet_;
  strike_out(pairs, left);
  return find_reserve(left, kTriesToLookAhead);
}

bool NewPairs::find_reserve(const Unmet& left, int tries) {
  while (tries-- > 0) {
    Unmet unmet = left;
    std::vector<Matching> stages;
    while (const std::optional<Matching> stage = any_matching(unmet))
      strike_out(stages.emplace_back(*stage), unmet);
    if (!unmet[0].empty()) continue;
    reserve_ = std::move(stages);
    return true;
  }
  return false;
}

/// A random walk: someone who is alone takes a partner, whose own is then alone.
std::optional<NewPairs::Matching> NewPairs::any_matching(const Unmet& unmet) {
  if (unmet[0].empty()) return std::nullopt;
  std::vector<std::optional<PlayerId>> partners(players_);
  std::size_t steps = 10 * players_ * players_;
  for (PlayerId first = 0; first < players_; ++first) {
    for (auto alone = partners[first] ? std::nullopt : std::optional(first); alone;) {
      if (steps-- == 0) return std::nullopt;
      const PlayerId taken = unmet[*alone][random_.below(unmet[*alone].size())];
      partners[*alone] = taken;
      alone = std::exchange(partners[taken], alone);
      if (alone) partners[*alone].reset();
    }
  }
  Matching pairs;
  for (PlayerId player = 0; player < players_; ++player) {
    if (partners[player] > player) pairs.emplace_back(player, partners[player].value_or(0));
  }
  return pairs;
}

}  // namespace roundrobin
