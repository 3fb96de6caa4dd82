#include "tournament/commands/course.hpp"

#include <fmt/format.h>

#include <map>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/othello/othello.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/referee/referee.hpp"
#include "tournament/run/programs.hpp"

namespace roundrobin {
namespace {

using othello::Othello;
using Pairing = std::pair<PlayerId, PlayerId>;
/// The two games of a round, by the seat of the pairing's first player.
using RoundRecords = std::array<Record, 2>;

constexpr Round kRoundsAPair = 5;
constexpr int kOpeningPlies = 8;
constexpr PlayerId kStandardPlayers = 7;
constexpr PlayerId kRandomPlayer = 0;

/// The course's one generator, which serves the openings and the `random` player alike. Each game
/// therefore depends on that player's earlier ones, which is why `run` has nothing like it.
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
std::vector<Pairing> pairings(std::size_t players) {
  std::vector<Pairing> pairs;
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

/// A round can be played on any thread once its generator is known. That takes the earlier games of
/// `random`, in which alpha-beta can stand in for minimax: it makes the same moves far sooner.
class Course {
 public:
  Course(const Config& config, const CoursePlan& plan) : referee_(config) {
    const std::vector<Spec> field = config.specs();
    has_random_ = field[kRandomPlayer].strategy() == "random";
    for (const Spec& each : field) {
      Player<Othello> player = make_player<Othello>(each);
      if (has_random_ && &each == &field[kRandomPlayer]) {
        player.choose = [this](const othello::View& view, Turn& turn) {
          return Decision<Othello>{.move = generators_[turn.round].pick(view.legal)};
        };
      }
      referee_.enter(each.name(), std::move(player));
    }
    if (config.threads > 1) enter_stand_ins(field, plan.ties);
    pairings_ = pairings(field.size());
    generators_.resize((pairings_.size() * kRoundsAPair) + 1);
    for (const auto& [a, b] : pairings_)
      rows_.push_back({.a = {.name = field[a].name()}, .b = {.name = field[b].name()}});
  }
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;

  std::vector<CourseRow> play(unsigned threads) {
    const std::vector<Round> left = find_generators();
    Workers<RoundRecords>(left.size(), threads, [&](std::size_t job, RoundRecords& records) {
      play_round(left[job], pairing_of(left[job]), records);
    }).read_all([&](const RoundRecords& records) { add_round(records); });
    return rows_;
  }

 private:
  void enter_stand_ins(const std::vector<Spec>& field, const std::string& ties) {
    const std::vector<Spec> slow = standard_field({.search = "minimax", .ties = ties});
    const std::vector<Spec> quick = standard_field({.search = "alphabeta", .ties = ties});
    for (PlayerId id = kRandomPlayer + 1; id < kStandardPlayers; ++id) {
      if (field[id].to_string() != slow[id].to_string()) continue;
      stand_ins_.emplace(id, field.size() + stand_ins_.size());
      referee_.enter(field[id].name(), make_player<Othello>(quick[id]));
    }
  }

  /// Returns the rounds that it did not have to play.
  std::vector<Round> find_generators() {
    std::vector<Round> left;
    RoundRecords records;
    for (Round round = 0; round + 1 < generators_.size(); ++round) {
      const LegacyGenerator before = generators_[round];
      const auto [a, b] = pairing_of(round);
      if (!has_random_ || a != kRandomPlayer) {
        generators_[round].opening();
        left.push_back(round);
      } else if (stand_ins_.contains(b)) {
        play_round(round, {a, stand_ins_[b]}, records);
        left.push_back(round);
      } else {
        play_round(round, {a, b}, records);
        add_round(records);
      }
      generators_[round + 1] = std::exchange(generators_[round], before);
    }
    return left;
  }

  [[nodiscard]] Pairing pairing_of(Round round) const { return pairings_[round / kRoundsAPair]; }

  void play_round(Round round, Pairing pairing, RoundRecords& records) {
    const auto [a, b] = pairing;
    const Opening opening = generators_[round].opening();
    for (Seat seat_of_a = 0; seat_of_a < 2; ++seat_of_a) {
      Record& record = records[seat_of_a];
      record.fixture = {.id = (2 * round) + seat_of_a,
                        .round = round,
                        .players = {seat_of_a == 0 ? a : b, seat_of_a == 0 ? b : a}};
      referee_.play(opening, {}, record);
    }
  }

  void add_round(const RoundRecords& records) {
    for (Seat seat_of_a = 0; seat_of_a < 2; ++seat_of_a) {
      const Record& record = records[seat_of_a];
      add_game(record, seat_of_a, rows_[record.fixture.round / kRoundsAPair]);
    }
  }

  RefereeOf<Othello> referee_;
  bool has_random_ = false;
  std::map<PlayerId, PlayerId> stand_ins_;
  std::vector<Pairing> pairings_;
  /// By round.
  std::vector<LegacyGenerator> generators_;
  std::vector<CourseRow> rows_;
};

}  // namespace

std::vector<CourseRow> play_course(const CoursePlan& plan) {
  Config terms = resolve_game(plan.settings);
  terms.enter(standard_field(plan));
  terms.replace_players(Othello::kName, plan.replacements);
  terms.enter(resolve_specs(*terms.game, plan.settings));
  terms.check_names();
  // These may keep state between games, and the table must be repeatable.
  if (terms.has_programs() || terms.has_python()) terms.threads = 1;
  prepare_programs(terms, {});
  warn_of_machine(terms);
  plan.warn(terms.warnings);
  return Course(terms, plan).play(terms.threads);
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
