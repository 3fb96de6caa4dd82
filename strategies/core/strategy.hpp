#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/code_path.hpp"
#include "engine/core/game.hpp"
#include "engine/core/stop.hpp"
#include "strategies/core/search_tree.hpp"
#include "strategies/core/turn.hpp"

namespace roundrobin {

/// A count of positions generated in a search.
using Boards = std::uint64_t;

template <Game G>
struct Decision {
  typename G::Move move{};
  /// Empty if unknown.
  std::optional<Boards> boards = 0;
  /// What the strategy thinks the move is worth, if it says.
  std::optional<Score> value{};
  /// How many moves it found to choose from, where finding them is the hard part.
  std::optional<std::uint64_t> moves_found{};
};

/// A strategy's full account of a position.
template <Game G>
struct Appraisal {
  /// Every move that it values most.
  std::vector<typename G::Move> best{};
  /// The value and its cost where there is no move to choose.
  std::optional<Score> value{};
  Boards boards = 0;
};

/// A strategy with its options settled. Each game plays its own copy, so a player may keep state
/// between its turns, and none outlives the game.
template <Game G>
struct Player {
  /// Asked only when there is a move.
  std::function<Decision<G>(const typename G::View&, Turn&)> choose;
  /// Optional, for `analyze`. May be asked about any position.
  std::function<Appraisal<G>(const typename G::View&)> appraise{};
  /// Optional, for `tree`: makes the same choice, and notes every step.
  std::function<Decision<G>(const typename G::View&, Turn&, SearchTree&)> trace{};
  /// Optional, for `compare`: the boards of the minimal tree that proves its value.
  std::function<Boards(const typename G::View&)> minimal_tree{};
};

/// Another name for a strategy with some options set, such as `diff3`.
struct Preset {
  std::string name;
  std::string options;
};

/// All that the program knows of a strategy.
struct Declaration {
  std::string name;
  std::string help;
  std::vector<Option> options{};
  std::vector<Preset> presets{};
  /// The instructions that it needs. Of several with one name, the best that can run is taken.
  CodePath path = CodePath::Scalar;
  /// Whether it cannot begin from a set-up position.
  bool needs_usual_start = false;
  /// What a game must be to have it, for those that are not.
  std::string needs{};
  /// Lets options imply others. `is_given` says whether a spec or its preset set one. Throws
  /// InputError if they do not go together.
  std::function<void(Options&, const std::function<bool(const std::string&)>& is_given)> settle{};
  /// Whether its moves are so quick, and share so little, that games may take turns on a thread.
  bool may_overlap = false;
};

template <Game G>
using PlayerMaker = std::function<Player<G>(const Options&)>;

namespace detail {

/// A strategy that comes with a game gives way to a user's own with the same name.
/// One for a game's variants borrows the declaration of its built-in namesake.
enum class Origin : std::uint8_t { BuiltIn, Own, Variant };

void register_strategy(std::string_view game, Declaration declaration, std::any maker,
                       Origin origin = Origin::Own);

template <Game G>
void register_for_variant(const std::string& name, PlayerMaker<G> make) {
  register_strategy(G::kName, {.name = name, .help = {}}, std::move(make), Origin::Variant);
}

/// Like RegisterStrategy, for a built-in one.
template <Game G>
struct RegisterBuiltIn {
  RegisterBuiltIn(Declaration declaration, PlayerMaker<G> make) {
    register_strategy(G::kName, std::move(declaration), std::move(make), Origin::BuiltIn);
  }
};

}  // namespace detail

/// Define one constant of this type, and the strategy is in `list`, `run` and all the rest.
template <Game G>
struct RegisterStrategy {
  RegisterStrategy(Declaration declaration, PlayerMaker<G> make) {
    detail::register_strategy(G::kName, std::move(declaration), std::move(make));
  }
};

}  // namespace roundrobin
