// What every registered game and strategy must do. A new one is covered by being linked in.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tournament/settings/config.hpp"
#include "tournament/settings/settings.hpp"
#include "tournament/store/line_reader.hpp"
#include "tournament/store/line_writer.hpp"

namespace roundrobin {
namespace {

/// A game's rules, or a strategy's options: the defaults, then each choice and limit in turn.
std::vector<std::string> variations(const std::vector<Option>& options, bool with_largest) {
  std::vector<std::string> all = {""};
  for (const Option& option : options) {
    if (option.kind == Option::Kind::Duration) continue;  // a time budget is not repeatable
    std::vector<std::string> values = {std::to_string(option.least)};
    if (with_largest) values.push_back(std::to_string(option.most));
    if (option.kind != Option::Kind::Integer)
      values = option.choices ? option.choices() : std::vector<std::string>();
    for (const std::string& value : values) {
      // These two need more than one word, and have tests of their own.
      if (value == "squares" || (option.name == "line" && value == "9")) continue;
      if (value != option.default_value()) all.push_back(option.name + '=' + value);
    }
  }
  return all;
}

struct Entry {
  std::string game;
  std::string rule;
  std::string spec;
};

std::vector<Entry> entries_of(const GameType& game) {
  const std::string& name = game.about.name;
  std::vector<Entry> entries;
  for (const std::string& rule : variations(game.about.rules, true)) {
    // Under other rules, the largest boards would make all the presets take minutes.
    const bool has_searches = game.about.defaults.perft != nullptr;
    const std::vector<std::string> some = {"random", "mtdf:depth=2", "mcts:playouts=2"};
    for (const std::string& spec :
         has_searches && !rule.empty() ? some : strategy_names(name, Which::Ready))
      entries.push_back({.game = name, .rule = rule, .spec = spec});
  }
  for (const Strategy* strategy : strategies_of(name)) {
    if (std::ranges::count(strategy_names(name, Which::Ready), strategy->declaration.name) == 0)
      continue;
    for (const std::string& option : variations(strategy->declaration.options, false)) {
      if (!option.empty())
        entries.push_back(
            {.game = name, .rule = "", .spec = strategy->declaration.name + ':' + option});
    }
  }
  return entries;
}

Config config_of(const Entry& entry) {
  Settings settings{.values = {{"game", entry.game}, {"games", "2"}}};
  if (!entry.rule.empty()) settings.add_rules(entry.rule);
  const Config rules = resolve_game(settings);
  settings.players = {{.name = "subject", .spec = entry.spec}};
  while (settings.players.size() < rules.seats()) {
    settings.players.push_back({.name = std::to_string(settings.players.size()),
                                .spec = rules.game->about.defaults.sparring});
  }
  return resolve(settings);
}

void expect_conforming(const Config& config, const Opening& opening, const Referee& referee,
                       const Record& record) {
  ASSERT_EQ(record.end(), End::Normal) << record.forfeits[0].cause;
  double points = 0;
  for (Seat seat = 0; seat < config.seats(); ++seat) points += record.points(seat);
  EXPECT_NEAR(points, static_cast<double>(config.seats()) / 2, 1e-9);

  // The stored line holds all that replaying needs, and the players would choose the same again.
  std::string line;
  Record read;
  Record replayed;
  LineWriter(config).write(record, line);
  LineReader(config).read(line, read);
  config.game->replay(config.rules, opening, read, replayed);
  EXPECT_EQ(
      std::tie(replayed.moves, replayed.final, replayed.score, replayed.places, replayed.turns),
      std::tie(record.moves, record.final, record.score, record.places, record.turns));
  const PerSeat<Audit> audits = referee.audit(opening, read, {});
  for (Seat seat = 0; seat < config.seats(); ++seat) {
    EXPECT_FALSE(audits[seat].first_difference);
    EXPECT_EQ(audits[seat].boards, record.boards[seat]);
  }
  EXPECT_EQ(config.game->frames(config.rules, read, Colour::Off, Frames::All).size(),
            1 + record.opening_plies + record.notes.size());
}

TEST(Conformance, EveryStrategyOfEveryGamePlaysLegalRepeatableGames) {
  ASSERT_GE(all_games().size(), 3);
  for (const GameType* game : all_games()) {
    for (const Entry& entry : entries_of(*game)) {
      SCOPED_TRACE(entry.game + ' ' + entry.rule + ' ' + entry.spec);
      const Config config = config_of(entry);
      const Schedule schedule = config.schedule();
      const auto referee = config.referee();
      Record record{.fixture = schedule.fixture(1)};
      referee->play(schedule.opening(0), {.with_notes = true}, record);
      expect_conforming(config, schedule.opening(0), *referee, record);
    }
  }
}

TEST(Conformance, NamesAreUniqueAndResolvedSpecsReadBack) {
  for (const GameType* game : all_games()) {
    const std::vector<std::string> names = strategy_names(game->about.name, Which::Ready);
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
    for (const std::string& name : names) {
      const std::string resolved = Spec(game->about.name, name).to_string();
      EXPECT_EQ(Spec(game->about.name, resolved).to_string(), resolved);
    }
  }
}

TEST(Conformance, EveryStrategyAnalysesSampledPositions) {
  for (const GameType* game : all_games()) {
    const auto positions = game->positions({.rules = Options(game->about.rules)});
    positions->add_sample(Spec(game->about.name, game->about.defaults.sparring), 5, Random(1),
                          Positions::Sampling::All);
    ASSERT_EQ(positions->size(), 5);
    for (const std::string& name : strategy_names(game->about.name, Which::Ready)) {
      const auto analyst =
          positions->analyst(Spec(game->about.name, name), Positions::Detail::BestMoves);
      for (std::size_t index = 0; index < positions->size(); ++index) {
        const Analysis analysis = analyst(index, Random(index));
        EXPECT_TRUE(analysis.move &&
                    (!analysis.best || std::ranges::count(*analysis.best, analysis.move) == 1))
            << name;
      }
    }
  }
}

}  // namespace
}  // namespace roundrobin
