#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tournament/referee/game_type.hpp"
#include "tournament/referee/seated_player.hpp"

namespace roundrobin {

template <Game G>
class PositionSet final : public Positions {
 public:
  explicit PositionSet(Terms terms) : terms_(std::move(terms)) {}

  void add(std::string_view line) override {
    Entry entry{.view = G::read_view(terms_.rules, line)};
    if constexpr (HasOpenings<G>) {
      if (prospect(entry.view) == Prospect::Choice)
        entry.history = opening_from<G>(terms_.rules, line);
    }
    const Opening before = entries_.empty() ? Opening() : entries_.back().history;
    const bool goes_on = !before.moves.empty() && entry.history.start == before.start &&
                         entry.history.moves.starts_with(before.moves);
    append(std::move(entry), goes_on);
  }

  void add_sample(const Spec& player, std::size_t count, Random random,
                  Sampling sampling) override {
    // Few positions from each game, since neighbours are much alike.
    constexpr std::size_t kOneIn = 8;
    constexpr int kMostBarrenGames = 1000;
    const std::size_t wanted = size() + count;
    for (int barren = 0; size() < wanted; ++barren) {
      if (barren == kMostBarrenGames)
        throw InputError("these rules give no position to sample; give --positions FILE");
      const Player<G> sparring = player.make_player<G>();
      Opening history{.start = G::deal(terms_.rules, random)};
      Turn turn{.random = Random(random.next())};
      const std::size_t first = size();
      for (G game(terms_.rules, history.start); !game.is_over() && size() < wanted;) {
        const bool is_drawn = random.below(kOneIn) == 0;
        const Decision<G> decision = sparring.choose(game.view(), turn);
        if (is_drawn && (sampling == Sampling::All || decision.value > 0)) {
          append({.view = game.view(), .history = HasOpenings<G> ? history : Opening()},
                 size() > first);
          barren = 0;
        }
        game.play(decision.move, history.moves);
      }
    }
  }

  [[nodiscard]] Count game_of(std::size_t index) const override { return entries_[index].game; }
  [[nodiscard]] std::size_t size() const override { return entries_.size(); }
  [[nodiscard]] std::string text(std::size_t index) const override {
    return G::view_text(entries_[index].view);
  }

  [[nodiscard]] std::optional<Phase> phase(std::size_t index) const override {
    if constexpr (HasOpenings<G> && requires(const View view) { int{view.remaining()}; }) {
      const int whole = std::max(1, G(terms_.rules, "").view().remaining());
      return static_cast<Phase>(
          std::clamp(3 * (whole - entries_[index].view.remaining()) / whole, 0, 2));
    }
    return std::nullopt;
  }

  Analysis trace(const Spec& player, std::size_t index, Random random,
                 SearchTree& tree) const override {
    const View& view = entries_[index].view;
    const auto search = make_player<G>(player).trace;
    if (!search)
      throw InputError(player.name() +
                       " cannot show its search; give minimax, alphabeta, negascout or mtdf" +
                       (player.options().has("convention") ? ", with convention=course" : ""));
    if (prospect(view) != Prospect::Choice)
      throw InputError("the side to move has no move there; give a position in which it has one");
    Turn turn{.random = random, .rules = &terms_.rules};
    const Decision<G> decision = search(view, turn, tree);
    return {.move = G::move_text(view, decision.move),
            .value = decision.value,
            .boards = decision.boards,
            .effort = turn.effort};
  }

  [[nodiscard]] std::vector<Boards> minimal_trees(const Spec& player) const override {
    std::vector<Boards> sizes;
    if (const auto size_at = make_player<G>(player).minimal_tree) {
      for (const Entry& entry : entries_) sizes.push_back(size_at(entry.view));
    }
    return sizes;
  }

  [[nodiscard]] Analyst analyst(const Spec& player, Detail detail) const override {
    check_takes_positions(player);
    return [this, detail, made = make_player<G>(player), name = player.to_string()](
               std::size_t index, Random random) {
      prepare_thread_for_crashes();
      const View& view = entries_[index].view;
      const Prospect ahead = prospect(view);
      Analysis analysis =
          ahead == Prospect::Choice ? decide(name, made, index, random) : Analysis{.boards = 0};
      if (ahead == Prospect::Pass) analysis.move = "pass";
      if (made.appraise && (ahead != Prospect::Choice || detail == Detail::BestMoves)) {
        const Deciding deciding(name, kOccasion, index, &view, SeatedPlayer<G>::describe);
        try {
          appraise(made, view, analysis);
        } catch (...) {
          analysis = {.forfeit = SeatedPlayer<G>{.name = name}.forfeit(view)};
        }
      }
      return analysis;
    };
  }

 private:
  using View = typename G::View;

  struct Entry {
    View view;
    Opening history{};
    Count game = 0;
  };

  static constexpr const char* kOccasion = "position";

  void append(Entry entry, bool is_of_last_game) {
    if (!entries_.empty()) entry.game = entries_.back().game + Count{!is_of_last_game};
    entries_.push_back(std::move(entry));
  }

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

  [[nodiscard]] Analysis decide(std::string_view name, const Player<G>& player, std::size_t index,
                                Random random) const {
    const auto& [view, history, game] = entries_[index];
    SeatedPlayer<G> seated_player{.name = name,
                                  .choose = player.choose,
                                  .turn = {.random = random,
                                           .game_id = index,
                                           .round = index,
                                           .limits = &terms_.limits,
                                           .rules = &terms_.rules},
                                  .occasion = kOccasion};
    try {
      Stopwatch stopwatch;
      stopwatch.start();
      const Decision<G> decision = seated_player.decide(view, history.start, history.moves);
      const MoveCost took = stopwatch.stop();
      const std::string move = G::move_text(view, decision.move);
      G::parse_move(view, move);
      return {.move = move,
              .value = decision.value,
              .boards = decision.boards,
              .moves_found = decision.moves_found,
              .effort = seated_player.turn.effort,
              .facts = G::facts(view, decision.move),
              .cost = seated_player.cost(took),
              .log = seated_player.turn.session ? seated_player.turn.session->log() : ""};
    } catch (...) {
      Forfeit forfeit = seated_player.forfeit(view);
      if (forfeit.end == End::Resign) return {.move = "resign"};
      return {.forfeit = std::move(forfeit)};
    }
  }

  Terms terms_;
  std::vector<Entry> entries_;
};

}  // namespace roundrobin
