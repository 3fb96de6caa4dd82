#include "tournament/python/players.hpp"

#include "engine/othello/othello.hpp"
#include "engine/rummikub/rummikub.hpp"
#include "strategies/textbook/evaluations.hpp"
#include "tournament/python/board.hpp"
#include "tournament/python/class_game.hpp"
#include "tournament/python/evaluator.hpp"
#include "tournament/referee/game_type.hpp"

namespace roundrobin::python {
namespace {

using OthelloVariant = BoardGame<othello::Variant>;

/// Calls `visit<G>()` for each game.
template <std::copy_constructible Visitor>
void for_each_game(Visitor visit) {
  visit.template operator()<othello::Othello>();
  visit.template operator()<OthelloVariant>();
  visit.template operator()<BoardGame<connect4::Board>>();
  visit.template operator()<BoardGame<kalah::Board>>();
  visit.template operator()<rummikub::Rummikub>();
  visit.template operator()<ClassGame>();
}

template <Searchable State>
nb::object shown(const State& state) {
  if constexpr (std::same_as<State, ClassState>) {
    return nb::borrow(state.object());
  } else {
    return nb::cast(Board{state});
  }
}

template <Game G>
nb::object shown_in(const typename G::View& view) {
  if constexpr (SearchableGame<G>) {
    return shown<StateOf<G>>(view);
  } else {
    return nb::cast(view, nb::rv_policy::copy);
  }
}

/// What a strategy returned: a move, or a move and its value.
struct Answer {
  explicit Answer(nb::handle returned) {
    const bool is_pair = nb::isinstance<nb::tuple>(returned) && nb::len(returned) == 2;
    const nb::object first = is_pair ? returned[0] : nb::borrow(returned);
    if (!nb::isinstance<nb::str>(first))
      blame(End::Illegal, "it returned " + described(returned) + "; return one of moves(), a str");
    move = text_of(first);
    if (!is_pair) return;
    const nb::object whole = watched([&] { return host("whole_value")(returned[1]); });
    if (!whole.is_none()) value = nb::cast<Score>(whole);
  }

  std::string move;
  std::optional<Score> value;
};

template <Game G>
nb::object ask(Function& function, const typename G::View& view, const Turn& turn) {
  if constexpr (std::same_as<G, ClassGame>) {
    nb::object returned;
    if (const auto name = view.changed_by([&] { returned = function(view.object(), turn); }))
      blame(End::Illegal, fmt::format("the state that it was given changed, in {}; neither a "
                                      "strategy nor after() may change a state",
                                      *name));
    return returned;
  } else {
    return function(shown_in<G>(view), turn);
  }
}

template <Game G>
Player<G> function_player(const Options& options) {
  return {.choose = [function = Function(options, Purpose::Strategy)](const typename G::View& view,
                                                                      Turn& turn) mutable {
    Decision<G> decision;
    Function::decide(turn, turn.random.next(), [&] {
      const Boards before = boards_made;
      const Answer answer(ask<G>(function, view, turn));
      decision.boards = boards_made - before;
      decision.value = answer.value;
      try {
        decision.move = G::parse_move(view, answer.move);
      } catch (const InputError& error) {
        blame(End::Illegal, error.what());
      }
    });
    return decision;
  }};
}

template <Searchable State>
textbook::Evaluate<State> python_evaluation(const Options& options) {
  if (options.has("convention") && options.text("convention") != "course")
    throw InputError("a Python evaluation needs convention=course; leave convention out");
  return [](const State& state) { return Evaluator::current().guess(shown(state)); };
}

template <SearchableGame G>
void register_evaluation() {
  const std::vector<Option> options = {code_option(Purpose::Evaluation)};
  textbook::Evaluations<StateOf<G>>::add(std::string(kPython), options,
                                         python_evaluation<StateOf<G>>);
  change_makers([](const Declaration& /*declared*/, std::any& maker) {
    const auto* const plain = std::any_cast<PlayerMaker<G>>(&maker);
    if (plain == nullptr) return;
    maker = PlayerMaker<G>([make = *plain](const Options& given) {
      const bool asks_python =
          given.has("eval") && (given.text("eval") == kPython || std::same_as<G, ClassGame>);
      return asks_python ? with_evaluator(make(given), Evaluator(given)) : make(given);
    });
  });
}

}  // namespace

void register_python_players() {
  // Othello's searches take the names of their evaluations from here.
  textbook::Evaluations<othello::Position>::add(std::string(kPython),
                                                {code_option(Purpose::Evaluation)}, nullptr);
  for_each_game([]<Game G>() {
    if constexpr (SearchableGame<G>) register_evaluation<G>();
    using roundrobin::detail::Origin;
    roundrobin::detail::register_strategy(
        G::kName,
        {.name = std::string(kPython),
         .help = "a Python function or class: give FILE.py",
         .options = {code_option(Purpose::Strategy)}},
        PlayerMaker<G>(function_player<G>),
        std::same_as<G, OthelloVariant> ? Origin::Variant : Origin::BuiltIn);
  });
}

nb::object board_at(const std::string& game, const std::vector<std::string>& rules,
                    const std::string& position) {
  const GameType& named = find_game(game);
  Options options(named.about.rules);
  for (const std::string& rule : rules) options.set(rule);
  const GameType& type = named.under(options);
  nb::object board;
  for_each_game([&]<Game G>() {
    if (type.about.maker_type != typeid(PlayerMaker<G>)) return;
    board = shown_in<G>(position.empty() ? G(options, type.deal(options, Random(1))).view()
                                         : G::read_view(options, position));
  });
  return board;
}

}  // namespace roundrobin::python
