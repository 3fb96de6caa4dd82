#pragma once

#include <memory>
#include <stdexcept>
#include <utility>

#include "engine/core/board_game.hpp"
#include "strategies/textbook/players.hpp"
#include "strategies/textbook/problems.hpp"
#include "tournament/referee/live_game.hpp"
#include "tournament/referee/position_set.hpp"
#include "tournament/referee/referee.hpp"

namespace roundrobin {
namespace detail {

template <Game G>
class GameTypeOf final : public GameType {
 public:
  GameTypeOf(GameDefaults defaults, BotProtocol<G> bots)
      : GameType({.name = std::string(G::kName),
                  .help = std::string(G::kHelp),
                  .rules = G::rules(),
                  .has_openings = HasOpenings<G>,
                  .defaults = std::move(defaults),
                  .maker_type = typeid(PlayerMaker<G>),
                  .stores_pictures = requires { G::kStoresPictures; }}),
        bots_(bots) {}

  [[nodiscard]] Seat seats(const Options& rules) const override { return G::seats(rules); }

  [[nodiscard]] std::string deal(const Options& rules, Random random) const override {
    return G::deal(rules, random);
  }

  [[nodiscard]] Opening read_play(const Options& rules, std::string_view line) const override {
    if constexpr (requires { G::read_play(rules, line); }) return G::read_play(rules, line);
    if constexpr (requires { G::read_play(line); }) return G::read_play(line);
    return read_opening(rules, line);
  }

  [[nodiscard]] PlayProgress progress_within(const Options& rules, const Opening& play,
                                             Count most_plies) const override {
    PlayProgress made{.play = {.start = play.start}};
    G game(rules, play.start);
    for (std::string_view rest = play.moves; !rest.empty() && made.plies < most_plies; ++made.plies)
      game.play(game.read_move(rest), made.play.moves);
    made.is_over = game.is_over();
    if (made.is_over) made.outcome = game.outcome();
    return made;
  }

  [[nodiscard]] Opening read_opening(const Options& rules, std::string_view line) const override {
    if constexpr (HasOpenings<G>) return opening_from<G>(rules, line);
    throw std::logic_error("this game has no openings");
  }

  [[nodiscard]] std::vector<Opening> random_openings(const Options& rules, int plies,
                                                     std::size_t count,
                                                     Random random) const override {
    if constexpr (MakesOpenings<G>) return G::random_openings(plies, count, random);
    if constexpr (MakesOpenings<G, Options>) return G::random_openings(rules, plies, count, random);
    throw std::logic_error("this game has no openings");
  }

  void check_rules(const Options& rules) const override {
    if constexpr (requires { G::check_rules(rules); }) G::check_rules(rules);
  }

  // NOLINTNEXTLINE(modernize-use-nodiscard)
  std::vector<std::string> check_player(const Spec& player, const Options& rules) const override {
    player.check_plays<G>();
    if (const auto adapter = Adapter::in(player.options())) adapter->check_serves(G::kName, rules);
    if (about.defaults.check_player == nullptr) return {};
    return about.defaults.check_player(player, rules);
  }

  [[nodiscard]] std::unique_ptr<Referee> referee(const Terms& terms,
                                                 const std::vector<Spec>& players) const override {
    auto referee = std::make_unique<RefereeOf<G>>(terms);
    for (const Spec& each : players) referee->enter(each.name(), make_player<G>(each));
    return referee;
  }

  [[nodiscard]] std::unique_ptr<Positions> positions(const Terms& terms) const override {
    return std::make_unique<PositionSet<G>>(terms);
  }

  [[nodiscard]] std::unique_ptr<LiveGame> live_game(const Terms& terms,
                                                    const Opening& opening) const override {
    return std::make_unique<LiveGameOf<G>>(terms, opening);
  }

  [[nodiscard]] std::function<BotReply(const BotRequest&, Turn&)> bot_server(
      const Spec& player) const override {
    return [this, unused = player.make_player<G>()](const BotRequest& request, Turn& turn) {
      const typename G::View view = bots_.read(request);
      if constexpr (HasForcedTurns<G>) {
        if (G::prospect(view) != Prospect::Choice)
          throw InputError("the side to move has no move; ask only when it has");
      }
      const Decision<G> decision = Player<G>(unused).choose(view, turn);
      return BotReply{.move = G::move_text(view, decision.move),
                      .boards = decision.boards,
                      .value = decision.value};
    };
  }

  void replay(const Options& rules, const Opening& opening, const Record& stored,
              Record& replayed) const override {
    replayed.fixture = stored.fixture;
    Scoresheet<G> sheet(rules, opening.start, opening.moves, replayed);
    sheet.follow(stored, [](const typename G::Move& /*move*/) {});
    sheet.finish();
  }

  [[nodiscard]] std::vector<Frame> frames(const Options& rules, const Record& stored, Colour colour,
                                          Frames which) const override {
    Record replayed{.fixture = stored.fixture};
    Scoresheet<G> sheet(rules, stored.start, {}, replayed);
    const G& game = sheet.game();
    std::vector<Frame> frames(1);
    const auto picture = [&] { return which == Frames::States ? game.text() : game.draw(colour); };
    sheet.follow(stored, [&](const typename G::Move& move) {
      if (which == Frames::Last) return;
      frames.back().picture = picture();
      G after = game;
      std::string written;
      after.play(move, written);
      frames.push_back({.seat = game.to_move(), .move = written});
    });
    frames.back().picture = picture();
    return frames;
  }

 private:
  BotProtocol<G> bots_;
};

/// Outside programs and people, who play every game.
template <Game G>
void register_guests(BotProtocol<G> bots, Origin origin) {
  register_strategy(
      G::kName, declare_bot(),
      PlayerMaker<G>([=](const Options& options) { return bot_player<G>(options, bots); }), origin);
  // `play` moves for a person, so this player is only a name for records.
  register_strategy(G::kName, {.name = std::string(kHuman), .help = "a person, in `play`"},
                    PlayerMaker<G>([](const Options& /*options*/) -> Player<G> {
                      throw InputError("human can only be a player of `play`");
                    }),
                    origin);
}

/// Fills in what a searchable game has left open.
template <SearchableGame G>
void add_search_defaults(GameDefaults& defaults) {
  if (defaults.compared.empty()) defaults.compared = {"minimax", "alphabeta", "alphabeta-random"};
  if (defaults.adviser == GameDefaults().adviser) defaults.adviser = "alphabeta";
  if (defaults.solver.read == nullptr) defaults.solver.read = textbook::read_problem<G>;
  if (defaults.perft == nullptr) defaults.perft = textbook::subtrees<G>;
  if (HasOpenings<G> && HasRemainder<StateOf<G>> && defaults.solver.most_judged == 0)
    defaults.solver.most_judged = defaults.solver.within_an_hour;
}

}  // namespace detail

/// Whose searches a searchable game has.
enum class Searches : bool { Textbook, Own };

/// Define one constant of this type, and every command that takes `--game` knows the game. It
/// comes with `bot` and, if it is searchable, with `random`, the searches and a solver.
template <Game G, Searches Source = Searches::Textbook>
struct RegisterGame {
  explicit RegisterGame(GameDefaults defaults = {}, BotProtocol<G> bots = {}) {
    if constexpr (SearchableGame<G> && Source == Searches::Textbook) {
      textbook::register_players<G>();
      detail::add_search_defaults<G>(defaults);
    }
    detail::register_guests(bots, detail::Origin::BuiltIn);
    detail::register_game(std::make_unique<detail::GameTypeOf<G>>(std::move(defaults), bots));
  }
};

}  // namespace roundrobin
