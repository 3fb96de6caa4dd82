#pragma once

#include <chrono>
#include <utility>
#include <vector>

#include "tournament/run/game_type.hpp"

namespace roundrobin {

template <Game G>
class PositionSet final : public Positions {
 public:
  explicit PositionSet(Options rules) : rules_(std::move(rules)) {}

  void add(std::string_view line) override { views_.push_back(G::read_view(rules_, line)); }

  void add_sample(const Spec& player, std::size_t count, Random random) override {
    // Few positions from each game, since neighbours are much alike.
    constexpr std::size_t kOneIn = 8;
    const std::size_t wanted = views_.size() + count;
    while (views_.size() < wanted) {
      const Player<G> sparring = player.make_player<G>();
      std::string transcript;
      Turn turn{.random = random};
      for (G game(rules_, G::deal(rules_, random)); !game.is_over() && views_.size() < wanted;) {
        if (random.below(kOneIn) == 0) views_.push_back(game.view());
        game.play(sparring.choose(game.view(), turn).move, transcript);
      }
    }
  }

  [[nodiscard]] std::size_t size() const override { return views_.size(); }

  [[nodiscard]] Analyst analyst(const Spec& player, Detail detail) const override {
    return [this, detail, made = player.make_player<G>()](std::size_t index, Random random) {
      return analyse(Player<G>(made), views_[index], detail, random);
    };
  }

 private:
  using View = typename G::View;

  static Prospect prospect(const View& view) {
    if constexpr (HasForcedTurns<G>) return G::prospect(view);
    return Prospect::Choice;
  }

  static Analysis analyse(const Player<G>& player, const View& view, Detail detail, Random random) {
    const Prospect ahead = prospect(view);
    Analysis analysis =
        ahead == Prospect::Choice ? decide(player, view, random) : Analysis{.boards = 0};
    if (ahead == Prospect::Pass) analysis.move = "pass";
    if (!player.appraise || (ahead == Prospect::Choice && detail == Detail::Decision))
      return analysis;

    const Appraisal<G> appraisal = player.appraise(view);
    std::vector<std::string>& best = analysis.best.emplace();
    for (const auto& move : appraisal.best) best.push_back(G::move_text(view, move));
    if (ahead == Prospect::Pass) best.emplace_back("pass");
    if (ahead != Prospect::Choice) {
      analysis.value = appraisal.value;
      analysis.boards = appraisal.boards;
    }
    return analysis;
  }

  static Analysis decide(const Player<G>& player, const View& view, Random random) {
    Turn turn{.random = random};
    const auto began = std::chrono::steady_clock::now();
    const Decision<G> decision = player.choose(view, turn);
    const auto time = std::chrono::steady_clock::now() - began;
    return {.move = G::move_text(view, decision.move),
            .value = decision.value,
            .boards = decision.boards,
            .moves_found = decision.moves_found,
            .facts = G::facts(view, decision.move),
            .time = time};
  }

  Options rules_;
  std::vector<View> views_;
};

}  // namespace roundrobin
