#include "tournament/history/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"
#include "strategies/external/command.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/history/history_report.hpp"
#include "tournament/history/kept_games.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/run/tournament.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/workplace.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// One name for all commits, and so the same luck.
constexpr const char* kPlayerName = "the player";

/// A new temporary folder, which goes with this object.
struct Scratch {
  Scratch() { fs::create_directory(path); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    remove_tree(path, ignored);
  }

  fs::path path = fs::canonical(fs::temp_directory_path()) /
                  fmt::format("roundrobin-history-{}", secret_seed());
};

/// While it lives, this is the working folder. So a file that a commit lacks is not found in the
/// user's own tree instead.
class WorkingIn {
 public:
  explicit WorkingIn(const fs::path& folder) { fs::current_path(folder); }
  WorkingIn(const WorkingIn&) = delete;
  WorkingIn& operator=(const WorkingIn&) = delete;
  ~WorkingIn() {
    std::error_code ignored;
    fs::current_path(outer_, ignored);
  }

 private:
  fs::path outer_ = fs::current_path();
};

/// What every commit plays, with the first opponent standing in for its player.
Config gauntlet_of(const Plan& plan) {
  Settings settings = settings_of({.settings = plan.settings, .command = plan.command});
  const Config terms = resolve_game(settings);
  if (terms.seats() != 2)
    throw InputError("history needs a game of two seats; leave --rule seats out");
  for (const std::string& typed : plan.players) {
    const std::string text = spec_from_file(typed, fs::current_path());
    for (const Spec& each : parse_specs(terms.game->about.name, text))
      settings.players.push_back(
          {.name = each.name() == text ? typed : each.name(), .spec = each.to_string()});
  }
  if (settings.players.empty()) throw InputError("history needs an opponent; add --against SPEC");
  settings.players.insert(settings.players.begin(),
                          {.name = kPlayerName, .spec = settings.players[0].spec});
  settings.values.insert({{"gauntlet", kPlayerName}, {"games", "200"}});
  Config config = resolve(settings);
  Config opponents = config;
  opponents.players.erase(opponents.players.begin());
  prepare_programs(opponents, plan.out.value_or(""));
  hash_programs(opponents);
  config.program_files = opponents.program_files;
  return config;
}

class Historian {
 public:
  Historian(const HistoryPlan& plan, const Observer& observer)
      : plan_(plan),
        observer_(observer),
        repository_(fs::current_path()),
        commits_(repository_.commits(plan.revisions)),
        gauntlet_(gauntlet_of(plan.plan)),
        store_(plan.plan.saves_by_date ? repository_.git_folder() / "roundrobin"
                                       : scratch_.path / "games") {
    if (plan.player.find((repository_.top() / "").string()) != std::string::npos)
      observer.warning(
          "--player has a path into your working tree, which is the same for every "
          "commit; a relative path is each commit's own");
  }

  Results run() {
    const fs::path page = plan_.plan.out.value_or(store_ / "report");
    const Workplace lock(store_, "games.json", "history");
    const Workplace out(page, "history.json", "history");
    HistoryResult result{.plan = plan_, .revisions = {}};
    for (const Commit& commit : commits_) {
      doing_ = fmt::format("commit {} of {}, {}", result.revisions.size() + 1, commits_.size(),
                           commit.short_id());
      const Revision& revision = result.revisions.emplace_back(revision_at(commit));
      if (revision.failure) observer_.note(commit.short_id() + ' ' + revision.failure->cause);
    }
    if (const auto& failure = result.revisions.back().failure;
        failure &&
        std::ranges::all_of(result.revisions, [](const Revision& each) { return !each.games; }))
      throw InputError(fmt::format(
          "no commit can play, and the newest {}; {}", failure->cause,
          plan_.build ? "check --player and --build" : "if it must be built, add --build CMD"));
    result.overall = measure(result.revisions);

    const Document document = report(result);
    Results results = results_of(document);
    observer_.results(results);
    if (repository_.has_uncommitted_changes())
      observer_.note("Your uncommitted changes were not played.");
    if (reused_ > 0)
      observer_.note(fmt::format("Reused the games of {}.", counted(reused_, "commit")));
    if (!plan_.plan.saves_by_date) return results;
    publish(result, page);
    replace_file(page / "history.json", render(document, {.format = Format::Json}));
    observer_.note(
        fmt::format("Wrote {}, with tables and figures beside it", (page / "index.html").string()));
    return results;
  }

 private:
  void show(const std::string& work) const {
    observer_.progress({.status = doing_ + ": " + work});
    throw_if_stopped();
  }

  /// Named by all that decides the games.
  [[nodiscard]] Folder folder_for(const Commit& commit) const {
    Hash hash = outside_files_;
    for (const std::string& part : {commit.tree, repository_.prefix().string(), plan_.player,
                                    plan_.build.value_or(""), manifest_text(gauntlet_)})
      hash = hash_of(part, hash);
    return {store_ / fmt::format("{:016x}", hash)};
  }

  /// A failure is not remembered, since it may be this machine's.
  Revision revision_at(const Commit& commit) {
    show("checking out");
    Revision revision{.commit = commit};
    const Folder folder = folder_for(commit);
    if (is_reusable(folder)) {
      ++reused_;
    } else {
      const Scratch scratch;
      revision.failure =
          build_and_play(commit, scratch.path / repository_.top().filename(), folder);
    }
    if (!revision.failure) revision.games = folder;
    return revision;
  }

  std::optional<BuildFailure> build_and_play(const Commit& commit, const fs::path& checkout,
                                             const Folder& folder) {
    const fs::path here = checkout / repository_.prefix();
    std::optional<WorkingIn> working;
    std::optional<Tournament> tournament;
    try {
      repository_.copy_out(commit.id, checkout);
      fs::create_directories(here);
      if (plan_.build) {
        // A git hook sets these, and they would lead to the user's own repository.
        const std::string build = "unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE\n" + *plan_.build;
        auto failure = build_in(here, build, std::chrono::hours(1), {}, [&] { show("building"); });
        if (failure)
          return BuildFailure{.cause = "does not build: " + failure->cause, .log = failure->log};
      }
      working.emplace(here);
      tournament.emplace(config_in(here));
    } catch (const InputError& error) {
      return BuildFailure{.cause = std::string("cannot play: ") +
                                   replaced(error.what(), (checkout / "").string(), ""),
                          .log = {}};
    }
    return play(*tournament, folder);
  }

  [[nodiscard]] Config config_in(const fs::path& folder) const {
    Config config = gauntlet_;
    // A command keeps its relative paths, so that `analyze --from` finds the user's own build.
    const std::string text =
        CommandLine::in(plan_.player) ? plan_.player : spec_from_file(plan_.player, folder);
    config.players[0].spec = parse_spec(config.game->about.name, text).to_string();
    config.check_starts();
    prepare_programs(config, {});
    warn_of_machine(config);
    return config;
  }

  /// The folder gets its name only once it is whole.
  std::optional<BuildFailure> play(Tournament& tournament, const Folder& folder) {
    const Folder draft{store_ / "unfinished"};
    remove_tree(draft.path);
    draft.create();
    tournament.store_in(draft);
    tournament.play([&] {
      for (const std::string& warning : tournament.take_warnings()) {
        if (told_.insert(warning).second) observer_.warning(warning);
      }
      show(fmt::format("{} of {}", with_commas(tournament.games_played()),
                       counted(tournament.schedule().games(), "game")));
    });
    throw_if_stopped();
    const Summary summary = tournament.conclude();
    tournament.close_folder();
    for (const PlayerSummary& opponent : std::span(summary.players).subspan(1)) {
      if (opponent.first_forfeit)
        throw RunFailure(
            fmt::format("at {}, {} forfeited ({}), which is no evidence about its opponent; fix it",
                        doing_, opponent.name, *opponent.first_forfeit));
    }
    // It would be no measure for the next commit.
    if (const PlayerSummary& own = summary.players[0]; own.forfeits == tournament.games())
      return BuildFailure{.cause = "forfeits every game: " + own.first_forfeit.value_or(""),
                          .log = {}};
    remove_tree(folder.path);
    move_path(draft.path, folder.path);
    return std::nullopt;
  }

  const HistoryPlan& plan_;
  const Observer& observer_;
  Repository repository_;
  std::vector<Commit> commits_;
  Config gauntlet_;
  Hash outside_files_ = hash_of_outside_files(plan_.player + ' ' + plan_.build.value_or(""));
  Scratch scratch_;
  /// Holds a result folder for each commit. In git's own folder, it is no part of the working tree.
  fs::path store_;
  std::string doing_;
  std::set<std::string> told_;
  Count reused_ = 0;
};

}  // namespace

Results history(const HistoryPlan& plan, const Observer& observer, std::stop_token stop) {
  Results results = until_stopped(std::move(stop), [&] { return Historian(plan, observer).run(); });
  if (!results.is_finished && plan.plan.saves_by_date)
    observer.warning("Interrupted. The same command goes on after the commits that are finished.");
  return results;
}

}  // namespace roundrobin
