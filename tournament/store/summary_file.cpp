#include "tournament/store/summary_file.hpp"

#include <fmt/format.h>

#include "tournament/stats/rounding.hpp"
#include "tournament/text/json.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

// Field by field, since a list of them would be copied several times, and pairs can be many.

void add_results(const Wdl& results, Json& json) {
  json["games"] = results.games();
  json["wins"] = results.wins;
  json["draws"] = results.draws;
  json["losses"] = results.losses;
}

Json with_estimate(Json json, const Estimate& estimate) {
  json["score"] = written(estimate.score);
  json["score_low"] = written(estimate.low);
  json["score_high"] = written(estimate.high);
  json["los"] = written(estimate.los);
  return json;
}

Json player_json(const PlayerSummary& player) {
  Json json = {{"name", player.name}, {"spec", or_null(player.spec)}};
  add_results(player.results, json);
  json.update({{"forfeits", or_null(player.forfeits)},
               {"first_forfeit", or_null(player.first_forfeit)},
               {"disqualified", player.is_disqualified},
               {"score", or_null(written(player.score))},
               {"margin", or_null(written(player.margin))},
               {"turns", or_null(player.turns)},
               {"boards", or_null(player.boards)},
               {"elo", player.rating.margin ? Json(written_elo(player.rating.elo)) : Json()},
               {"elo_low", or_null(written_limit(player.rating, -1))},
               {"elo_high", or_null(written_limit(player.rating, 1))},
               {"elo_bound", or_null(name_of(player.rating.bound))},
               {"group", player.rating.margin ? Json(player.rating.group) : Json()},
               {"unplayed", or_null(player.unplayed)}});
  return json;
}

Json pair_json(const PairSummary& pair, const Summary& summary) {
  constexpr std::size_t kFields = 17;
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(kFields);
  json["a"] = summary.players[pair.a].name;
  json["b"] = summary.players[pair.b].name;
  add_results(pair.results, json);
  json["distinct_games"] = or_null(pair.distinct_games);
  json["distinct_is_lower_bound"] = pair.distinct_is_lower_bound;
  json["rounds"] = pair.rounds;
  json["fresh_rounds"] = pair.fresh_rounds;
  json["pentanomial"] = or_null(pair.pentanomial);
  json = with_estimate(std::move(json), pair.estimate);
  json["unplayed"] = pair.unplayed;
  json["unrated_rounds"] = pair.blank_rounds;
  return json;
}

Json neighbours_json(const Neighbours& neighbours, const Summary& summary) {
  const Gap& gap = neighbours.gap;
  return {{"above", summary.players[gap.above].name},
          {"below", summary.players[gap.below].name},
          {"lead", written_elo(gap.lead)},
          {"lead_low", written_elo(gap.lead - gap.margin)},
          {"lead_high", written_elo(gap.lead + gap.margin)},
          {"separated", gap.is_significant()},
          {"more_games", or_null(neighbours.more_games)}};
}

Json cycle_json(const Cycle& cycle, const Summary& summary) {
  Json names = Json::array();
  for (const PlayerId id : cycle) names.push_back(summary.players[id].name);
  return names;
}

Json comparison_json(const Comparison& comparison, const Summary& summary) {
  return {{"player", summary.players[comparison.player].name},
          {"reference", summary.players[comparison.reference].name},
          {"kind", comparison.same_games ? "same_games" : "random_ties"},
          {"boards_ratio", or_null(written(summary.boards_ratio(comparison)))}};
}

Json encounter_json(const Encounter& encounter, const Summary& summary) {
  const auto name = [&](std::optional<PlayerId> id) {
    return id ? Json(summary.players[*id].name) : Json();
  };
  return {{"stage", encounter.stage + 1},
          {"a", name(encounter.a)},
          {"b", name(encounter.b)},
          {"games", encounter.games},
          {"tie_break_games", encounter.tie_break_games},
          {"points", static_cast<double>(encounter.half_points) / 2},
          {"over", encounter.is_over},
          {"winner", name(encounter.winner)}};
}

/// One that the first summaries lacked.
bool is_later_field(std::string_view key) { return key == "unplayed" || key == "unrated_rounds"; }

/// Fields that only the stored file has are ignored: a later release may have written them.
std::optional<std::string> difference(const Json& stored, const Json& actual,
                                      const std::string& where, Statistics statistics) {
  if (stored.is_object() && actual.is_object()) {
    for (const auto& [key, value] : actual.items()) {
      const std::string path = where.empty() ? key : fmt::format("{}.{}", where, key);
      if (!stored.contains(key) && statistics == Statistics::First && is_later_field(key)) continue;
      if (!stored.contains(key)) return path + " is missing";
      if (auto found = difference(stored[key], value, path, statistics)) return found;
    }
    return std::nullopt;
  }
  if (stored.is_array() && actual.is_array() && stored.size() == actual.size()) {
    for (std::size_t i = 0; i < actual.size(); ++i) {
      if (auto found =
              difference(stored[i], actual[i], fmt::format("{}[{}]", where, i), statistics))
        return found;
    }
    return std::nullopt;
  }
  if (stored == actual) return std::nullopt;
  return fmt::format("{} is {:.60}, but the games give {:.60}", where, one_line(stored),
                     one_line(actual));
}

}  // namespace

std::string summary_text(const Summary& summary) {
  ObjectText text;
  const auto list = [&](const std::string& key, const auto& items, auto json_of) {
    text.add_list(key, items.size(),
                  [&](std::size_t index) { return json_of(items[index], summary); });
  };
  text.add("format", kFormat);
  text.add("game", or_null(summary.game));
  text.add("games", summary.games);
  text.add("signature",
           summary.signature ? Json(fmt::format("{:016x}", *summary.signature)) : Json());
  text.add("anchor", summary.anchor ? Json(summary.players[*summary.anchor].name) : Json());
  if (summary.anchor_elo != 0) text.add("anchor_elo", summary.anchor_elo);
  const std::optional<Estimate> first_seat = summary.first_seat();
  text.add("first_seat", first_seat ? with_estimate({}, *first_seat) : Json());
  list("players", summary.players,
       [](const PlayerSummary& player, const Summary& /*summary*/) { return player_json(player); });
  list("pairs", summary.pairs, pair_json);
  list("neighbours", summary.neighbours, neighbours_json);
  list("cycles", summary.cycles, cycle_json);
  list("comparisons", summary.comparisons, comparison_json);
  if (!summary.encounters.empty()) list("stages", summary.encounters, encounter_json);
  if (const auto champion = summary.champion()) text.add("winner", summary.players[*champion].name);
  return text.finish();
}

std::optional<std::string> first_difference(const std::filesystem::path& stored,
                                            const Summary& summary, Statistics statistics) {
  const std::string text = summary_text(summary);
  const std::string found = stored_text(stored);
  if (found == text) return std::nullopt;
  return difference(parse_object(stored.string(), found), Json::parse(text), "", statistics);
}

}  // namespace roundrobin
