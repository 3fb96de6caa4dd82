#pragma once

// From a search to a player: its options, its ties and its clock.

#include "strategies/textbook/alphabeta.hpp"
#include "strategies/textbook/enhanced_player.hpp"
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

template <SearchableGame G, std::semiregular Playouts = PlainPlayouts<StateOf<G>>>
Player<G> mcts_player(const Options& options) {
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

/// Also for a position in which the seat to move must pass.
template <SearchableGame G>
Player<G> appraising_passes(Player<G> player) {
  if constexpr (HasPasses<StateOf<G>>) {
    if (!player.appraise) return player;
    player.appraise = [appraise = player.appraise](const typename G::View& view) {
      if (!view.must_pass()) return appraise(view);
      const Appraisal<G> passed = appraise({view.passed()});
      return Appraisal<G>{.value = -passed.value.value_or(0), .boards = passed.boards};
    };
  }
  return player;
}

/// Any of the depth-first searches. With no technique switched on, the plain ones are quicker.
template <SearchableGame G>
Player<G> searcher(const Knowledge<StateOf<G>>& game, const Techniques& use) {
  Player<G> player = EnhancedPlayer<G>(game, use).player();
  if (use.is_plain() && use.order == Order::None) {
    const Player<G> plain =
        use.method == Method::Minimax
            ? search_player<G>(Minimax<StateOf<G>>{game.evaluate}, use.depth, use.ties)
            : search_player<G>(AlphaBeta<StateOf<G>>{game.evaluate}, use.depth, use.ties);
    player.choose = plain.choose;
    player.appraise = plain.appraise;
  }
  return appraising_passes(player);
}

template <class State>
concept HasEvaluation = requires(State state) { state.evaluate(); };

/// The first `eval` is the position's own `evaluate` or, without one, 0 for every unfinished game.
template <Searchable State>
Evaluate<State> evaluation_in(const Options& options) {
  if (options.integer("eval") > 0) {
    return [guess = Evaluations<State>::make(options)](const State& state) {
      return checked_guess(guess(state));
    };
  }
  if constexpr (HasEvaluation<State>) {
    static_assert(
        requires(const State state) {
          { state.evaluate() } -> std::integral;
        }, "evaluate() must be const, and return a whole number");
    return [](const State& state) { return checked_guess(static_cast<Score>(state.evaluate())); };
  }
  return [](const State& /*state*/) { return 0; };
}

template <SearchableGame G>
SearchTerms search_terms() {
  using State = StateOf<G>;
  std::string eval = HasEvaluation<State> ? "default" : "none";
  if constexpr (requires { State::kEvaluation; }) eval = State::kEvaluation;
  SearchTerms terms{.eval = Evaluations<State>::option({eval}),
                    .can_have_table = key_function<G>() != nullptr};
  if constexpr (requires { State::kDepth; }) terms.usual_depth = State::kDepth;
  return terms;
}

/// The players that come with every game that can have them.
template <SearchableGame G>
void register_players() {
  const auto add = [](Declaration declared, PlayerMaker<G> make) {
    detail::RegisterBuiltIn<G>(
        std::move(declared), [make = std::move(make)](const Options& options) {
          Player<G> player = make(options);
          player.choose = [choose = player.choose](const typename G::View& view, Turn& turn) {
            return blaming_the_game([&] { return choose(view, turn); });
          };
          return player;
        });
  };
  add(declare_random(), random_player<G>);
  for (const Method method : kMethods) {
    add(declare_search(method, search_terms<G>()), [method](const Options& options) {
      return searcher<G>(knowledge_of<G>(evaluation_in<StateOf<G>>(options)),
                         Techniques::read(method, options));
    });
  }
  add(declare_mcts(), mcts_player<G>);
}

}  // namespace roundrobin::textbook
