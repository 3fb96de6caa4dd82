#include "tournament/report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostTold = 5;

std::string score_text(const Estimate& estimate) {
  return fmt::format("{} (95% interval {} to {})", percent(estimate.score), percent(estimate.low),
                     percent(estimate.high));
}

/// "a, b and c".
std::string in_a_list(Sentences items) {
  if (items.size() > kMostTold) {
    items[kMostTold - 1] = counted(items.size() - kMostTold + 1, "other");
    items.resize(kMostTold);
  }
  const std::string last = items.back();
  items.pop_back();
  return items.empty() ? last : join(items, ", ") + " and " + last;
}

std::string lead_text(const Summary& summary, const Neighbours& neighbours) {
  const auto& [gap, more_games] = neighbours;
  const PlayerSummary& second = summary.players[gap.below];
  if (summary.players[gap.above].rating.bound != Bound::None || second.rating.bound != Bound::None)
    return fmt::format("ahead of {}. One-sided results leave the size of that lead open.",
                       second.name);
  if (gap.lead < 0.5)
    return fmt::format("level with {}: these games cannot tell the two apart.", second.name);
  return fmt::format(
      "{:.0f} Elo above {} (95% interval {} to {}), {}.{}", gap.lead, second.name,
      signed_whole(gap.lead - gap.margin), signed_whole(gap.lead + gap.margin),
      gap.is_significant() ? "a significant lead" : "but these games cannot tell the two apart",
      more_games ? fmt::format(" If the lead is real, about {} more games per pairing should.",
                               with_commas(*more_games))
                 : "");
}

/// One sentence for the cheaper twins of each costly player.
void tell_of_savings(const Summary& summary, Sentences& sentences) {
  std::map<PlayerId, std::vector<std::pair<PlayerId, double>>> cheaper;
  // Presets repeat strategies, and one mention serves for all the names of a spec.
  std::set<std::string> told;
  for (const Comparison& each : summary.comparisons) {
    const PlayerSummary& player = summary.players[each.player];
    const double ratio = summary.boards_ratio(each).value_or(1);
    if (each.same_games && ratio <= 0.99 && told.insert(player.spec.value_or(player.name)).second)
      cheaper[each.reference].emplace_back(each.player, ratio);
  }
  for (std::size_t count = 0; const auto& [reference, twins] : cheaper) {
    if (++count > kMostTold) break;
    const auto [first, ratio] = twins.front();
    sentences.push_back(
        fmt::format("{} made the same moves as {} in all {}, from {} of the boards: it saves {}.",
                    summary.players[first].name, summary.players[reference].name,
                    counted(summary.players[first].results.games(), "game"), percent(ratio),
                    percent(1 - ratio)));
    Sentences others;
    for (std::size_t i = 1; i < twins.size(); ++i)
      others.push_back(
          fmt::format("{} {}", summary.players[twins[i].first].name, percent(1 - twins[i].second)));
    if (!others.empty()) sentences.back() += " Likewise " + in_a_list(others) + '.';
  }
}

void tell_of_ties(const Summary& summary, Sentences& sentences) {
  std::set<std::optional<std::string>> told;
  for (const Comparison& each : summary.comparisons) {
    const PlayerSummary& player = summary.players[each.player];
    const auto pair = summary.pair(each.player, each.reference);
    const auto ratio = summary.boards_ratio(each);
    if (each.same_games || !pair || !ratio || told.size() == kMostTold ||
        !told.insert(player.spec).second)
      continue;
    const bool is_level = pair->estimate.low <= 0.5 && pair->estimate.high >= 0.5;
    sentences.push_back(fmt::format(
        "Random ties changed the play in {} of {} of games, with {} in strength: {} scored {} "
        "against {}, from {} of the boards.",
        with_commas(pair->rounds - pair->mirrored_rounds), counted(pair->rounds, "pair"),
        is_level ? "no measurable change" : "a significant difference", player.name,
        score_text(pair->estimate), summary.players[each.reference].name, percent(*ratio)));
  }
}

void tell_of_upsets(const Summary& summary, Sentences& sentences) {
  const std::vector<std::size_t> ranks = summary.ranks();
  std::set<std::pair<std::size_t, std::size_t>> upsets;
  std::optional<PairSummary> clearest;
  // Among many pairings, chance alone would make some look like upsets.
  const double doubt = 0.05 / static_cast<double>(std::max<std::size_t>(2, summary.pairs.size()));
  for (const PairSummary& each : summary.pairs) {
    const PairSummary pair = ranks[each.a] > ranks[each.b] ? each : each.reversed();
    if (pair.estimate.los < 1 - doubt || pair.estimate.low <= 0.5 ||
        ranks[pair.a] == ranks[pair.b] || pair.blank_rounds > 0)
      continue;
    upsets.emplace(ranks[pair.a], ranks[pair.b]);
    if (!clearest || pair.estimate.low > clearest->estimate.low) clearest = pair;
  }
  if (!clearest) return;
  sentences.push_back(fmt::format(
      "{}: {} scored {} against {}, which ranks higher by its results against the others.",
      upsets.size() == 1 ? "An upset" : fmt::format("The clearest of {} upsets", upsets.size()),
      summary.players[clearest->a].name, score_text(clearest->estimate),
      summary.players[clearest->b].name));
}

void tell_of_cycles(const Summary& summary, Sentences& sentences) {
  for (std::size_t i = 0; i < std::min(summary.cycles.size(), kMostTold); ++i) {
    std::string chain;
    for (const PlayerId id : summary.cycles[i]) chain += summary.players[id].name + " beats ";
    sentences.push_back(fmt::format("A significant cycle, which ratings cannot show: {}{}.", chain,
                                    summary.players[summary.cycles[i].front()].name));
  }
  if (summary.cycles.size() > kMostTold)
    sentences.push_back(fmt::format("The JSON lists all {} cycles.", summary.cycles.size()));
}

}  // namespace

std::optional<std::string> ranking_finding(const Summary& summary) {
  if (summary.neighbours.empty()) return std::nullopt;
  const std::vector<std::size_t> ranks = summary.ranks();
  const PlayerId first = summary.neighbours.front().gap.above;
  const std::size_t group = summary.players[first].rating.group;
  Sentences leaders;
  for (const PlayerId id : summary.order) {
    if (ranks[id] == ranks[first]) leaders.push_back(summary.players[id].name);
  }
  const auto next = std::ranges::find_if(summary.neighbours, [&](const Neighbours& each) {
    return ranks[each.gap.above] == ranks[first] && ranks[each.gap.below] != ranks[first];
  });
  if (next == summary.neighbours.end())
    return in_a_list(leaders) + " made the same moves, and so are equally strong.";
  const bool is_one_group = std::ranges::all_of(summary.players, [&](const PlayerSummary& each) {
    return !each.rating.margin || each.rating.group == group;
  });
  const bool are_several = leaders.size() > 1;
  const std::string_view in_group = are_several ? " in their group" : " in its group";
  return fmt::format("{} {} rated highest{}, {}", in_a_list(leaders), are_several ? "are" : "is",
                     is_one_group ? "" : in_group, lead_text(summary, *next));
}

std::optional<std::string> gaps_finding(const Summary& summary) {
  const std::vector<std::size_t> ranks = summary.ranks();
  std::map<std::pair<std::size_t, std::size_t>, bool> gaps;
  for (const auto& [gap, more_games] : summary.neighbours) {
    if (ranks[gap.above] != ranks[gap.below])
      gaps[std::minmax(ranks[gap.above], ranks[gap.below])] = gap.is_significant();
  }
  if (gaps.size() < 2) return std::nullopt;
  const auto apart = std::ranges::count_if(gaps, [](const auto& gap) { return gap.second; });
  return fmt::format("Of the {} gaps between neighbours in the standings, {} {} significant.",
                     gaps.size(), apart, apart == 1 ? "is" : "are");
}

Sentences play_findings(const Summary& summary) {
  Sentences sentences;
  for (const auto tell : {tell_of_savings, tell_of_ties, tell_of_upsets, tell_of_cycles})
    tell(summary, sentences);
  return sentences;
}

std::optional<std::string> seat_finding(const Summary& summary) {
  const std::optional<Estimate> first = summary.first_seat();
  if (!first) return std::nullopt;
  return fmt::format("The first seat scored {}.", score_text(*first));
}

std::optional<std::string> groups_finding(const Summary& summary) {
  std::map<std::size_t, Sentences> groups;
  for (const PlayerId id : summary.order) {
    const PlayerSummary& player = summary.players[id];
    if (player.rating.margin) groups[player.rating.group].push_back(player.name);
  }
  if (groups.size() < 2) return std::nullopt;
  Sentences lists;
  lists.reserve(groups.size());
  for (const auto& [group, names] : groups) {
    if (lists.size() == 2 * kMostTold) {
      lists.push_back(fmt::format("and {} more", groups.size() - lists.size()));
      break;
    }
    lists.push_back(fmt::format(
        "group {} ({})", group,
        names.size() > 2 * kMostTold ? counted(names.size(), "player") : join(names, ", ")));
  }
  return fmt::format("No games connect these groups, so their ratings cannot be compared: {}.",
                     join(lists, "; "));
}

}  // namespace roundrobin
