#include "tournament/report/summary_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/findings.hpp"
#include "tournament/report/stage_report.hpp"
#include "tournament/report/summary_tables.hpp"
#include "tournament/store/summary_file.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kFewPairs = 28;
constexpr std::size_t kMostInCrossTable = 100;
/// With more, one screen has no room for a second table or the lesser findings.
constexpr std::size_t kFewPlayers = 12;

std::optional<std::string> unplayed_warning(const Summary& summary) {
  std::vector<std::string> counts;
  for (const PlayerSummary& player : summary.players) {
    if (player.unplayed > 0U)
      counts.push_back(
          fmt::format("{} of {}", counted(player.unplayed.value_or(0), "game"), player.name));
  }
  if (counts.empty()) return std::nullopt;
  return fmt::format(
      "Unplayed, and scored as its losses: {}. They count in no rating or interval. To play them, "
      "resume the run with --max-timeouts none.",
      join(counts, ", "));
}

std::optional<std::string> blank_warning(const Summary& summary) {
  const auto is_blank = [](const PairSummary& pair) {
    return pair.blank_rounds > 0 && pair.unplayed == 0;
  };
  const auto first = std::ranges::find_if(summary.pairs, is_blank);
  if (first == summary.pairs.end()) return std::nullopt;
  const auto others = static_cast<Count>(std::ranges::count_if(summary.pairs, is_blank) - 1);
  return fmt::format("Nobody moved in {} of {} and {}{}. Those games give no rating.",
                     counted(first->blank_rounds, "round"), summary.players[first->a].name,
                     summary.players[first->b].name,
                     others > 0 ? ", and in rounds of " + counted(others, "other pairing") : "");
}

std::string heading_of(const Summary& summary) {
  return fmt::format("{}{}, {}", summary.game ? summary.title + ": " : "",
                     counted(summary.players.size(), "player"), counted(summary.games, "game"));
}

void add_stages(const Summary& summary, Document& document) {
  document.add(swiss_table(summary));
  if (summary.schedule == ScheduleKind::Knockout) document.add(stages_table(summary));
  explain_knockout(summary, document);
}

void add_cautions(const Summary& summary, Document& document) {
  if (const auto groups = groups_finding(summary)) document.say(*groups);
  document.add(forfeits_table(summary));
  for (const std::string& warning : warnings_about(summary)) document.say(warning);
}

Sentences main_findings(const Summary& summary, bool with_seat) {
  Sentences findings = play_findings(summary);
  if (const auto ranking = ranking_finding(summary)) findings.insert(findings.begin(), *ranking);
  if (const auto seat = seat_finding(summary); seat && with_seat) findings.push_back(*seat);
  return findings;
}

Document one_screen(const Summary& summary, const Timing& timing) {
  Document document;
  const bool is_small = summary.order.size() <= kFewPlayers;
  if (is_small) {
    add_stages(summary, document);
  } else {
    explain_swiss(summary, document);
    explain_knockout(summary, document);
  }
  document.add(named(standings_table(summary, timing), "", "Standings for " + heading_of(summary)));
  const auto caveat = busy_caveat(timing);
  document.say(standings_legend(summary, true) + (caveat ? ' ' + *caveat : ""));
  for (const std::string& finding : main_findings(summary, is_small))
    document.blocks.emplace_back(Paragraph{.text = finding, .is_item = true});
  add_cautions(summary, document);
  return document;
}

Document every_table(const Summary& summary, const Timing& timing, const Style& style) {
  Document document;
  document.say(heading_of(summary));
  add_stages(summary, document);
  document.add(standings_table(summary, timing));
  document.say(standings_legend(summary));
  add_cautions(summary, document);
  if (const auto caveat = busy_caveat(timing)) document.say(*caveat);
  if (summary.players.size() <= kMostInCrossTable || style.lists_every_pair)
    document.add(cross_table(summary));
  const bool many = summary.pairs.size() > std::max(kFewPairs, summary.players.size());
  const bool is_on_screen = style.format == Format::Table || style.format == Format::Html;
  document.add(pairs_table(summary, many && !style.lists_every_pair && is_on_screen));
  document.add(close_calls_table(summary));
  document.add(comparisons_table(summary, timing));
  for (const std::string& finding : main_findings(summary, true)) document.say(finding);
  return document;
}

}  // namespace

std::string standings_legend(const Summary& summary, bool is_brief) {
  std::string text =
      fmt::format("Elo is strength relative to {}{}, ± its 95% interval. ",
                  summary.anchor ? summary.players[*summary.anchor].name : "the mean",
                  summary.anchor_elo == 0 ? "" : fmt::format(" at {}", summary.anchor_elo));
  text += summary.seats > 2 ? "A win is first place alone, and a draw is first place shared. Score "
                              "is the share of rivals that a player finished ahead of."
                            : "Score counts a draw as half a win.";
  if (summary.game)
    text += " Margin is the mean final lead. Boards (positions looked at) and time are per move.";
  std::vector<std::size_t> ranks = summary.ranks();
  std::erase(ranks, 0);
  std::ranges::sort(ranks);
  if (std::ranges::adjacent_find(ranks) != ranks.end())
    text += " = marks players that made the same moves.";
  if (close_calls_table(summary).rows_for_people() > 0)
    text += " ≈ marks one that these games cannot tell from the one above.";
  if (std::ranges::any_of(summary.players, [](const PlayerSummary& each) {
        return each.rating.bound != Bound::None;
      })) {
    text += " ≥, ≤ and ? mark bounds, not estimates";
    text += is_brief ? ", after one-sided results."
                     : ": some players won or lost every game against the rest, so those gaps may "
                       "be any amount wider. --anchor gives plain estimates for the players on the "
                       "anchor's side of them.";
  }
  return text;
}

std::string report_summary(const Summary& summary, const Timing& timing, const Style& style) {
  if (style.format == Format::Json) return summary_text(summary);
  if (style.format == Format::Csv)
    return render({.blocks = {style.lists_every_pair ? pairs_table(summary, false)
                                                     : standings_table(summary, timing)}},
                  style);
  return render(
      style.is_brief() ? one_screen(summary, timing) : every_table(summary, timing, style), style);
}

std::optional<std::string> busy_caveat(const Timing& timing) {
  MoveTimes all;
  for (const MoveTimes& player : timing.players) all.add(player);
  if (!was_busy(all.seconds, all.waited_seconds)) return std::nullopt;
  return "The machine was busy: times may be high.";
}

std::vector<std::string> warnings_about(const Summary& summary) {
  std::vector<std::string> warnings;
  for (const auto warn : {unplayed_warning, blank_warning, repetition_warning}) {
    if (const auto warning = warn(summary)) warnings.push_back(*warning);
  }
  return warnings;
}

std::optional<std::string> repetition_warning(const Summary& summary) {
  const auto repeats = [](const PairSummary& pair) {
    const Count repeated = pair.rounds - pair.fresh_rounds - pair.blank_rounds;
    return are_many_repeats(repeated, pair.rounds) ? repeated : 0;
  };
  const auto affected = std::ranges::count_if(
      summary.pairs, [&](const PairSummary& pair) { return repeats(pair) > 0; });
  if (affected == 0) return std::nullopt;
  const PairSummary& worst = *std::ranges::max_element(summary.pairs, {}, repeats);
  return fmt::format(
      "Games repeat in {}, as they do when both players are deterministic and the openings run "
      "out: {} and {} have {} {} in "
      "{}. Repeats do not count as evidence; use more --openings, or ties=random.",
      counted(static_cast<Count>(affected), "pairing"), summary.players[worst.a].name,
      summary.players[worst.b].name, worst.distinct_is_lower_bound ? "over" : "only",
      counted(worst.distinct_games.value_or(0), "distinct game"),
      with_commas(worst.results.games()));
}

}  // namespace roundrobin
