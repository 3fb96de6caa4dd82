#include "tournament/referee/pictured_game.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

/// Of the kind that its value has, so that it is stored again as it was.
Option rule_like(std::string_view assignment) {
  const std::string name(assignment.substr(0, assignment.find('=')));
  const std::string_view value = assignment.substr(std::min(name.size() + 1, assignment.size()));
  if (const auto whole = to_integer(value))
    return Option::integer(name, "", *whole, *whole, *whole);
  if (const auto real = to_number(value)) return Option::real(name, "", *real, *real, *real);
  return value == "true" || value == "false" ? Option::flag(name, "") : Option::text(name, "");
}

std::vector<Option> rules_like(std::string_view assignments) {
  std::vector<Option> rules;
  for (const std::string_view each : split(assignments, ',')) rules.push_back(rule_like(each));
  return rules;
}

std::vector<std::string_view> moves_of(const Record& stored) {
  std::vector<std::string_view> moves = split(stored.moves, ' ');
  std::erase(moves, "");
  if (stored.movers.size() != moves.size() || stored.pictures.size() != moves.size() + 1)
    throw InputError("it does not have a mover and a picture for each move");
  return moves;
}

class PicturedGame final : public GameType {
 public:
  PicturedGame(const std::string& name, std::string_view rules, GameOutline outline)
      : GameType({.name = name,
                  .help = {},
                  .rules = rules_like(rules),
                  .has_openings = true,
                  .defaults = {},
                  .maker_type = typeid(void),
                  .stores_pictures = true}),
        outline_(std::move(outline)) {}

  [[nodiscard]] std::string title(const Options& /*rules*/) const override {
    return outline_.title;
  }
  [[nodiscard]] Seat seats(const Options& /*rules*/) const override { return 2; }
  [[nodiscard]] std::string deal(const Options& /*rules*/, Random /*random*/) const override {
    return {};
  }
  void check_rules(const Options& /*rules*/) const override {}

  [[nodiscard]] Opening read_opening(const Options& /*rules*/,
                                     std::string_view line) const override {
    return {.moves = std::string(line)};
  }

  [[nodiscard]] std::vector<Opening> random_openings(const Options& /*rules*/, int /*plies*/,
                                                     std::size_t count,
                                                     Random /*random*/) const override {
    std::vector<Opening> openings(std::min(count, outline_.openings.size()));
    for (std::size_t at = 0; at < openings.size(); ++at) openings[at].moves = outline_.openings[at];
    return openings;
  }

  void replay(const Options& /*rules*/, const Opening& /*opening*/, const Record& stored,
              Record& replayed) const override {
    const std::size_t plies = moves_of(stored).size();
    replayed = stored;
    replayed.turns = {};
    for (std::size_t ply = stored.opening_plies; ply < plies; ++ply)
      ++replayed.turns[stored.movers[ply]];
  }

  [[nodiscard]] std::vector<Frame> frames(const Options& /*rules*/, const Record& stored,
                                          Colour /*colour*/, Frames which) const override {
    const std::vector<std::string_view> moves = moves_of(stored);
    std::vector<Frame> frames(stored.pictures.size());
    for (std::size_t ply = 0; ply < frames.size(); ++ply) {
      if (ply > 0)
        frames[ply] = {.seat = stored.movers[ply - 1], .move = std::string(moves[ply - 1])};
      frames[ply].picture = stored.pictures[ply].empty()
                                ? "(too long a game to store every picture)\n"
                                : stored.pictures[ply];
    }
    return which == Frames::Last ? std::vector{frames.back()} : frames;
  }

  // The rest needs the rules.

  [[nodiscard]] Opening read_play(const Options& /*rules*/,
                                  std::string_view /*line*/) const override {
    refuse();
  }
  [[nodiscard]] PlayProgress progress_within(const Options& /*rules*/, const Opening& /*play*/,
                                             Count /*most_plies*/) const override {
    refuse();
  }
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  std::vector<std::string> check_player(const Spec& /*player*/,
                                        const Options& /*rules*/) const override {
    refuse();
  }
  [[nodiscard]] std::unique_ptr<Referee> referee(
      const Terms& /*terms*/, const std::vector<Spec>& /*players*/) const override {
    refuse();
  }
  [[nodiscard]] std::unique_ptr<Positions> positions(const Terms& /*terms*/) const override {
    refuse();
  }
  [[nodiscard]] std::unique_ptr<LiveGame> live_game(const Terms& /*terms*/,
                                                    const Opening& /*opening*/) const override {
    refuse();
  }
  [[nodiscard]] std::function<BotReply(const BotRequest&, Turn&)> bot_server(
      const Spec& /*player*/) const override {
    refuse();
  }

 private:
  [[noreturn]] void refuse() const {
    throw InputError("a folder does not hold the rules of " + outline_.title + "; give the game");
  }

  GameOutline outline_;
};

}  // namespace

std::shared_ptr<const GameType> pictured_game(const std::string& name, std::string_view rules,
                                              GameOutline outline) {
  return std::make_shared<PicturedGame>(name, rules, std::move(outline));
}

}  // namespace roundrobin
