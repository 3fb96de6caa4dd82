#pragma once

// From a search to a player: its options, its ties and its clock.

#include "strategies/core/time_keeper.hpp"
#include "strategies/textbook/alphabeta.hpp"
#include "strategies/textbook/declarations.hpp"
#include "strategies/textbook/evaluations.hpp"
#include "strategies/textbook/mcts.hpp"
#include "strategies/textbook/minimax.hpp"

namespace roundrobin::textbook {

template <Searchable State>
std::vector<typename State::Move> list_moves(const State& state) {
  const auto moves = state.moves();
  std::vector<typename State::Move> list;
  list.reserve(moves.size());
  for (const auto& move : moves) list.push_back(move);
  return list;
}

template <SearchableGame G>
Player<G> random_player(const Options& /*options*/) {
  return {
      .choose =
          [](const StateOf<G>& state, Turn& turn) {
            const auto moves = state.moves();
            return Decision<G>{.move = moves[turn.random.below(moves.size())]};
          },
      .appraise = [](const StateOf<G>& state) { return Appraisal<G>{.best = list_moves(state)}; }};
}

/// A player that starts each decision from a copy of this search, such as Minimax or AlphaBeta.
template <SearchableGame G, std::copyable Search>
Player<G> search_player(const Search& unused, Depth depth, Ties ties) {
  const auto choose = [=](const StateOf<G>& state, Turn& turn) {
    auto moves = list_moves(state);
    // The first best of a shuffled list is uniform over the best, and costs no extra search.
    if (ties == Ties::Random) turn.random.shuffle(moves);
    Search search = unused;
    const auto [move, value] = search.best_move(state, moves, depth);
    turn.effort = search.work;
    return Decision<G>{.move = move, .boards = search.work.boards, .value = value};
  };
  const auto appraise = [=](const StateOf<G>& state) {
    Search search = unused;
    Appraisal<G> appraisal{.value = search.value(state, depth)};
    appraisal.boards = search.work.boards;
    for (const auto& move : state.moves()) {
      if (search.best_move(state, std::array{move}, depth).value == appraisal.value)
        appraisal.best.push_back(move);
    }
    return appraisal;
  };
  return {.choose = choose, .appraise = appraise};
}

/// `moves_left` guesses how many more moves the seat will make, to share out a clock.
template <SearchableGame G, std::semiregular Playouts = PlainPlayouts<StateOf<G>>>
Player<G> mcts_player(const Options& options, int (*moves_left)(const StateOf<G>&)) {
  const auto time = options.duration("time");
  const auto playouts = static_cast<std::size_t>(
      options.given("playouts").value_or(time ? kMostPlayouts : kUsualPlayouts));
  return {.choose = [=, keeper = TimeKeeper(time)](const StateOf<G>& state, Turn& turn) mutable {
    const bool is_timed = keeper.start(turn, moves_left(state));
    // On a time budget, `playouts` is far more than will be made.
    Mcts<StateOf<G>, Playouts> tree(state, std::min<std::size_t>(playouts, kUsualPlayouts));
    std::size_t left = playouts;
    do {
      throw_if_stopped();
      const std::size_t count = std::min(left, Playouts::kAtOnce);
      tree.grow(count, turn.random);
      left -= count;
    } while (left > 0 && (!is_timed || keeper.has_time()));
    keeper.stop(turn);
    const auto [move, value] = tree.best_move();
    return Decision<G>{.move = move, .boards = tree.boards, .value = value};
  }};
}

template <class State>
concept HasEvaluation = requires(State state) { state.evaluate(); };

/// The first `eval` is the position's own `evaluate` or, without one, 0 for every unfinished game.
template <Searchable State>
Evaluate<State> evaluation_in(const Options& options) {
  Evaluate<State> guess = [](const State& /*state*/) { return 0; };
  if constexpr (HasEvaluation<State>) {
    static_assert(
        requires(const State state) {
          { state.evaluate() } -> std::integral;
        }, "evaluate() must be const, and return a whole number");
    guess = [](const State& state) { return static_cast<Score>(state.evaluate()); };
  }
  if (options.integer("eval") > 0) guess = Evaluations<State>::make(options);
  return [guess](const State& state) {
    const Score value = guess(state);
    if (value == below_a_win(value)) return value;
    throw RunFailure("an evaluation gave " + std::to_string(value) +
                     "; keep it from -999999 to 999999");
  };
}

template <SearchableGame G, template <Searchable> class Search>
Player<G> search_player_from(const Options& options) {
  return search_player<G>(Search<StateOf<G>>{.evaluate = evaluation_in<StateOf<G>>(options)},
                          static_cast<Depth>(options.integer("depth")),
                          options.choice<Ties>("ties"));
}

/// The players that come with every game that can have them.
template <SearchableGame G>
void register_players() {
  using State = StateOf<G>;
  const Option eval = Evaluations<State>::option({HasEvaluation<State> ? "default" : "none"});
  Depth depth = kUsualDepth;
  if constexpr (requires { State::kDepth; }) depth = State::kDepth;
  const auto add = [](Declaration declared, PlayerMaker<G> make) {
    detail::register_for_every_game<G>(
        std::move(declared), [make = std::move(make)](const Options& options) {
          const Player<G> player = make(options);
          return Player<G>{[choose = player.choose](const typename G::View& view, Turn& turn) {
                             return blaming_the_game([&] { return choose(view, turn); });
                           },
                           player.appraise};
        });
  };
  add(declare_random(), random_player<G>);
  add(declare_minimax(eval, depth), search_player_from<G, Minimax>);
  add(declare_alphabeta(eval, depth), search_player_from<G, AlphaBeta>);
  add(declare_mcts(), [](const Options& options) {
    return mcts_player<G>(options, [](const State& /*state*/) { return 20; });
  });
}

}  // namespace roundrobin::textbook
