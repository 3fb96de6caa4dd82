#pragma once

// Our searches over a Python evaluation.

#include "tournament/python/guesses.hpp"
#include "tournament/python/user_code.hpp"

namespace roundrobin::python {

/// One seat's evaluation for one game. Needs no lock.
class Evaluator {
 public:
  /// Unless its `eval` is Python's, it serves a Python game's own `evaluate`.
  explicit Evaluator(const Options& searcher);

  /// That of the search under way on this thread.
  static Evaluator& current() { return *searching; }

  /// Does a search that asks this evaluation, and returns the boards that the evaluation made.
  Boards search(Turn& turn, const std::function<void()>& work);

  /// Only during a search.
  Score guess(nb::handle board);
  [[nodiscard]] Scale scale() const { return scale_; }

  /// A search's value as the user would know it, if it is known.
  [[nodiscard]] std::optional<Score> shown(std::optional<Score> value) const {
    const bool is_stand_in = scale_ == Scale::Real && std::abs(value.value_or(0)) != textbook::kWin;
    return is_stand_in ? std::nullopt : value;
  }

 private:
  static inline thread_local Evaluator* searching = nullptr;

  std::optional<Function> function_;
  Scale scale_ = Scale::Whole;
  std::uint64_t searches_ = 0;
  const Turn* turn_ = nullptr;
  Boards boards_ = 0;
};

/// The searcher, with all that it does done through its own copy of the evaluator.
template <Game G>
Player<G> with_evaluator(const Player<G>& plain, const Evaluator& unused) {
  using View = typename G::View;
  Player<G> player;
  player.choose = [choose = plain.choose, evaluator = unused](const View& view,
                                                              Turn& turn) mutable {
    Decision<G> decision;
    const Boards own = evaluator.search(turn, [&] { decision = choose(view, turn); });
    decision.boards = decision.boards.value_or(0) + own;
    decision.value = evaluator.shown(decision.value);
    return decision;
  };
  if (plain.appraise) {
    player.appraise = [unused, appraise = plain.appraise](const View& view) {
      Evaluator evaluator = unused;
      Appraisal<G> appraisal;
      Turn turn;
      evaluator.search(turn, [&] { appraisal = appraise(view); });
      appraisal.value = evaluator.shown(appraisal.value);
      return appraisal;
    };
  }
  if (plain.trace) {
    player.trace = [unused, trace = plain.trace](const View& view, Turn& turn, SearchTree& tree) {
      Evaluator evaluator = unused;
      Decision<G> decision;
      evaluator.search(turn, [&] {
        if (evaluator.scale() == Scale::Real)
          throw InputError("a tree needs whole values below 999999; round the evaluation's");
        decision = trace(view, turn, tree);
      });
      return decision;
    };
  }
  if (plain.minimal_tree) {
    player.minimal_tree = [unused, count = plain.minimal_tree](const View& view) {
      Boards boards = 0;
      Turn turn;
      Evaluator(unused).search(turn, [&] { boards = count(view); });
      return boards;
    };
  }
  return player;
}

}  // namespace roundrobin::python
