#include "tournament/classroom/feedback.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/classroom/gradebook.hpp"
#include "tournament/classroom/status.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/page.hpp"
#include "tournament/report/run_write_up.hpp"
#include "tournament/results/hashes.hpp"
#include "tournament/results/judge.hpp"
#include "tournament/run/build.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr Count kGamesAnOpponent = 20;

/// What a student can learn from the games, as if all had been one run.
class Lessons {
 public:
  Lessons(Manifest terms, const std::string& student) : field_(std::move(terms)) {
    field_.players = {{.name = student}};
  }

  void add(const Match& match) {
    const std::string& opponent = match.summary.players[1].name;
    field_.players.push_back({.name = opponent});
    const Wdl& results = match.result().results;
    not_won_ += results.losses + results.draws;
    StoredRun run(match.folder);
    Accuracy accuracy;
    std::set<Hash> seen;
    for (Record game; run.log.games() < results.games() && run.log.next(game);) {
      const Seat seat = game.fixture.players[0] == 0 ? 0 : 1;
      add_output(match, game, seat);
      if (game.half_points(seat) == 2 || game.is_unplayed() || seen.size() == kGamesAnOpponent ||
          !seen.insert(hash_of_play(game)).second)
        continue;
      game.fixture.players[1 - seat] = static_cast<PlayerId>(field_.players.size() - 1);
      game.fixture.id = games_.size() + 1;
      if (judging_.horizon > 1) {
        const std::vector<Judgement> found = judge_game(field_, game, judging_);
        accuracy.add(game, seat, found);
        if (judging_.is_whole_game) judged_[game.fixture.id] = for_replay(found);
      }
      games_.push_back({.rank = seen.size(), .record = game});
    }
    for (const Blunder& each : accuracy.blunders) blunders_.emplace_back(opponent, each);
  }

  void add_to(WriteUp& page) {
    std::ranges::stable_sort(blunders_, std::greater(),
                             [](const auto& each) { return each.second.loss(); });
    Table& worst = page.tables.emplace_back(blunders_table(blunders_));
    worst.title = judging_.is_whole_game
                      ? "Its worst moves, with the final margin to expect"
                      : "Its worst moves near the end, with the final margin after perfect play";
    worst.columns[0].heading = "against";
    page.listings = listings_;
    if (games_.empty()) return;
    std::vector<Blunder> blunders;
    blunders.reserve(blunders_.size());
    for (const auto& [opponent, each] : blunders_) blunders.push_back(each);
    page.sample = game_sample(field_, games_, {}, blunders, judged_);
    page.sample.extent = [not_won = not_won_](Count kept) {
      if (kept == not_won)
        return fmt::format("Here is all that it did not win: {}.", counted(kept, "game"));
      return fmt::format(
          "It did not win {}. Here are {}: the first {} different ones against each opponent.",
          counted(not_won, "game"), kept, kGamesAnOpponent);
    };
  }

 private:
  /// For each opponent, that of the first game with any, and of the first forfeit.
  void add_output(const Match& match, const Record& game, Seat seat) {
    const std::string& opponent = field_.players.back().name;
    const Forfeit* const forfeit = game.forfeit_of(seat);
    const std::string title =
        fmt::format("What it printed {} against {}",
                    forfeit != nullptr ? "before a forfeit" : "in a game", opponent);
    if (std::ranges::count(listings_, title, &Listing::title) > 0) return;
    std::string text = forfeit != nullptr
                           ? forfeit->details.log
                           : stored_output(match.folder, Cohort::kStudent, game.fixture.id);
    if (!text.empty()) listings_.push_back({.title = title, .text = std::move(text)});
  }

  Manifest field_;
  Judging judging_ = quick_judging(field_);
  JudgedGames judged_;
  Count not_won_ = 0;
  std::vector<Survey::Sampled> games_;
  std::vector<std::pair<std::string, Blunder>> blunders_;
  std::vector<Listing> listings_;
};

std::string build_log(const RosterRow& student, const Grade& grade) {
  if (grade.status() != kDidNotBuild || student.folder.empty()) return {};
  const std::filesystem::path log = build_log_of(student.folder);
  return std::filesystem::is_regular_file(log) ? read_bytes(log) : "";
}

std::string headline(const Rubric& rubric, const Grade& grade) {
  const std::string points = fmt::format("{} of {} points.", grade.points, most_points(rubric));
  return grade.obstacle
             ? fmt::format("{} The program has no games ({}).", points, obstacle_text(grade))
             : points;
}

WriteUp feedback_page(const Manifest& terms, const RosterRow& student, const Rubric& rubric,
                      const Marking& marking) {
  const Grade& grade = marking.grade;
  WriteUp page{.title = "Feedback for " + student.name,
               .findings = {headline(rubric, grade)},
               .tables = {marks_table(student.name, rubric, grade)},
               .origin = {{"Game", terms.game->title(terms.rules)}}};
  Lessons lessons(terms, student.name);
  for (const Match& match : marking.matches) lessons.add(match);
  lessons.add_to(page);
  page.listings.push_back(
      {.title = "What it printed when doctor failed it", .text = marking.doctors_log});
  page.listings.push_back({.title = "What the build printed", .text = build_log(student, grade)});
  if (grade.obstacle) return page;
  for (std::size_t row = 0; row < rubric.size(); ++row) {
    if (const Mark& mark = grade.marks[row]; !mark.detail.empty() || mark.is_in_doubt)
      page.findings.push_back(
          fmt::format("Asked for {}. {}", rubric[row].title(), account_of(rubric[row], mark)));
  }
  page.legends = {
      "A win counts 1, a draw a half, and a forfeit as a loss. A score close to what was "
      "asked for gets more games, and then needs a little more room than this interval to be "
      "sure."};
  if (const auto time = terms.limits.move_time)
    page.origin.emplace_back("Time for a move", duration(time->count()));
  return page;
}

/// The fields are those of Gradescope's autograder specification.
Json gradescope_results(const Rubric& rubric, const Grade& grade, const WriteUp& page) {
  Json tests = Json::array();
  for (std::size_t row = 0; row < rubric.size(); ++row) {
    const Mark& mark = grade.marks[row];
    tests.push_back({{"number", std::to_string(row + 1)},
                     {"name", rubric[row].title()},
                     {"score", mark.is_earned ? rubric[row].points : 0},
                     {"max_score", rubric[row].points},
                     {"status", mark.is_earned ? "passed" : "failed"},
                     {"output", printable(grade.obstacle ? obstacle_text(grade)
                                                         : account_of(rubric[row], mark))}});
  }
  std::string output = page.findings.front();
  for (const auto& [title, text] : page.listings) {
    if (!text.empty()) output += fmt::format("\n\n{}:\n{}", title, trim(text));
  }
  return {
      {"score", grade.points},         {"output", printable_lines(replaced(output, "\t", "    "))},
      {"output_format", "text"},       {"test_output_format", "text"},
      {"test_name_format", "text"},    {"visibility", "visible"},
      {"stdout_visibility", "hidden"}, {"tests", tests}};
}

}  // namespace

void write_feedback(const Manifest& terms, const RosterRow& student, const Rubric& rubric,
                    const Marking& marking, const std::filesystem::path& folder) {
  const WriteUp page = feedback_page(terms, student, rubric, marking);
  std::filesystem::create_directories(folder);
  replace_file(folder / "index.html", page_text(page));
  replace_file(folder / "results.json", by_lines(gradescope_results(rubric, marking.grade, page)));
}

}  // namespace roundrobin
