// A built-in player as an engine of the NBoard protocol.

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
#include "engine/othello/files/ggf.hpp"
#include "engine/othello/notation.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/othello/champion/weights.hpp"
#include "strategies/othello/patterns/shapes.hpp"
#include "strategies/othello/protocols/protocols.hpp"
#include "strategies/othello/protocols/served_game.hpp"
#include "strategies/textbook/search.hpp"

namespace roundrobin::othello {
namespace {

/// A player's value in discs, if that is what it counts. A certain win is worth them all.
double in_discs(Score value, const Spec& player) {
  if (std::abs(value) >= textbook::kWin) return value > 0 ? kSquares : -kSquares;
  if (player.strategy() == "mcts") return value - 50;  // its chance of winning, in percent
  if (player.strategy() == "champion") return static_cast<double>(value) / kFineDisc;
  const Options& options = player.options();
  const bool has_patterns =
      player.strategy() == "expert" || (options.has("eval") && options.text("eval") == "pattern");
  return static_cast<double>(value) / (has_patterns ? kDisc : 1);
}

/// `greedy` values a move by the discs that it turns, which says nothing of the position.
bool values_positions(const Spec& player) { return player.strategy() != "greedy"; }

std::uint64_t depth_of(const Spec& player) { return player.depth().value_or(1); }

struct Hint {
  std::string move;
  /// For the side that makes it.
  double value = 0;
  std::string depth;
};

class NBoardEngine {
 public:
  NBoardEngine(const std::string& spec, Seed seed)
      : offered_(parse_spec(Othello::kName, spec)), spec_(offered_), random_(seed) {
    std::ignore = spec_.make_player<Othello>();  // so that it fails now, if at all
  }

  /// Throws InputError.
  std::string answer(std::string_view line) {
    const std::vector<std::string> words = command_words(line);
    if (words[0] == "nboard") return "set myname roundrobin\n";
    if (words[0] == "ping") return fmt::format("pong {}\n", words[1]);
    if (words[0] == "learn") return "learned\n";
    if (words[0] == "analyze") return "status roundrobin analyses one position at a time\n";
    if (words[0] == "go") return fmt::format("=== {}\n", best_move());
    if (words[0] == "hint") return hints(to_integer(words[1]).value_or(1)) + "status\n";
    if (words[0] == "move") play(words[1]);
    if (words[0] == "set" && words[1] == "depth") set_depth(words[2]);
    if (words[0] == "set" && words[1] == "game") {
      const GgfGame read = read_ggf(line);
      game_ = {read.filed.play, read.next_side};
      clocks_ = read.clocks;
    }
    return {};
  }

 private:
  /// A depth that the user chose for the player is the most that it may be told.
  void set_depth(const std::string& text) {
    const std::int64_t depth = parse_integer("the depth", text, 0, 1000);
    const Options::Setting* const own = offered_.options().with_role(Option::Role::Depth);
    if (own == nullptr) return;
    const bool is_chosen = offered_.depth() && (offered_.is_typed(own->option.name) ||
                                                offered_.is_preset(own->option.name));
    const std::int64_t most = is_chosen ? own->number : own->option.most;
    spec_ = offered_.with(Option::Role::Depth,
                          std::to_string(std::max(own->option.least, std::min(depth, most))));
  }

  void play(const std::string& move) {
    const bool is_pass = move.starts_with("pa");
    const Side side = is_pass ? game_.next() : game_.board().view().side;
    is_pass ? game_.pass(side) : game_.play(side, move.substr(0, move.find('/')));
    if (std::optional<GgfClock>& clock = clocks_[static_cast<std::size_t>(side)])
      clock->spend(move);
  }

  std::string best_move() {
    if (!game_.can_move(game_.next())) return "PA";
    std::optional<Limits::Clock> clock;
    if (const auto& own = clocks_[static_cast<std::size_t>(game_.next())])
      clock = {.game = own->left, .increment = own->increment};
    return to_text(game_.ask(spec_.make_player<Othello>(), Random(random_.next()), clock).move);
  }

  /// The player's own move first, and then the best of the others. The clock does not apply.
  [[nodiscard]] std::string hints(std::int64_t wanted) const {
    std::vector<Hint> all;
    if (game_.can_move(game_.next())) {
      const Decision<Othello> best = game_.ask(spec_.make_player<Othello>(), random_);
      for (const Square move : Squares(game_.board().view().legal)) {
        if (wanted > 1 && move != best.move) all.push_back(hint_for(to_text(move)));
      }
      std::ranges::stable_sort(all, std::greater(), &Hint::value);
      all.insert(all.begin(), hint_for(best));
    } else {
      all.push_back(appraise("PA", game_, spec_, 0));
    }
    std::string text;
    for (std::int64_t told = 0; const auto& [move, value, depth] : all) {
      if (told++ == std::max<std::int64_t>(1, wanted)) break;
      text += fmt::format("search {} {:.2f} 0 {}\n", move, value + 0.0, depth);
    }
    return text;
  }

  [[nodiscard]] Hint hint_for(const Decision<Othello>& best) const {
    const std::string move = to_text(best.move);
    if (!best.value || !values_positions(spec_) || after(move).board().is_over())
      return hint_for(move);
    return {.move = move,
            .value = in_discs(*best.value, spec_),
            .depth = std::to_string(depth_of(spec_))};
  }

  [[nodiscard]] ServedGame after(const std::string& move) const {
    ServedGame next = game_;
    next.play(game_.next(), move);
    return next;
  }

  /// By a search of what it leads to, which goes as deep in all as the player's own.
  [[nodiscard]] Hint hint_for(const std::string& move) const {
    const std::uint64_t depth = depth_of(spec_);
    return appraise(move, after(move),
                    depth > 1 ? spec_.with(Option::Role::Depth, std::to_string(depth - 1)) : spec_,
                    1);
  }

  /// A player that gives no values is taken to count discs.
  [[nodiscard]] Hint appraise(const std::string& move, const ServedGame& reached,
                              const Spec& player, std::uint64_t plies_made) const {
    const Othello& board = reached.board();
    const auto own = static_cast<std::size_t>(game_.next());
    if (board.is_over()) {
      const auto discs = official_score(board);
      return {
          .move = move, .value = static_cast<double>(discs[own] - discs[1 - own]), .depth = "100%"};
    }
    const std::optional<Score> value =
        values_positions(player) ? reached.ask(player.make_player<Othello>(), random_).value
                                 : std::nullopt;
    if (value) {
      return {.move = move,
              .value = in_discs(*value, player) * (reached.can_move(game_.next()) ? 1 : -1),
              .depth = std::to_string(depth_of(player) + plies_made)};
    }
    const PerSeat<Score> discs = board.outcome().score;
    return {.move = move, .value = static_cast<double>(discs[own] - discs[1 - own]), .depth = "1"};
  }

  Spec offered_;
  /// The same, at the depth that it was told.
  Spec spec_;
  Random random_;
  ServedGame game_;
  GgfClocks clocks_;
};

}  // namespace

Server nboard_server(const std::string& spec, Seed seed) {
  return [engine = NBoardEngine(spec, seed)](std::string_view line) mutable -> Reply {
    try {
      return {.text = engine.answer(line), .is_last = trim(line) == "quit"};
    } catch (const InputError& error) {
      return {.text = fmt::format("status {}\n", error.what())};
    }
  };
}

}  // namespace roundrobin::othello
