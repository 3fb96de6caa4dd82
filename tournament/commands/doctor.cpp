#include "tournament/commands/doctor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/excerpt.hpp"
#include "engine/core/text.hpp"
#include "tournament/commands/own_games.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/game_report.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kGradedPositions = 200;
constexpr std::size_t kTiedPositions = 25;
constexpr std::size_t kDrawsForEachTie = 8;

/// Stops at the first failure: more would only repeat it, and a hang is slow.
void try_positions(const Config& config, std::vector<Diagnosis>& diagnoses) {
  const std::vector<TestPosition>& trials = config.game->about.defaults.trials;
  const auto positions = config.game->positions(config);
  for (const TestPosition& trial : trials) positions->add(trial.position);
  positions->add_sample(Spec(config.game->about.name, config.game->about.defaults.sparring), 10,
                        Random(config.seed), Positions::Sampling::All);
  const auto analyst = positions->analyst(config.specs()[0], Positions::Detail::Decision);
  std::string log;
  for (std::size_t index = 0; index < positions->size(); ++index) {
    const std::string check =
        index < trials.size() ? trials[index].what : "ten positions from play";
    const Analysis answer = analyst(index, Random(config.seed).fork(index));
    if (answer.forfeit) {
      diagnoses.push_back(Diagnosis::of_forfeit(check, *answer.forfeit));
      return;
    }
    log += answer.log;
    if (index < trials.size())
      diagnoses.push_back({.check = check,
                           .detail = "answered " + answer.move.value_or(""),
                           .log = std::exchange(log, {})});
  }
  diagnoses.push_back({.check = "ten positions from play", .detail = "all legal", .log = log});
}

/// What the game says a move is worth, such as the tiles placed; or else what the player says.
std::optional<std::int64_t> worth(const Analysis& analysis) {
  const auto* const counted =
      analysis.facts.empty() ? nullptr : std::get_if<std::int64_t>(&analysis.facts[0].value);
  return counted != nullptr ? std::optional(*counted) : std::optional<std::int64_t>(analysis.value);
}

/// Counts the answers that are wrong in one way, and keeps the first.
struct Mistakes {
  Count count = 0;
  Count asked = 0;
  std::string first{};

  void note(bool is_wrong, const std::string& account) {
    ++asked;
    if (is_wrong && count++ == 0) first = account;
  }

  [[nodiscard]] Diagnosis diagnosis(std::string check, std::string_view advice) const {
    if (asked == 0)
      return {.check = std::move(check), .detail = "not compared: one side does not report them"};
    if (count == 0)
      return {.check = std::move(check), .detail = fmt::format("all {} agree", asked)};
    return {
        .check = std::move(check),
        .passed = false,
        .detail = fmt::format("{} of {} are wrong.{} The first: {}", count, asked, advice, first)};
  }
};

class Grader {
 public:
  Grader(const Config& config, const Spec& reference)
      : positions_(config.game->positions(config)), random_(Random(config.seed).fork("grading")) {
    positions_->add_sample(Spec(config.game->about.name, config.game->about.defaults.sparring),
                           kGradedPositions, random_, Positions::Sampling::All);
    subject_ = positions_->analyst(config.specs()[0], Positions::Detail::Decision);
    reference_ = positions_->analyst(reference, Positions::Detail::BestMoves);
  }

  /// On moves that it has made, and cannot be asked for again.
  Grader(const Config& config, const Spec& reference, const std::vector<OwnMove>& moves)
      : positions_(config.game->positions(config)),
        random_(Random(config.seed).fork("grading")),
        can_ask_again_(false) {
    for (const OwnMove& each : moves) positions_->add(each.position);
    subject_ = [moves](std::size_t index, Random /*random*/) {
      return Analysis{.move = moves[index].move};
    };
    reference_ = positions_->analyst(reference, Positions::Detail::BestMoves);
  }

  void grade(std::vector<Diagnosis>& diagnoses) {
    for (std::size_t index = 0; index < positions_->size() && !forfeit_ && !reference_forfeit_;
         ++index)
      grade_position(index);
    if (reference_forfeit_) {
      diagnoses.push_back(Diagnosis::of_forfeit("the reference's own move", *reference_forfeit_));
      diagnoses.back().is_references_fault = true;
      return;
    }
    if (forfeit_) {
      diagnoses.push_back(Diagnosis::of_forfeit("graded positions", *forfeit_));
      return;
    }
    if (values_.asked + moves_.asked == 0) {
      diagnoses.push_back(
          {.check = "grading",
           .passed = false,
           .detail = "nothing could be compared; use a reference that gives its best moves",
           .is_references_fault = !has_standard_});
      return;
    }
    diagnoses.push_back(values_.diagnosis("values", ""));
    diagnoses.push_back(
        moves_.diagnosis("moves from the best set",
                         varies_ ? " The usual cause is taking a pruned move's bound for a tie; "
                                   "shuffle the moves and keep the first that is strictly best."
                                 : ""));
    diagnoses.push_back(
        {.check = "boards",
         .detail = boards_ && reference_boards_ > 0U
                       ? fmt::format("{}, which is {} of the reference's", with_commas(*boards_),
                                     percent(static_cast<double>(*boards_) /
                                             static_cast<double>(reference_boards_.value_or(1))))
                       : "not compared: one side does not count them"});
    diagnoses.push_back(diagnose_ties());
  }

 private:
  void grade_position(std::size_t index) {
    const Analysis expected = reference_(index, Random(random_.next()));
    reference_forfeit_ = expected.forfeit;
    has_standard_ |= expected.best || worth(expected);
    const Analysis first = ask(index, expected);
    add_boards(boards_, first.boards);
    add_boards(reference_boards_, expected.boards);
    if (!can_ask_again_ || !expected.best || expected.best->size() < 2 ||
        tied_positions_++ >= kTiedPositions)
      return;

    std::map<std::string, double> counts;
    for (std::size_t draw = 0; draw < kDrawsForEachTie * expected.best->size() && !forfeit_;
         ++draw) {
      ++counts[ask(index, expected).move.value_or("")];
      reference_varies_ =
          reference_varies_ || reference_(index, Random(random_.next())).move != expected.move;
    }
    varies_ |= counts.size() > 1;
    for (const std::string& move : *expected.best)
      chi_square_ += std::pow(counts[move] - kDrawsForEachTie, 2) / kDrawsForEachTie;
    freedom_ += static_cast<double>(expected.best->size() - 1);
  }

  Analysis ask(std::size_t index, const Analysis& expected) {
    Analysis answer = subject_(index, Random(random_.next()));
    if (answer.forfeit) forfeit_ = answer.forfeit;
    const std::string position = positions_->text(index);
    if (const auto own = worth(answer), right = worth(expected); own && right) {
      values_.note(own != right,
                   fmt::format("{} where the reference has {}, in {}", *own, *right, position));
    }
    if (answer.move && expected.best) {
      moves_.note(std::ranges::count(*expected.best, *answer.move) == 0,
                  fmt::format("{} where the best are {}, in {}", *answer.move,
                              join(*expected.best, " "), position));
    }
    return answer;
  }

  [[nodiscard]] Diagnosis diagnose_ties() const {
    const std::string check = "ties";
    if (!can_ask_again_) return {.check = check, .detail = "not tried: it keeps its own board"};
    if (freedom_ == 0) return {.check = check, .detail = "none occurred"};
    if (!varies_)
      return {.check = check,
              .passed = !reference_varies_,
              .detail = reference_varies_
                            ? "always the same move, where the reference's ties are random"
                            : "always the same move"};
    // The point of p = 0.001, by Wilson and Hilferty's approximation.
    const double limit =
        freedom_ * std::pow(1 - (2 / (9 * freedom_)) + (3.09 * std::sqrt(2 / (9 * freedom_))), 3);
    return {
        .check = check,
        .passed = chi_square_ <= limit,
        .detail = fmt::format("random and {}uniform: chi-square {:.0f} on {} degrees of freedom",
                              chi_square_ <= limit ? "" : "not ", chi_square_, freedom_)};
  }

  std::unique_ptr<Positions> positions_;
  Random random_;
  bool can_ask_again_ = true;
  Positions::Analyst subject_;
  Positions::Analyst reference_;
  std::optional<Forfeit> forfeit_;
  std::optional<Forfeit> reference_forfeit_;
  /// Whether the reference has given anything to compare with.
  bool has_standard_ = false;
  Mistakes values_;
  Mistakes moves_;
  std::optional<Boards> boards_ = 0;
  std::optional<Boards> reference_boards_ = 0;
  std::size_t tied_positions_ = 0;
  bool varies_ = false;
  bool reference_varies_ = false;
  double chi_square_ = 0;
  double freedom_ = 0;
};

}  // namespace

Diagnosis Diagnosis::of_forfeit(std::string check, const Forfeit& forfeit) {
  return {.check = std::move(check),
          .passed = false,
          .detail = fmt::format("{}: {}. The position was {}", name_of(forfeit.end), forfeit.cause,
                                forfeit.position),
          .log = forfeit.details.log};
}

std::vector<Diagnosis> examine(const Config& config, const std::optional<Spec>& reference) {
  std::vector<Diagnosis> diagnoses;
  if (keeps_own_board(config.specs()[0])) {
    // Eight games have about as many positions as others are graded on.
    const std::vector<OwnMove> moves = play_own_games(config, reference ? 8 : 4, diagnoses);
    if (reference && all_passed(diagnoses)) Grader(config, *reference, moves).grade(diagnoses);
    return diagnoses;
  }
  try_positions(config, diagnoses);
  if (reference && all_passed(diagnoses)) Grader(config, *reference).grade(diagnoses);
  return diagnoses;
}

bool all_passed(const std::vector<Diagnosis>& diagnoses) {
  return std::ranges::all_of(diagnoses, &Diagnosis::passed);
}

std::string report_diagnoses(const std::vector<Diagnosis>& diagnoses, const Style& style) {
  Table table{.key = "checks",
              .columns = {{"check", "check", Align::Left},
                          {"passed", "result", Align::Left},
                          {"detail", "detail", Align::Left},
                          {"stderr"}}};
  Document document{.fields = {{"passed", all_passed(diagnoses)}}};
  constexpr std::size_t kLogShown = 1000;
  Excerpt printed(kLogShown);
  for (const auto& [check, passed, detail, log, is_references_fault] : diagnoses) {
    printed.append(log);
    table.rows.push_back({text_cell(check),
                          {.text = passed ? "ok" : "FAILED", .datum = passed},
                          {.text = passed ? detail : "see below", .datum = detail},
                          text_cell(log)});
  }
  document.add(std::move(table));
  for (const Diagnosis& diagnosis : diagnoses) {
    if (!diagnosis.passed)
      document.say(fmt::format("Failed on {}. {}", diagnosis.check, diagnosis.detail));
  }
  if (all_passed(diagnoses)) document.say("Passed.");
  if (style.format != Format::Table) return render(document, style);
  // So that the last lines are the verdict, or what explains it.
  if (!all_passed(diagnoses)) return render(document, style) + log_text(diagnoses.back().log);
  const std::string log = log_text(printed.text());
  return log + (log.empty() ? "" : "\n") + render(document, style);
}

}  // namespace roundrobin
