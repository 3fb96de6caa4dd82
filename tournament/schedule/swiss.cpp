#include <algorithm>
#include <bit>
#include <numeric>

#include "tournament/schedule/new_pairs.hpp"

namespace roundrobin {
namespace {

/// Two more than it takes to leave one player unbeaten, but no more than a round robin has.
Count usual_stages(std::size_t players) {
  return std::min<Count>(static_cast<Count>(std::bit_width(players - 1)) + 2,
                         players - 1 + (players % 2));
}

/// Each stage pairs neighbours in the standings who have not met. In an odd field, the last player
/// who has not had a bye has one.
class Swiss final : public Staged {
 public:
  Swiss(const Scheduling& scheduling, const std::vector<std::string>& names, Random random)
      : rounds_(scheduling.rounds),
        stages_(scheduling.stages.value_or(usual_stages(names.size()))),
        by_lot_(draw_lots(names, random)),
        new_pairs_(names.size(), random.fork("swiss")) {
    begin_stage();
  }

  [[nodiscard]] Count games() const override { return rounds() * games_per_round(); }
  [[nodiscard]] Round rounds() const override { return stages_ * rounds_; }
  [[nodiscard]] std::vector<Encounter> encounters() const override { return encounters_; }

 private:
  /// The players' lots, in the order of the standings.
  [[nodiscard]] std::vector<PlayerId> standings() const {
    const std::vector<SwissScore> scores = swiss_scores(by_lot_.size(), encounters_);
    std::vector<PlayerId> lots(by_lot_.size());
    std::iota(lots.begin(), lots.end(), 0);
    std::ranges::stable_sort(lots, std::greater(), [&](PlayerId lot) {
      return std::pair(scores[by_lot_[lot]].half_points, scores[by_lot_[lot]].game_score());
    });
    return lots;
  }

  void begin_stage() {
    std::vector<Pair> tables;
    std::optional<PlayerId> resting;
    for (const auto& [a, b] : new_pairs_.next(standings())) {
      if (std::max(a, b) == by_lot_.size()) {
        resting = by_lot_[std::min(a, b)];
      } else {
        tables.emplace_back(by_lot_[a], by_lot_[b]);
      }
    }
    first_open_ = encounters_.size();
    for (const auto& [a, b] : tables) encounters_.push_back({.stage = stage_, .a = a, .b = b});
    if (resting) encounters_.push_back({.stage = stage_, .a = *resting});
    add_stage(std::move(tables), stage_ * rounds_, rounds_);
  }

  void add_game(std::size_t table, Pair /*pair*/, Count half_points) override {
    ++encounters_[first_open_ + table].games;
    encounters_[first_open_ + table].half_points += half_points;
  }

  void end_stage() override {
    for (Encounter& each : std::span(encounters_).subspan(first_open_)) {
      each.is_over = true;
      each.winner = each.leader();
    }
    if (++stage_ < stages_) begin_stage();
  }

  Round rounds_;
  Count stages_;
  Count stage_ = 0;
  std::vector<PlayerId> by_lot_;
  NewPairs new_pairs_;
  std::vector<Encounter> encounters_;
  std::size_t first_open_ = 0;
};

}  // namespace

std::unique_ptr<Pairings> make_swiss(const Scheduling& scheduling,
                                     const std::vector<std::string>& names, Random random) {
  return std::make_unique<Swiss>(scheduling, names, random);
}

}  // namespace roundrobin
