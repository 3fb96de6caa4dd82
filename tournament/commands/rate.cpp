#include "tournament/commands/rate.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include <set>
#include "engine/core/text.hpp"
#include "tournament/run/scorer.hpp"
#include "tournament/store/stored_run.hpp"
#include "tournament/text/table_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

Count read_count(std::string_view column, std::string_view text) {
  // Spreadsheets write 12 as 12.0 or 12,00. Three zeros could be a thousand, and are refused.
  for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
    if (text.ends_with(zeros))
      return read_count(column, text.substr(0, text.size() - zeros.size()));
  }
  return static_cast<Count>(parse_integer(column, text, 0, kMostGames));
}

class CrossTable {
 public:
  void add(const std::vector<std::string>& row) {
    const PlayerId a = id_of(row[0]);
    const PlayerId b = id_of(row[1]);
    if (a == b) throw InputError(fmt::format("{} meets itself; remove the row", quote(row[0])));
    Wdl results{.wins = read_count("wins", row[2]),
                .draws = read_count("draws", row[3]),
                .losses = read_count("losses", row[4])};
    // They were scored as losses of the one that hung, which lost every game.
    Count& scored = results.wins > results.losses ? results.wins : results.losses;
    const Count left_out = std::min(scored, row[7].empty() ? 0 : read_count("unplayed", row[7]));
    scored -= left_out;
    unplayed += left_out;
    if (results.games() == 0) return;
    Wdl& sum = pairs[std::minmax(a, b)];
    if (sum.games() > 0) ++repeated_rows;
    if (const auto distinct = to_integer(row[5]);
        distinct && lower(row[6]) != "true" && *distinct >= 0 &&
        static_cast<Count>(*distinct) < results.games() &&
        are_many_repeats(results.games() - static_cast<Count>(*distinct), results.games()))
      ++rows_with_repeats;
    sum.add(a < b ? results : results.reversed());
  }

  std::vector<std::string> names;
  std::map<std::pair<PlayerId, PlayerId>, Wdl> pairs;
  Count unplayed = 0;
  Count repeated_rows = 0;
  Count rows_with_repeats = 0;
  std::optional<std::string> near_duplicate;

 private:
  PlayerId id_of(std::string_view cell) {
    const auto [entry, is_new] = ids_.emplace(composed(cell), static_cast<PlayerId>(names.size()));
    if (!is_new) return entry->second;
    check_name(cell);
    if (!in_lower_case_.insert(lower(entry->first)).second) near_duplicate = entry->first;
    if (names.size() == kMostRatedPlayers)
      throw InputError(
          fmt::format("there are more than {} players; rate fewer", kMostRatedPlayers));
    names.push_back(entry->first);
    return entry->second;
  }

  std::map<std::string, PlayerId> ids_;
  std::set<std::string> in_lower_case_;
};

Summary rate_folder(const Folder& folder, const std::optional<std::string>& anchor) {
  StoredRun run(folder);
  run.manifest.renew_statistics();
  if (anchor)
    run.manifest.anchor = static_cast<PlayerId>(
        choose_name("--anchor player", composed(*anchor), run.manifest.names()));
  Scorer scorer(run.manifest, run.schedule);
  scorer.add_all(run.log);
  return scorer.conclude();
}

}  // namespace

RatedTable rate(const std::filesystem::path& file, const std::optional<std::string>& anchor) {
  if (std::filesystem::is_directory(file)) return {.summary = rate_folder({file}, anchor)};
  const TextFile text(file);
  CrossTable table;
  read_table(text,
             {{"a"},
              {"b"},
              {"wins"},
              {"draws"},
              {"losses"},
              {"distinct_games", TableColumn::Need::Nothing},
              {"distinct_is_lower_bound", TableColumn::Need::Nothing},
              {"unplayed", TableColumn::Need::Nothing}},
             [&](const std::vector<std::string>& row, std::size_t /*line*/) { table.add(row); });
  if (table.pairs.empty())
    throw InputError(fmt::format("{} holds no games; add a row for each pair", text.name()));

  Summary summary;
  if (anchor)
    summary.anchor =
        static_cast<PlayerId>(choose_name("--anchor player", composed(*anchor), table.names));
  for (const std::string& name : table.names) summary.players.push_back({.name = name});
  std::vector<Meeting> meetings;
  for (const auto& [ids, results] : table.pairs) {
    Meeting& meeting = meetings.emplace_back(Meeting{.a = ids.first, .b = ids.second});
    meeting.sample.add(1, 2, true, results.wins);
    meeting.sample.add(1, 1, true, results.draws);
    meeting.sample.add(1, 0, true, results.losses);
    summary.pairs.push_back(summarise(meeting, results));
    summary.players[meeting.a].results.add(results);
    summary.players[meeting.b].results.add(results.reversed());
    summary.games += results.games();
  }
  for (PlayerSummary& player : summary.players) {
    const Wdl& results = player.results;
    if (results.games() > 0)
      player.score = static_cast<double>((2 * results.wins) + results.draws) /
                     static_cast<double>(2 * results.games());
  }
  add_ratings(meetings, RoundScatter(), summary, 1);
  return {.summary = std::move(summary),
          .repeated_rows = table.repeated_rows,
          .rows_with_repeats = table.rows_with_repeats,
          .near_duplicate = table.near_duplicate,
          .unplayed = table.unplayed};
}

}  // namespace roundrobin
