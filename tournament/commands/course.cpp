#include "tournament/commands/course.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/othello/othello.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/referee/referee.hpp"
#include "tournament/run/programs.hpp"

namespace roundrobin {
namespace {

using othello::Othello;

constexpr Round kRoundsAPair = 5;
constexpr int kOpeningPlies = 8;
constexpr PlayerId kStandardPlayers = 7;
constexpr PlayerId kRandomPlayer = 0;

/// The course's one generator, which serves the openings and the `random` player alike. Each game
/// therefore depends on all before it, which is why `run` has nothing like it.
class LegacyGenerator {
 public:
  othello::Square pick(othello::Bitboard moves) {
    state_ = (state_ * 1103515245U) + 12345U;
    const auto choices = static_cast<std::uint32_t>(std::popcount(moves));
    for (std::uint32_t skipped = ((state_ >> 16) & 32767) % choices; skipped > 0; --skipped)
      moves &= moves - 1;
    return othello::first_square(moves);
  }

  /// Drawn again from the start as soon as the next player has no move.
  Opening opening() {
    Othello game;
    Opening drawn;
    for (int ply = 0; ply < kOpeningPlies; ++ply) {
      const Seat mover = game.to_move();
      game.play(pick(game.view().legal), drawn.moves);
      if (game.to_move() == mover) return opening();
    }
    return drawn;
  }

 private:
  std::uint32_t state_ = 1;
};

std::vector<Spec> standard_field(const CoursePlan& plan) {
  const std::vector<std::string> searches = {"minimax", "alphabeta"};
  const std::vector<std::string> tie_rules = {"first", "random"};
  const std::string& search = searches[choose_name("--search", plan.search, searches)];
  const std::string& ties = tie_rules[choose_name("--ties", plan.ties, tie_rules)];
  std::vector<Spec> field = {parse_spec(Othello::kName, "random")};
  for (const auto& [prefix, evaluation] :
       {std::pair("diff", "discs"), std::pair("wdiff", "weighted")}) {
    for (const int depth : {1, 3, 5}) {
      field.push_back(
          parse_spec(Othello::kName, fmt::format("{0}{1}={2}:depth={1},eval={3},ties={4}", prefix,
                                                 depth, search, evaluation, ties)));
    }
  }
  return field;
}

/// The standard 21 first, so that further players leave them as they are.
std::vector<std::pair<PlayerId, PlayerId>> pairings(std::size_t players) {
  std::vector<std::pair<PlayerId, PlayerId>> pairs;
  for (const bool standard : {true, false}) {
    for (PlayerId a = 0; a < players; ++a) {
      for (PlayerId b = a + 1; b < players; ++b) {
        if ((b < kStandardPlayers) == standard) pairs.emplace_back(a, b);
      }
    }
  }
  return pairs;
}

void add_game(const Record& record, Seat seat_of_a, CourseRow& row) {
  const auto side_at = [&](Seat seat) -> CourseSide& { return seat == seat_of_a ? row.a : row.b; };
  for (Seat seat = 0; seat < 2; ++seat) {
    if (record.points(seat) == 1) ++side_at(seat).wins;
    record.add_boards_to(side_at(seat).boards, seat);
  }
  for (const Forfeit& forfeit : record.forfeits) {
    row.forfeits.push_back(
        fmt::format("{} forfeited a game: {}", side_at(forfeit.seat).name, forfeit.cause));
  }
}

}  // namespace

std::vector<CourseRow> play_course(const CoursePlan& plan) {
  Config terms = resolve_game(plan.settings);
  terms.enter(standard_field(plan));
  terms.replace_players(Othello::kName, plan.replacements);
  terms.enter(resolve_specs(*terms.game, plan.settings));
  terms.check_names();
  terms.threads = 1;
  prepare_programs(terms, {});
  plan.warn(terms.warnings);
  const std::vector<Spec> field = terms.specs();
  LegacyGenerator generator;
  RefereeOf<Othello> referee(terms);
  for (PlayerId id = 0; id < field.size(); ++id) {
    Player<Othello> player = make_player<Othello>(field[id]);
    if (id == kRandomPlayer && field[id].strategy() == "random") {
      player.choose = [&generator](const othello::View& view, Turn& /*turn*/) {
        return Decision<Othello>{.move = generator.pick(view.legal)};
      };
    }
    referee.enter(field[id].name(), std::move(player));
  }

  std::vector<CourseRow> rows;
  Record record;
  Round round = 0;
  for (const auto& [a, b] : pairings(field.size())) {
    CourseRow& row = rows.emplace_back(
        CourseRow{.a = {.name = field[a].name()}, .b = {.name = field[b].name()}});
    for (const Round end = round + kRoundsAPair; round < end; ++round) {
      const Opening opening = generator.opening();
      for (Seat seat_of_a = 0; seat_of_a < 2; ++seat_of_a) {
        record.fixture = {.id = (2 * round) + seat_of_a,
                          .round = round,
                          .players = {seat_of_a == 0 ? a : b, seat_of_a == 0 ? b : a}};
        referee.play(opening, {}, record);
        add_game(record, seat_of_a, row);
      }
    }
  }
  return rows;
}

std::string report_course(const std::vector<CourseRow>& rows, const Style& style) {
  Table table{.key = "pairs",
              .columns = {{"a", "player", Align::Left},
                          {"a_wins", "wins"},
                          {"a_boards", "boards"},
                          {"b", "against", Align::Left},
                          {"b_wins", "wins"},
                          {"b_boards", "boards"}}};
  std::string lines;
  for (const auto& [a, b, forfeits] : rows) {
    const auto& cells = table.rows.emplace_back(
        std::vector{text_cell(a.name), count_cell(a.wins), count_cell(a.boards), text_cell(b.name),
                    count_cell(b.wins), count_cell(b.boards)});
    lines += fmt::format("{} wins={} boards={} || {} wins={} boards={}\n", a.name, a.wins,
                         cells[2].text, b.name, b.wins, cells[5].text);
  }
  return style.format == Format::Table ? lines : render({.blocks = {table}}, style);
}

}  // namespace roundrobin
