#include "tournament/commands/report.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/core/text.hpp"
#include "tournament/report/compare_write_up.hpp"
#include "tournament/report/run_write_up.hpp"
#include "tournament/results/judge.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/store/aliases.hpp"
#include "tournament/store/compare_folder.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/each_game.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/store/timing_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// Also puts the games of the blunders that the report lists in its sample.
void judge_games(const ReportPlan& plan, const Disguise& disguise, Judging judging,
                 RunFacts& facts) {
  const Count total = facts.summary.games;
  std::map<GameId, Record> blundered;
  StoredRun run(plan.folder);
  DisguisedLog log(run.log, disguise);
  std::vector<Accuracy> players(run.manifest.players.size());
  std::set<GameId> replayed;
  for (const Survey::Sampled& each : facts.survey.sample) replayed.insert(each.record.fixture.id);
  Count done = 0;
  work_on_games<std::vector<Judgement>>(
      log, total, plan.threads,
      [&](const Record& game, std::vector<Judgement>& found) {
        found = judge_game(run.manifest, game, judging);
      },
      [&](const Record& game, const std::vector<Judgement>& found) {
        const GameId id = game.fixture.id;
        for (Seat seat = 0; seat < game.fixture.seats; ++seat) {
          Accuracy& player = players[game.fixture.players[seat]];
          player.add(game, seat, found);
          if (std::ranges::count(player.blunders, id, &Blunder::game) > 0) blundered[id] = game;
        }
        if (judging.is_whole_game && (replayed.contains(id) || blundered.contains(id)))
          facts.judged_games[id] = for_replay(found);
        plan.show_progress(++done, total);
      });
  for (PlayerId id = 0; id < players.size(); ++id) {
    players[id].end_round();
    if (facts.player.value_or(id) != id) continue;
    for (const Blunder& each : players[id].blunders) facts.survey.list(blundered[each.game]);
  }
  facts.accuracy = std::move(players);
  facts.judging = judging;
}

std::optional<Judging> judging_of(const ReportPlan& plan, const Manifest& manifest) {
  const Judging quick = quick_judging(manifest);
  if (plan.judges_whole_game && !quick.is_whole_game)
    throw InputError(fmt::format("{} has no judge of the whole game; leave --whole-game out",
                                 manifest.game->title(manifest.rules)));
  if (!plan.accuracy) return plan.judges_whole_game ? std::optional(quick) : std::nullopt;
  const int most = most_judged(manifest);
  if (most == 0)
    throw InputError(
        fmt::format("{} has no endgame solver; leave --accuracy out", manifest.game->about.name));
  if (quick.is_whole_game && !plan.judges_whole_game && to_integer(*plan.accuracy) > most)
    throw InputError(
        fmt::format("--accuracy must be from 2 to {}, as the solver would take too long; "
                    "--whole-game estimates the earlier moves",
                    most));
  return Judging{.horizon = static_cast<int>(parse_integer("--accuracy", *plan.accuracy, 2, most)),
                 .is_whole_game = plan.judges_whole_game};
}

/// With its player's name as the run spells it.
Audience audience_of(const ReportPlan& plan, const Manifest& run) {
  Audience audience = plan.audience;
  if (!audience.player) return audience;
  const auto dropout = std::ranges::find(run.dropouts, audience.player, &Dropout::name);
  if (dropout != run.dropouts.end())
    throw InputError(fmt::format("{} has no games, as it could not start: {}", quote(dropout->name),
                                 dropout->cause));
  audience.player =
      run.players[choose_name("player", composed(*audience.player), run.names())].name;
  return audience;
}

/// What a program printed in the first games in which it printed anything.
std::vector<Listing> output_of(const Folder& folder, const std::string& player) {
  constexpr std::size_t kGamesShown = 3;
  std::vector<Listing> listings;
  if (!std::filesystem::exists(folder.logs())) return listings;
  StoredRun run(folder);
  for (Record game; listings.size() < kGamesShown && run.log.next(game);) {
    if (std::string text = stored_output(folder, player, game.fixture.id); !text.empty())
      listings.push_back({.title = "What it printed in one of its games", .text = std::move(text)});
  }
  return listings;
}

WriteUp write_up_games(const ReportPlan& plan) {
  StoredRun run(plan.folder, Scrutiny::Moves);
  run.manifest.renew_statistics();
  const std::optional<Judging> judging = judging_of(plan, run.manifest);
  const Audience audience = audience_of(plan, run.manifest);
  const Disguise disguise(
      run.manifest,
      settle_aliases(plan.folder, run.manifest, audience.hidden_in(run.manifest.respelled())));
  const Manifest& manifest = disguise.manifest();
  std::optional<PlayerId> player;
  if (audience.player)
    player = choose_name("player", disguise.name_of(*audience.player), manifest.names());
  Scorer scorer(manifest, run.schedule);
  RunFacts facts{.manifest = manifest,
                 .summary = {},
                 .timing = disguise.shown(read_timing(plan.folder, manifest)),
                 .survey = Survey(manifest, sample_size(manifest), player),
                 .player = player,
                 .is_discreet = audience.is_public || disguise.hides_anyone()};
  plan.warn(facts.timing.warnings);
  DisguisedLog log(run.log, disguise);
  for (Record record; log.next(record);) {
    scorer.add_stored(record, run.log);
    facts.survey.add(record);
    if (const auto& test = scorer.test(); test && scorer.games() % 2 == 0)
      facts.survey.add_llr(scorer.games(), test->llr());
  }
  if (scorer.games() == 0)
    throw InputError(
        fmt::format("{} holds no game yet; go on with run --resume", plan.folder.log().string()));
  if (!scorer.is_complete()) facts.planned_games = run.schedule.games();
  facts.summary = scorer.conclude();
  facts.summary.encounters = disguise.shown(facts.summary.encounters);
  if (const auto& test = scorer.test()) facts.test = test->report(facts.summary);
  if (judging) judge_games(plan, disguise, *judging, facts);
  WriteUp made = write_up(facts);
  if (audience.player && !audience.is_public)
    made.listings = output_of(plan.folder, *audience.player);
  return made;
}

WriteUp write_up_positions(const ReportPlan& plan) {
  std::vector<std::string> warnings;
  const Measurements measured = read_measurements(plan.folder, warnings);
  plan.warn(warnings);
  return write_up(measured);
}

/// A report's files have common names, and would replace the user's.
void check_fit_for_report(const std::filesystem::path& out) {
  if (Folder{out}.has_begun() || !std::filesystem::exists(out / "report.tex") ||
      !std::filesystem::exists(out / "summary.md"))
    Folder{out}.check_unused();
}

/// Such as a PDF that was made of a report with names.
void warn_of_other_files(const ReportPlan& plan, const std::set<std::string>& written) {
  std::vector<std::string> warnings;
  for (const auto& entry : std::filesystem::directory_iterator(plan.destination())) {
    const std::string name = entry.path().filename().string();
    if (!written.contains(name) && !name.starts_with('.'))
      warnings.push_back(
          fmt::format("{} is no part of this report; look at it before you share the folder",
                      quote(entry.path().string())));
  }
  std::ranges::sort(warnings);
  plan.warn(warnings);
}

}  // namespace

WriteUp write_up_folder(const ReportPlan& plan) {
  const Folder& folder = plan.folder;
  if (!folder.has_begun()) {
    throw InputError(
        fmt::format("{} holds no results: expected the manifest.json and games.jsonl of `run`, "
                    "`sprt` or `import`, or a "
                    "folder of `compare`",
                    quote(folder.path.string())));
  }
  if (folder.is_of_compare() && plan.judges())
    throw InputError(fmt::format("a folder of `compare` has no games to judge; leave {} out",
                                 plan.accuracy ? "--accuracy" : "--whole-game"));
  if (folder.is_of_compare() && (plan.audience.is_public || plan.audience.player))
    throw InputError("--public and --player are for folders of games; leave them out");
  return folder.is_of_compare() ? write_up_positions(plan) : write_up_games(plan);
}

Document write_report(const ReportPlan& plan, bool with_all_tables) {
  if (plan.out) check_fit_for_report(*plan.out);
  const WriteUp made = write_up_folder(plan);
  const std::set<std::string> written = publish(made, plan.destination(), plan.columns);
  if (plan.audience.is_public || plan.audience.player) warn_of_other_files(plan, written);

  Document gist = with_all_tables ? all_tables(made) : one_page(made);
  gist.fields = {{"report", plan.destination().string()}, {"findings", made.findings}};
  // This table may be cut short, so programs are left to read its file.
  for (auto& block : gist.blocks) {
    if (auto* const table = std::get_if<Table>(&block)) table->key.clear();
  }
  for (const Table& table : made.tables) {
    if (with_all_tables) break;
    if (plan.judges() && (table.key == "accuracy" || table.key == "blunders")) gist.add(table);
    if (table.key == "techniques" && !table.rows.empty()) gist.add(table);
  }
  return gist;
}

}  // namespace roundrobin
