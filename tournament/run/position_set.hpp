#pragma once

#include <chrono>
#include <utility>
#include <vector>

#include "tournament/run/contestant.hpp"
#include "tournament/run/game_type.hpp"

namespace roundrobin {

template <Game G>
class PositionSet final : public Positions {
 public:
  explicit PositionSet(Terms terms) : terms_(std::move(terms)) {}

  void add(std::string_view line) override {
    Entry& entry = entries_.emplace_back(Entry{.view = G::read_view(terms_.rules, line)});
    if constexpr (HasOpenings<G>) {
      if (prospect(entry.view) == Prospect::Choice) entry.history = G::read_opening(line);
    }
  }

  void add_sample(const Spec& player, std::size_t count, Random random) override {
    // Few positions from each game, since neighbours are much alike.
    constexpr std::size_t kOneIn = 8;
    const std::size_t wanted = size() + count;
    while (size() < wanted) {
      const Player<G> sparring = player.make_player<G>();
      Opening history{.start = G::deal(terms_.rules, random)};
      Turn turn{.random = Random(random.next())};
      for (G game(terms_.rules, history.start); !game.is_over() && size() < wanted;) {
        if (random.below(kOneIn) == 0)
          entries_.push_back(
              {.view = game.view(), .history = HasOpenings<G> ? history : Opening()});
        game.play(sparring.choose(game.view(), turn).move, history.moves);
      }
    }
  }

  [[nodiscard]] std::size_t size() const override { return entries_.size(); }
  [[nodiscard]] std::string text(std::size_t index) const override {
    return G::view_text(entries_[index].view);
  }

  [[nodiscard]] Analyst analyst(const Spec& player, Detail detail) const override {
    return [this, detail, made = player.make_player<G>()](std::size_t index, Random random) {
      const View& view = entries_[index].view;
      const Prospect ahead = prospect(view);
      Analysis analysis =
          ahead == Prospect::Choice ? decide(made, index, random) : Analysis{.boards = 0};
      if (ahead == Prospect::Pass) analysis.move = "pass";
      if (made.appraise && (ahead != Prospect::Choice || detail == Detail::BestMoves))
        appraise(made, view, analysis);
      return analysis;
    };
  }

 private:
  using View = typename G::View;

  struct Entry {
    View view;
    Opening history{};
  };

  static Prospect prospect(const View& view) {
    if constexpr (HasForcedTurns<G>) return G::prospect(view);
    return Prospect::Choice;
  }

  static void appraise(const Player<G>& player, const View& view, Analysis& analysis) {
    const Appraisal<G> appraisal = player.appraise(view);
    std::vector<std::string>& best = analysis.best.emplace();
    for (const auto& move : appraisal.best) best.push_back(G::move_text(view, move));
    if (prospect(view) == Prospect::Choice) return;
    if (prospect(view) == Prospect::Pass) best.emplace_back("pass");
    analysis.value = appraisal.value;
    analysis.boards = appraisal.boards;
  }

  [[nodiscard]] Analysis decide(const Player<G>& player, std::size_t index, Random random) const {
    const auto& [view, history] = entries_[index];
    Contestant<G> contestant{
        .choose = player.choose,
        .turn = {.random = random, .game_id = index, .round = index, .limits = &terms_.limits}};
    try {
      const auto began = std::chrono::steady_clock::now();
      const Decision<G> decision = contestant.decide(view, history.start, history.moves);
      const auto time = std::chrono::steady_clock::now() - began;
      const std::string move = G::move_text(view, decision.move);
      G::parse_move(view, move);
      return {.move = move,
              .value = decision.value,
              .boards = decision.boards,
              .moves_found = decision.moves_found,
              .effort = contestant.turn.effort,
              .facts = G::facts(view, decision.move),
              .time = time};
    } catch (const std::exception&) {
      return {.forfeit = contestant.forfeit(view)};
    }
  }

  Terms terms_;
  std::vector<Entry> entries_;
};

}  // namespace roundrobin
