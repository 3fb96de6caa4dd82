#include <algorithm>
#include <cmath>
#include <map>

#include "tournament/schedule/staged.hpp"

namespace roundrobin {
namespace {

// The constants here were chosen in the simulations of bench/simulations.cpp.

/// A rough Bradley-Terry fit, and what a further match would add to it.
class RoughRatings {
 public:
  explicit RoughRatings(std::size_t players) : players_(players) {}

  void add_game(Pair pair, double points) {
    players_[pair.first].points[pair.second] += points;
    players_[pair.second].points[pair.first] += 1 - points;
  }

  /// Takes in the games so far.
  void fit() {
    constexpr int kSweeps = 30;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      for (PlayerId id = 0; id < players_.size(); ++id) refit(id);
    }
    for (PlayerId id = 0; id < players_.size(); ++id) {
      Player& player = players_[id];
      player.information = 0.5;  // of the virtual draws
      for (const auto& [rival, games] : player.games)
        player.information += games * information(id, rival);
    }
    for (PlayerId id = 0; id < players_.size(); ++id) players_[id].doubt = doubt_about(id);
  }

  /// Counts a match as if it were played, but for its result.
  void plan(Pair pair) {
    for (const auto& [id, rival] : {pair, Pair(pair.second, pair.first)}) {
      players_[id].games[rival] += 2;
      players_[id].information += 2 * information(id, rival);
    }
  }

  /// The player whose place is least sure, and the opponent from whom most would be learnt.
  [[nodiscard]] Pair best_match() const {
    const PlayerId player = best_by([&](PlayerId id) { return players_[id].worth(); });
    return {player,
            best_by([&](PlayerId rival) { return rival == player ? -1 : gain(player, rival); })};
  }

 private:
  struct Player {
    /// The odds of beating an average player.
    double odds = 1;
    /// One over the variance of their logarithm.
    double information = 0;
    /// How much a unit of that variance adds to the pairs that are out of order.
    double doubt = 0;
    /// By opponent.
    std::map<PlayerId, double> games;
    std::map<PlayerId, double> points;

    /// Of a unit more of information.
    [[nodiscard]] double worth() const { return doubt / (information * information); }
  };

  /// A step of Newman's iteration (2023), with two virtual draws against an average player.
  void refit(PlayerId id) {
    Player& player = players_[id];
    double won = 1 / (player.odds + 1);
    double lost = won;
    for (const auto& [rival, points] : player.points) {
      const double both = player.odds + players_[rival].odds;
      won += points * players_[rival].odds / both;
      lost += (player.games.at(rival) - points) / both;
    }
    player.odds = won / lost;
  }

  /// Of one game: a quarter between equals, and next to none in a mismatch.
  [[nodiscard]] double information(PlayerId a, PlayerId b) const {
    const double expected = players_[a].odds / (players_[a].odds + players_[b].odds);
    return expected * (1 - expected);
  }

  /// A bell curve for each rival, which is high where the two could well be the other way round.
  [[nodiscard]] double doubt_about(PlayerId id) const {
    double sum = 0;
    for (PlayerId rival = 0; rival < players_.size(); ++rival) {
      if (rival == id) continue;
      const double variance = (1 / players_[id].information) + (1 / players_[rival].information);
      const double squared_gap = (1 / information(id, rival)) - 4;  // nearly, where it is small
      const double bell = 1 / (1 + (2.5 * squared_gap / variance));
      sum += bell * bell / std::sqrt(variance);
    }
    return sum;
  }

  /// Less for two that have met often, as that says nothing of how they stand to the rest.
  [[nodiscard]] double gain(PlayerId a, PlayerId b) const {
    const auto met = players_[a].games.find(b);
    const double shared = met == players_[a].games.end() ? 0 : met->second * information(a, b);
    const double overlap = (shared / players_[a].information) + (shared / players_[b].information);
    return information(a, b) * information(a, b) * (players_[a].worth() + players_[b].worth()) /
           (1 + (overlap / 2));
  }

  template <std::invocable<PlayerId> Merit>
  [[nodiscard]] PlayerId best_by(Merit merit) const {
    std::pair best(merit(0), PlayerId{0});
    for (PlayerId id = 1; id < players_.size(); ++id) best = std::max(best, {merit(id), id});
    return best.second;
  }

  std::vector<Player> players_;
};

/// The first stage links everyone in a ring, and each later one adds an eighth to the games. No
/// stage depends on the budget, so a finished run can be given more.
class Adaptive final : public Staged {
 public:
  Adaptive(const Scheduling& scheduling, const std::vector<std::string>& names, Random random)
      : budget_(scheduling.total_games.value_or(0) / 2),
        by_lot_(draw_lots(names, random)),
        lots_(names.size()),
        ratings_(names.size()) {
    for (PlayerId lot = 0; lot < by_lot_.size(); ++lot) lots_[by_lot_[lot]] = lot;
    plan_stage(names.size(), [&](PlayerId lot) { return Pair(lot, (lot + 1) % names.size()); });
  }

  [[nodiscard]] Count games() const override { return 2 * budget_; }
  [[nodiscard]] Round rounds() const override { return budget_; }

 private:
  /// `choose` gives the lots of the players in the stage's match of that number.
  template <std::invocable<PlayerId> Choose>
  void plan_stage(Count matches, Choose choose) {
    const Round played = rounds_planned_;
    std::vector<Pair> tables;
    for (PlayerId match = 0; match < matches && rounds_planned_ < budget_;
         ++match, ++rounds_planned_) {
      const Pair lots = choose(match);
      ratings_.plan(lots);
      tables.emplace_back(by_lot_[lots.first], by_lot_[lots.second]);
    }
    // A player's matches from one opening would not be independent.
    add_stage(std::move(tables), played, rounds_planned_ - played, Rounds::OneEach);
  }

  void add_game(std::size_t /*table*/, Pair pair, Count half_points) override {
    ratings_.add_game({lots_[pair.first], lots_[pair.second]},
                      static_cast<double>(half_points) / 2);
  }

  void end_stage() override {
    if (rounds_planned_ == budget_) return;
    ratings_.fit();
    plan_stage(std::max<Count>(by_lot_.size() / 2, rounds_planned_ / 8),
               [&](PlayerId /*match*/) { return ratings_.best_match(); });
  }

  Round budget_;
  Round rounds_planned_ = 0;
  std::vector<PlayerId> by_lot_;
  /// By player.
  std::vector<PlayerId> lots_;
  RoughRatings ratings_;
};

}  // namespace

std::unique_ptr<Pairings> make_adaptive(const Scheduling& scheduling,
                                        const std::vector<std::string>& names, Random random) {
  return std::make_unique<Adaptive>(scheduling, names, random);
}

}  // namespace roundrobin
