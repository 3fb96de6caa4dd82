#include "tournament/tuning/tune.hpp"

#include <fmt/format.h>

#include <array>
#include <set>

#include "tournament/commands/run.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/run/tournament.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/text/unicode.hpp"
#include "tournament/tuning/step_log.hpp"
#include "tournament/tuning/tune_report.hpp"

namespace roundrobin {
namespace {

/// Deals the openings out in turn between the test and the search, so that none is in both.
void share_openings(Config& test, Config& search) {
  Manifest both = test;
  both.rounds = 2 * std::max(test.rounds, search.rounds);
  const Schedule schedule = both.schedule();
  if (schedule.has_deals()) return;  // which follow from the seeds
  std::set<std::string> seen;
  std::array<std::vector<Opening>, 2> shares;
  for (Round round = 0; round < schedule.opening_cycle(); ++round) {
    const Opening opening = schedule.opening(round);
    if (seen.insert(opening.line()).second) shares[seen.size() % 2].push_back(opening);
  }
  if (seen.size() == 1) {
    test.warnings.emplace_back("there is only one opening, so the test cannot have fresh ones");
    return;
  }
  shares[1].resize(std::min<std::size_t>(shares[1].size(), test.rounds));
  search.openings = {.list = shares[0]};
  test.openings = {.list = shares[1]};
}

/// A test with more games has more openings, of which the stored ones are the first.
void lengthen_openings(const Folder& folder, Config& test) {
  Manifest stored = folder.read_manifest();
  if (stored.openings.list.size() >= test.openings.list.size()) {
    test.openings = stored.openings;
    return;
  }
  stored.openings = test.openings;
  replace_file(folder.manifest(), manifest_text(stored));
}

class Tuner {
 public:
  Tuner(const TunePlan& plan, const Observer& observer)
      : observer_(observer), tuning_(Tuning::of(plan)), test_(tuning_.test), search_(test_) {
    search_.seed = Random(test_.seed).fork("tuning").next();
    search_.rounds = tuning_.rounds();
    share_openings(test_, search_);
    tell_warnings(test_.warnings, observer);
    if (const auto resumed = plan.plan.resume; resumed && exists(Folder{*resumed}.tuning())) {
      folder_ = Folder{*resumed};
    } else {
      folder_ = make_folder(plan.plan, "tune");
    }
    if (!folder_) return;
    if (!exists(folder_->tuning())) replace_file(folder_->tuning(), tuning_.text());
    log_.emplace(folder_->path / "steps.jsonl");
  }

  Results run() {
    try {
      TuneResult result{.tuning = tuning_, .path = search()};
      return confirm(result);
    } catch (const Stopped&) {
      observer_.warning("Interrupted. " + how_to_go_on());
      throw;
    } catch (const RunFailure& failure) {
      throw RunFailure(fmt::format("{}. {}", failure.what(), how_to_go_on()));
    }
  }

 private:
  [[nodiscard]] std::string how_to_go_on() const {
    if (!folder_) return "Nothing was saved.";
    return "Go on with: roundrobin tune --resume " + shell_quoted(folder_->path.string());
  }

  std::vector<Waypoint> search() {
    const Tunable& player = tuning_.player;
    const Count steps = Spsa::steps_for(tuning_.rounds());
    const Schedule schedule = search_.schedule();
    const std::vector<StepResult> stored = log_ ? log_->stored() : std::vector<StepResult>();
    if (!stored.empty())
      observer_.note(fmt::format("Resuming after {}.", counted(stored.size(), "step")));
    Spsa spsa = player.search(steps, Random(search_.seed).fork("steps"));
    std::vector<Waypoint> path = {{.values = player.start()}};
    Count forfeits = 0;
    bool has_led = false;
    for (Count step = 0; step < steps; ++step) {
      const Round first = step * tuning_.rounds() / steps;
      const Round end = (step + 1) * tuning_.rounds() / steps;
      const StepResult result =
          step < stored.size() ? stored[step] : play(spsa, schedule, first, end);
      if (log_ && step >= stored.size()) log_->append(step, result);
      forfeits += result.forfeits;
      has_led |= result.lead != 0;
      spsa.advance(static_cast<double>(result.lead));
      path.push_back(
          {.games = end * tuning_.games_per_round(), .values = player.values_at(spsa.estimate())});
      keep_up_with_files();
    }
    if (!has_led)
      observer_.warning(
          "no values ever scored better than others; check that the player uses them");
    if (forfeits > 1)
      observer_.warning(
          fmt::format("while it was tuned, the player forfeited {}", counted(forfeits, "game")));
    return path;
  }

  /// A file that a program writes must not look like a change to it, when the tuning is resumed.
  void keep_up_with_files() {
    if (folder_ && mark_written_files(tuning_.test))
      replace_file(folder_->tuning(), tuning_.text());
  }

  /// The values ahead are player 0, those behind are 1, and the opponents take turns.
  [[nodiscard]] Fixture fixture(GameId id) const {
    const Round round = id / tuning_.games_per_round();
    Fixture made{.id = id, .round = round, .players = {0, 1}};
    if (!tuning_.opponents.empty())
      made.players = {static_cast<PlayerId>(id / 2 % 2),
                      static_cast<PlayerId>(2 + (round % tuning_.opponents.size()))};
    if (id % 2 == 1) std::swap(made.players[0], made.players[1]);
    return made;
  }

  StepResult play(const Spsa& spsa, const Schedule& schedule, Round first, Round end) {
    const Tunable& player = tuning_.player;
    std::vector<Spec> field = {player.with(player.values_at(spsa.ahead())),
                               player.with(player.values_at(spsa.behind()))};
    field.insert(field.end(), tuning_.opponents.begin(), tuning_.opponents.end());
    const std::unique_ptr<Referee> referee = search_.referee_of(field);
    const Count per_round = tuning_.games_per_round();
    Workers<Record> workers((end - first) * per_round, search_.threads,
                            [&](Count job, Record& record) {
                              record.fixture = fixture((first * per_round) + job);
                              referee->play(schedule.opening(record.fixture.round), {}, record);
                            });
    StepResult result;
    for (Count done = first * per_round; !workers.finished();) {
      observer_.progress({.done = done, .total = tuning_.rounds() * per_round});
      throw_if_stopped();
      workers.read_some([&](const Record& record) {
        add(record, field, result);
        ++done;
        return true;
      });
    }
    return result;
  }

  void add(const Record& record, const std::vector<Spec>& field, StepResult& result) {
    for (Seat seat = 0; seat < 2; ++seat) {
      const PlayerId id = record.fixture.players[seat];
      const auto points = static_cast<std::int64_t>(record.half_points(seat));
      if (id < 2) result.lead += id == 0 ? points : -points;
      const Forfeit* const forfeit = record.forfeit_of(seat);
      if (forfeit == nullptr) continue;
      if (id >= 2)
        throw RunFailure(fmt::format("{} forfeited ({}), which is no evidence about its opponent",
                                     field[id].name(), printable(forfeit->cause)));
      ++result.forfeits;
      if (!std::exchange(has_told_of_forfeit_, true))
        observer_.warning(fmt::format("{} forfeited ({}); such games count as lost",
                                      field[id].to_string(), printable(forfeit->cause)));
    }
  }

  Results confirm(TuneResult& result) {
    test_.players[0].spec = tuning_.player.with(result.path.back().values).to_string();
    hash_programs(test_);
    test_.warnings.clear();  // they have been told
    const Folder own{folder_ ? folder_->path / "test" : ""};
    if (folder_ && own.has_begun()) lengthen_openings(own, test_);
    Tournament test(test_);
    if (folder_) {
      if (own.has_begun()) {
        test.resume(own);
      } else {
        own.create();
        test.store_in(own);
      }
      replace_file(folder_->tuning(), tuning_.text());  // with any new --max-games
    }
    const std::optional<SequentialTest>& sprt = test.test();
    if (!sprt) throw std::logic_error("the tuning has no test");
    test.play([&] {
      for (const std::string& warning : test.take_warnings()) observer_.warning(warning);
      observer_.progress({.status = "Confirming: " + sprt->status(test.games())});
    });
    const Summary summary = test.conclude();
    throw_if_stopped();
    if (sprt->is_void())
      throw RunFailure(
          fmt::format("at its starting values the player forfeited ({}), which is no evidence "
                      "about the tuned ones",
                      summary.players[1].first_forfeit.value_or("")));
    result.test = sprt->report(summary);
    result.verdict = sprt->verdict();
    result.can_go_on = folder_ && test.games() == test.schedule().games();
    const Document document = report(result);
    Results results = results_of(document);
    results.verdict = verdict_of(result.verdict);
    if (folder_) {
      results.folder = folder_->path;
      replace_file(folder_->path / "result.json", render(document, {.format = Format::Json}));
      publish(write_up(result), folder_->report());
    }
    observer_.results(results);
    if (folder_) observer_.note("Saved in " + folder_->path.string());
    return results;
  }

  const Observer& observer_;
  Tuning tuning_;
  Config test_;
  /// With a seed and openings of its own.
  Config search_;
  std::optional<Folder> folder_;
  std::optional<StepLog> log_;
  bool has_told_of_forfeit_ = false;
};

}  // namespace

Results tune(const TunePlan& plan, const Observer& observer, std::stop_token stop) {
  return until_stopped(std::move(stop), [&] { return Tuner(plan, observer).run(); });
}

}  // namespace roundrobin
