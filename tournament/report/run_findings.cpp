// The sentences of a report.

#include <fmt/format.h>

#include <algorithm>

#include "tournament/format/cells.hpp"
#include "tournament/report/findings.hpp"
#include "tournament/report/run_write_up.hpp"
#include "tournament/report/stage_report.hpp"
#include "tournament/report/summary_report.hpp"

namespace roundrobin {
namespace {

void tell_of_player(const Summary& summary, PlayerId id, Document& prose) {
  const PlayerSummary& player = summary.players[id];
  std::string text = fmt::format("{} won {}, drew {} and lost {} of its {}.", player.name,
                                 player.results.wins, player.results.draws, player.results.losses,
                                 counted(player.results.games(), "game"));
  if (const Rating& rating = player.rating; rating.margin) {
    text += fmt::format(
        " It is number {} of {}, at {} Elo ({}).", summary.ranks()[id], summary.order.size(),
        signed_whole(rating.elo),
        rating.bound != Bound::None
            ? "a bound, from one-sided results"
            : fmt::format("95% interval {} to {}", signed_whole(rating.elo - *rating.margin),
                          signed_whole(rating.elo + *rating.margin)));
  }
  prose.say(text);
}

void tell_of_accuracy(const RunFacts& facts, Document& prose) {
  std::vector<PlayerId> judged;
  for (PlayerId id = 0; id < facts.accuracy.size(); ++id) {
    if (const ClusteredMean& loss = facts.accuracy[id].loss;
        loss.interval() || (loss.count() > 0 && loss.mean() == 0))
      judged.push_back(id);
  }
  if (judged.size() < 2) return;
  std::ranges::stable_sort(judged, {}, [&](PlayerId id) { return facts.accuracy[id].loss.mean(); });
  if (facts.accuracy[judged.back()].loss.mean() == 0) return;  // no range to speak of
  const auto loss = [&](PlayerId id) {
    const ClusteredMean& mean = facts.accuracy[id].loss;
    const std::string& name = facts.summary.players[id].name;
    if (mean.mean() == 0)
      return fmt::format("none in {} for {}", counted(static_cast<Count>(mean.count()), "move"),
                         name);
    const auto [low, high] = mean.interval().value_or(Range());
    return fmt::format("{:.2f} (95% interval {:.2f} to {:.2f}) for {}", mean.mean(), low, high,
                       name);
  };
  const GameSolver& solver = facts.solver();
  const std::string what =
      facts.judging.is_whole_game
          ? fmt::format("Over the whole game, the estimated {} lost per move", solver.points)
          : fmt::format("With at most {} {}, the {} lost per move against perfect play",
                        facts.judging.horizon, solver.remaining, solver.points);
  prose.say(
      fmt::format("{} range from {} to {}.", what, loss(judged.front()), loss(judged.back())));
}

}  // namespace

std::vector<std::string> run_findings(const RunFacts& facts) {
  const Summary& summary = facts.summary;
  Document prose;
  if (facts.planned_games) {
    prose.say(fmt::format("This run is unfinished: it has {} of its {}.",
                          with_commas(summary.games), counted(*facts.planned_games, "game")));
  }
  if (const Shard& shard = facts.manifest.shard; shard.count > 1)
    prose.say(fmt::format("This is only shard {}/{} of a run.", shard.index, shard.count));
  if (facts.player) tell_of_player(summary, *facts.player, prose);
  if (facts.manifest.sprt) {
    // The test ends with its verdict, and a report begins with it.
    const auto& told = facts.test.blocks;
    std::ranges::rotate_copy(told, std::prev(told.end(), told.empty() ? 0 : 1),
                             std::back_inserter(prose.blocks));
  } else {
    explain_swiss(summary, prose);
    explain_knockout(summary, prose);
    if (const auto ranking = ranking_finding(summary)) {
      const auto gaps = gaps_finding(summary);
      prose.say(gaps ? *ranking + ' ' + *gaps : *ranking);
    }
    for (const std::string& finding : play_findings(summary)) prose.say(finding);
    if (const auto seat = seat_finding(summary)) prose.say(*seat);
    for (const std::string& warning : warnings_about(summary)) prose.say(warning);
  }
  if (const Count games = facts.survey.forfeited_games; games > 0)
    prose.say(fmt::format("{}{} ended in a forfeit, which counts as a loss.",
                          counted(games, "game"), facts.player ? " that it played" : ""));
  tell_of_accuracy(facts, prose);

  std::vector<std::string> findings;
  for (const auto& block : prose.blocks) {
    if (const auto* const paragraph = std::get_if<Paragraph>(&block))
      findings.push_back(paragraph->text);
  }
  return findings;
}

}  // namespace roundrobin
