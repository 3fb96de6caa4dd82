#include "tournament/commands/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/commands/check_report.hpp"
#include "tournament/commands/cost_limits.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/commands/repeat.hpp"
#include "tournament/commands/verify.hpp"
#include "tournament/referee/reference_work.hpp"
#include "tournament/results/round_pairer.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/run/tournament.hpp"
#include "tournament/store/each_game.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/timing_file.hpp"

namespace roundrobin {
namespace {

Config todays_config(const Manifest& stored, const CheckPlan& plan) {
  Config config{stored,
                {.threads = resolve_threads(
                     plan.threads ? std::optional(std::to_string(*plan.threads)) : std::nullopt)}};
  for (Entrant& player : config.players) {
    if (auto spec = player.try_to_bind(config.game->about.name)) {
      spec->reread_files();  // today's weights are what is to be tested
      player.spec = spec->to_string();
    }
  }
  config.replace_players(config.game->about.name, plan.replacements);
  config.statistics = Statistics::Current;
  prepare_programs(config, plan.baseline);
  hash_programs(config);
  return config;
}

[[noreturn]] void refuse_forfeit(const std::string& name, GameId game, const std::string& cause) {
  throw RunFailure(
      fmt::format("{} forfeited game {} ({}), which is no evidence about its opponent; fix it",
                  name, game, cause));
}

class Checker {
 public:
  Checker(const CheckPlan& plan, const Observer& observer)
      : observer_(observer),
        stored_(Folder{plan.baseline}.read_manifest().playable()),
        config_(todays_config(stored_, plan)),
        schedule_(config_.schedule()),
        referee_(config_.referee()),
        timing_(read_timing({plan.baseline}, config_)),
        result_{.plan = plan, .warnings = timing_.warnings} {
    hash_files_of(stored_, config_);
    for (const Entrant& player : config_.players) result_.players.push_back({.name = player.name});
  }

  CheckResult run() {
    find_changes();
    if (const auto limit = result_.plan.max_slowdown) confirm_slowdowns(*limit);
    if (std::ranges::any_of(result_.players, [](const PlayerCheck& each) {
          return each.first_difference.has_value();
        })) {
      measure_changes();
      judge();
    }
    for (PlayerCheck& player : result_.players) {
      if (!player.new_forfeits.empty() && player.status != Status::Weaker)
        player.status = Status::Forfeits;
    }
    judge_costs(result_, config_, timing_);
    return result_;
  }

 private:
  template <std::default_initializable Result, std::invocable<const Record&, Result&> Work,
            std::invocable<const Record&, const Result&> Reader>
  void for_each_game(Work work, Reader read) {
    LogReader log({result_.plan.baseline}, config_, schedule_);
    work_on_games<Result>(log, std::numeric_limits<Count>::max(), config_.threads, work, read);
  }

  struct Asked {
    PerSeat<Audit> audits{};
    Seconds reference{};
  };

  /// Whether the baseline timed its moves.
  [[nodiscard]] bool was_timed(const Record& stored) const {
    return config_.record_moves || is_timed(stored.fixture.round);
  }

  [[nodiscard]] Asked ask_about(const Record& stored) const {
    const bool with_notes = was_timed(stored);
    return {.audits = referee_->audit(schedule_.opening(stored.fixture.round), stored,
                                      {.with_notes = with_notes}),
            .reference = with_notes ? reference_time() : Seconds()};
  }

  [[nodiscard]] CostChange time_of(PlayerId id, const CostTally& today) const {
    return today.time(timing_.players[id], timing_noise(config_.has_programs()));
  }

  /// Every player is asked at every position where it moved, so that a rival's change hides
  /// nothing.
  void find_changes() {
    const auto ask = [&](const Record& stored, Asked& asked) { asked = ask_about(stored); };
    std::vector<CostTally> costs(result_.players.size());
    for_each_game<Asked>(ask, [&](const Record& stored, const Asked& asked) {
      observer_.progress({.done = ++result_.games, .total = schedule_.games()});
      for (Seat seat = 0; seat < stored.fixture.seats; ++seat) {
        PlayerCheck& player = result_.players[stored.fixture.players[seat]];
        const Audit& today = asked.audits[seat];
        player.forfeits_before += Count{stored.forfeit_of(seat) != nullptr};
        if (today.forfeit) note_forfeit(stored, *today.forfeit);
        if (today.retried && !today.forfeit) note_retry(stored, *today.retried);
        costs[stored.fixture.players[seat]].add(stored, seat, today, asked.reference);
        if (today.first_difference && !player.first_difference)
          player.first_difference = {.game = stored.fixture.id, .at = *today.first_difference};
      }
    });
    for (PlayerId id = 0; id < costs.size(); ++id) {
      offer_repeat(id);
      result_.players[id].boards = costs[id].boards();
      result_.players[id].time = time_of(id, costs[id]);
    }
  }

  /// One stall of the machine can outweigh all of a quick player's moves, so a slowdown must show
  /// twice.
  void confirm_slowdowns(double limit) {
    const auto is_slow = [&](const PlayerCheck& each) {
      return each.time.has_grown_by(limit) && !each.time.is_within_noise();
    };
    if (std::ranges::none_of(result_.players, is_slow)) return;
    std::vector<CostTally> costs(result_.players.size());
    const auto ask = [&](const Record& stored, Asked& asked) {
      asked = was_timed(stored) ? ask_about(stored) : Asked();
    };
    for_each_game<Asked>(ask, [&](const Record& stored, const Asked& asked) {
      observer_.progress({.status = "Timing again"});
      for (Seat seat = 0; seat < stored.fixture.seats; ++seat)
        costs[stored.fixture.players[seat]].add(stored, seat, asked.audits[seat], asked.reference);
    });
    for (PlayerId id = 0; id < costs.size(); ++id) {
      PlayerCheck& player = result_.players[id];
      const CostChange again = time_of(id, costs[id]);
      if (is_slow(player) && again.is_known() && again.ratio() < player.time.ratio())
        player.time = again;
    }
  }

  /// Before any games are played again, so that the forfeit is on a stored position.
  void offer_repeat(PlayerId id) {
    auto& first = result_.players[id].first_forfeit;
    Entrant player = config_.players[id];
    if (!first || first->forfeit.details.doubt == Doubt::UsedProcess) return;
    if (player.spec && player.spec != stored_.players[id].spec) player.name = *player.spec;
    first->repeat = command_to_repeat({result_.plan.baseline}, first->game, first->forfeit, player);
  }

  /// Today's forfeit in this game of the baseline.
  void note_forfeit(const Record& stored, const Forfeit& forfeit) {
    if (stored.forfeit_of(forfeit.seat) != nullptr) return;
    PlayerCheck& player = result_.players[stored.fixture.players[forfeit.seat]];
    const GameId game = stored.fixture.id;
    if (result_.is_opponent(player.name)) refuse_forfeit(player.name, game, forfeit.cause);
    player.new_forfeits.insert(game);
    if (!player.first_forfeit) player.first_forfeit = {.game = game, .forfeit = forfeit};
  }

  /// A failure that a new process does not repeat costs no game, and whether it comes at all
  /// depends on the threads. So it fails only a program that has been changed, and had none before.
  void note_retry(const Record& stored, Forfeit forfeit) {
    const PlayerId id = stored.fixture.players[forfeit.seat];
    if (forfeit.details.doubt != Doubt::UsedProcess) return;
    forfeit.cause += ", in a process that had played earlier games";
    const Entrant& player = config_.players[id];
    const bool is_edited =
        player.spec != stored_.players[id].spec || changed_file(player.name, stored_, config_);
    if (is_edited && forfeit.end != End::Timeout && timing_.players[id].retried_games == 0) {
      note_forfeit(stored, forfeit);
    } else if (told_of_retry_.insert(id).second) {
      result_.warnings.push_back(fmt::format("{} failed in game {} ({}), but not in a new process",
                                             player.name, stored.fixture.id, forfeit.cause));
    }
  }

  [[nodiscard]] bool is_changed(PlayerId id) const {
    return result_.players[id].first_difference.has_value();
  }

  /// The seat of the one changed player at a table where all the others are identical.
  [[nodiscard]] std::optional<Seat> judged_seat(const Fixture& fixture) const {
    std::optional<Seat> judged;
    for (Seat seat = 0; seat < fixture.seats; ++seat) {
      if (!is_changed(fixture.players[seat])) continue;
      if (judged) return std::nullopt;
      judged = seat;
    }
    return judged;
  }

  /// Plays the changed players' games, which reach positions that the baseline did not.
  void measure_changes() {
    std::vector<RoundPairer> pairers(result_.players.size());
    const auto is_wanted = [&](const Record& stored) {
      return !stored.is_unplayed() &&
             std::ranges::any_of(std::span(stored.fixture.players).first(stored.fixture.seats),
                                 [&](PlayerId id) { return is_changed(id); });
    };
    const auto play = [&](const Record& stored, Record& today) {
      today.fixture = stored.fixture;
      if (is_wanted(stored)) referee_->play(schedule_.opening(stored.fixture.round), {}, today);
    };
    for_each_game<Record>(play, [&](const Record& stored, const Record& today) {
      if (!is_wanted(stored)) return;
      for (const Forfeit& forfeit : today.forfeits) {
        const PlayerId id = stored.fixture.players[forfeit.seat];
        const PlayerCheck& player = result_.players[id];
        if (is_changed(id)) {
          note_forfeit(stored, forfeit);
        } else if (player.forfeits_before == 0) {
          refuse_forfeit(player.name, stored.fixture.id, forfeit.cause);
        }
      }
      const auto seat = judged_seat(stored.fixture);
      // A game that an opponent forfeited, then or now, is no evidence.
      const auto is_opponents = [&](const Forfeit& forfeit) { return forfeit.seat != seat; };
      if (!seat || std::ranges::any_of(stored.forfeits, is_opponents) ||
          std::ranges::any_of(today.forfeits, is_opponents))
        return;
      const PlayerId id = stored.fixture.players[*seat];
      pairers[id].add(stored, today, *seat, result_.players[id].sample);
    });
    for (PlayerId id = 0; id < pairers.size(); ++id) pairers[id].close(result_.players[id].sample);
  }

  void judge() {
    std::vector<PlayerCheck*> tested;
    std::vector<double> p_values;
    for (PlayerCheck& player : result_.players) {
      if (!player.first_difference) continue;
      player.status = Status::Undecided;
      if (player.sample.rounds() < 2) continue;
      tested.push_back(&player);
      p_values.push_back(player.sample.p_of_loss());
    }
    const std::vector<bool> is_weaker = significant_together(p_values, kFalseAlarmRate);
    const std::optional<Elo>& max_loss = result_.plan.max_loss;
    for (std::size_t i = 0; i < tested.size(); ++i) {
      const std::optional<Elo> loss = tested[i]->possible_loss();
      if (!max_loss || (loss && *loss <= *max_loss)) tested[i]->status = Status::Changed;
      if (is_weaker[i]) tested[i]->status = Status::Weaker;
    }
  }

  const Observer& observer_;
  Manifest stored_;
  Config config_;
  Schedule schedule_;
  std::unique_ptr<Referee> referee_;
  Timing timing_;
  std::set<PlayerId> told_of_retry_;
  CheckResult result_;
};

CheckResult check_baseline(const CheckPlan& plan, const Observer& observer) {
  Checker checker(plan, observer);
  const Verification baseline = verify({plan.baseline}, Extent::Games);
  if (baseline.fault)
    throw InputError(
        fmt::format("the baseline is damaged: {}; restore it, or make it again", *baseline.fault));
  if (!baseline.is_finished)
    throw InputError("the baseline is an unfinished run; finish it, or make it again");
  return checker.run();
}

/// Plays the baseline's configuration again, and stores that in its place.
void update_baseline(const CheckPlan& plan) {
  const Folder baseline{plan.baseline};
  const FolderWriter lock(baseline);
  const Folder draft{plan.baseline / "update.part"};
  remove_tree(draft.path);
  draft.create();
  Tournament tournament(todays_config(baseline.read_manifest().playable(), plan));
  tournament.store_in(draft);
  tournament.play();
  throw_if_stopped();
  tournament.conclude();
  tournament.close_folder();
  baseline.replace_with(draft);
}

}  // namespace

std::optional<Elo> PlayerCheck::possible_loss() const {
  const std::optional<Elo> low = sample.change().low;
  return low ? std::optional(std::max(0.0, -*low)) : std::nullopt;
}

bool CheckResult::is_opponent(const std::string& name) const {
  return !plan.replacements.empty() &&
         std::ranges::none_of(plan.replacements, [&](const std::string& each) {
           return lower(each).starts_with(lower(name) + '=');
         });
}

bool CheckResult::fails(const PlayerCheck& player) const {
  return player.status == Status::Weaker || player.status == Status::Forfeits ||
         player.time.is_over || player.boards.is_over ||
         (plan.exact && player.status != Status::Identical);
}

bool CheckResult::has_failed() const {
  return std::ranges::any_of(players, [&](const PlayerCheck& each) { return fails(each); });
}

bool CheckResult::is_undecided() const {
  return !has_failed() && std::ranges::any_of(players, &PlayerCheck::is_undecided);
}

Results check(const CheckPlan& plan, const Observer& observer, std::stop_token stop) {
  return until_stopped(std::move(stop), [&] {
    if (plan.max_loss && !(*plan.max_loss >= 0))
      throw InputError("max_loss is no number from 0 up; give one");
    if (!(plan.max_slowdown.value_or(1) >= 1) || !(plan.max_boards.value_or(1) >= 1))
      throw InputError("max_slowdown and max_boards are ratios from 1 up; give one, such as 1.5");
    if (plan.junit) check_writable(*plan.junit);
    CheckResult found = check_baseline(plan, observer);
    tell_warnings(found.warnings, observer);
    Results results{.is_finished = true, .text = [=](const Style& style) {
                      return render(report(found, style.format), style);
                    }};
    results.verdict = found.has_failed() ? Results::Verdict::Failed : Results::Verdict::Passed;
    if (found.is_undecided()) results.verdict = Results::Verdict::Undecided;
    results.folder = plan.baseline;
    results.games = found.games;
    observer.results(results);
    if (plan.junit) replace_file(*plan.junit, junit_text(found));
    if (!plan.update) return results;
    update_baseline(plan);
    observer.note("Accepted today's games as the baseline in " + plan.baseline.string());
    return results;
  });
}

}  // namespace roundrobin
