#include "tournament/report/summary_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/stage_report.hpp"
#include "tournament/report/summary_tables.hpp"
#include "tournament/store/summary_file.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kFewPairs = 28;
constexpr std::size_t kMostInCrossTable = 100;
constexpr std::size_t kMostSentences = 5;

std::string interval_text(const Estimate& estimate) {
  return fmt::format("{} (95% interval {} to {})", percent(estimate.score), percent(estimate.low),
                     percent(estimate.high));
}

void explain_groups(const Summary& summary, Document& document) {
  std::map<std::size_t, std::vector<std::string>> groups;
  for (const PlayerId id : summary.order) {
    const PlayerSummary& player = summary.players[id];
    if (player.rating.margin) groups[player.rating.group].push_back(player.name);
  }
  if (groups.size() < 2) return;
  std::vector<std::string> lists;
  lists.reserve(groups.size());
  for (const auto& [group, names] : groups) {
    lists.push_back(fmt::format(
        "group {} ({})", group,
        names.size() > 2 * kMostSentences ? counted(names.size(), "player") : join(names, ", ")));
  }
  document.say(
      fmt::format("No games connect these groups, so their ratings cannot be compared: {}.",
                  join(lists, "; ")));
}

void explain_cycles(const Summary& summary, Document& document) {
  for (std::size_t i = 0; i < std::min(summary.cycles.size(), kMostSentences); ++i) {
    std::string chain;
    for (const PlayerId id : summary.cycles[i]) chain += summary.players[id].name + " beats ";
    document.say(fmt::format("A significant cycle, which ratings cannot show: {}{}.", chain,
                             summary.players[summary.cycles[i].front()].name));
  }
  if (summary.cycles.size() > kMostSentences) {
    document.say(fmt::format("The JSON lists all {} cycles.", summary.cycles.size()));
  }
}

std::optional<std::string> finding(const Summary& summary, const Comparison& comparison) {
  const PlayerSummary& player = summary.players[comparison.player];
  const PlayerSummary& reference = summary.players[comparison.reference];
  const auto ratio = summary.boards_ratio(comparison);
  if (!ratio || player.spec == reference.spec) return std::nullopt;
  if (comparison.same_games) {
    if (*ratio > 0.99) return std::nullopt;
    return fmt::format(
        "{} made the same moves as {} in all {}, and so scored the same, from {} of the boards.",
        player.name, reference.name, counted(player.results.games(), "game"), percent(*ratio));
  }
  const auto pair = summary.pair(comparison.player, comparison.reference);
  if (!pair) return std::nullopt;
  const bool is_level = pair->estimate.low <= 0.5 && pair->estimate.high >= 0.5;
  return fmt::format(
      "{} is {} with random ties. They changed the play in {} of the two's {}. It scored {} there, "
      "{}, from {} of the boards.",
      player.name, reference.name, with_commas(pair->rounds - pair->mirrored_rounds),
      counted(pair->rounds, "round"), interval_text(pair->estimate),
      is_level ? "no measurable change in strength" : "a significant difference", percent(*ratio));
}

void explain_comparisons(const Summary& summary, Document& document) {
  // Presets repeat strategies, and one sentence serves for all the names of a spec.
  std::vector<std::optional<std::string>> told;
  for (const Comparison& comparison : summary.comparisons) {
    const auto& spec = summary.players[comparison.player].spec;
    const auto sentence = finding(summary, comparison);
    if (!sentence || told.size() == kMostSentences || std::ranges::count(told, spec) > 0) continue;
    told.push_back(spec);
    document.say(*sentence);
  }
}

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

}  // namespace

std::string standings_legend(const Summary& summary) {
  std::string text =
      fmt::format("Elo is relative to {}, with its 95% interval.",
                  summary.anchor ? summary.players[*summary.anchor].name : "the mean");
  if (summary.game)
    text +=
        " Margin is the mean lead in points of games played out; boards and time are for one "
        "move.";
  if (std::ranges::any_of(summary.neighbours,
                          [](const Neighbours& each) { return !each.gap.is_significant(); })) {
    text += " ≈ marks a player that these games cannot tell from the one above.";
  }
  if (std::ranges::any_of(summary.players, [](const PlayerSummary& each) {
        return each.rating.bound != Bound::None;
      })) {
    text +=
        " ≥, ≤ and ? mark bounds, not estimates: some players won or lost every game against the "
        "rest, so those gaps may be any amount wider. --anchor gives plain estimates for the "
        "players on the anchor's side of them.";
  }
  return text;
}

void explain_games(const Summary& summary, Document& document) {
  if (summary.first_seat())
    document.say(fmt::format("The first seat scored {}.", interval_text(*summary.first_seat())));
  explain_cycles(summary, document);
  explain_comparisons(summary, document);
}

std::string report_summary(const Summary& summary, const Timing& timing, const Style& style) {
  if (style.format == Format::Json) return summary_text(summary);
  Document document;
  if (style.format == Format::Csv) {
    document.add(style.lists_every_pair ? pairs_table(summary, false)
                                        : standings_table(summary, timing));
    return render(document, style);
  }
  document.say(fmt::format("{}{}, {}", summary.game ? summary.title + ": " : "",
                           counted(summary.players.size(), "player"),
                           counted(summary.games, "game")));
  document.add(swiss_table(summary));
  if (summary.schedule == ScheduleKind::Knockout) document.add(stages_table(summary));
  explain_knockout(summary, document);
  document.add(standings_table(summary, timing));
  document.say(standings_legend(summary));
  explain_groups(summary, document);
  document.add(forfeits_table(summary));
  for (const std::string& warning : warnings_about(summary)) document.say(warning);
  if (const auto caveat = busy_caveat(timing)) document.say(*caveat);
  // A larger one would be page after page of panels.
  if (summary.players.size() <= kMostInCrossTable || style.lists_every_pair)
    document.add(cross_table(summary));
  const bool many = summary.pairs.size() > std::max(kFewPairs, summary.players.size());
  const bool is_on_screen = style.format == Format::Table || style.format == Format::Html;
  document.add(pairs_table(summary, many && !style.lists_every_pair && is_on_screen));
  document.add(close_calls_table(summary));
  document.add(comparisons_table(summary, timing));
  explain_games(summary, document);
  return render(document, style);
}

std::optional<std::string> busy_caveat(const Timing& timing) {
  MoveTimes all;
  for (const MoveTimes& player : timing.players) all.add(player);
  if (!was_busy(all.seconds, all.waited_seconds)) return std::nullopt;
  return "The machine was busy. The times leave out the waiting, but may still be too high.";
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
