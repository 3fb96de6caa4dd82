#include "tournament/commands/results_file.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/results/summary.hpp"
#include "tournament/text/cell_numbers.hpp"
#include "tournament/text/table_file.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

class ResultsReader {
 public:
  void read_rows(const TextFile& file) {
    using enum TableColumn::Need;
    read_table(file,
               {{"a", Present},
                {"b", Present},
                {"wins"},
                {"draws"},
                {"losses"},
                {"distinct_games", Nothing},
                {"distinct_is_lower_bound", Nothing},
                {"unplayed", Nothing}},
               [&](const std::vector<std::string>& row, std::size_t /*line*/) { add_row(row); });
    if (table.pairs.empty())
      throw InputError(fmt::format("{} holds no games; add a row for each pair", file.name()));
    if (unplayed_ > 0) warn("left out " + counted(unplayed_, "unplayed game"));
    if (rows_with_repeats_ > 0)
      warn(fmt::format(
          "distinct_games shows repeated games in {}, so the intervals may be far too narrow",
          counted(rows_with_repeats_, "row")));
    if (repeated_rows_ > 0)
      warn(counted(repeated_rows_, "row") + " named a pair again, and counted as further games");
  }

  void read_games(GameFile& file) {
    Count skipped = 0;
    Count unfinished = 0;
    std::string first_skipped;
    std::string doubt;
    file.for_each_game([&](const FileEntry& entry) {
      FiledGame game;
      try {
        game = entry.read_result ? entry.read_result() : entry.read();
        check_game(game);
      } catch (const InputError& error) {
        if (skipped++ == 0) first_skipped = fmt::format("{}: {}", entry.place, error.what());
        return;
      }
      const PlayerId first = id_of(game.players[0]);
      add(first, id_of(game.players[1]),
          {.wins = Count{game.winner == Winner::First},
           .draws = Count{game.winner == Winner::Neither},
           .losses = Count{game.winner == Winner::Second}});
      unfinished += Count{game.forfeit.empty() && !game.play.moves.empty() &&
                          !default_game().progress({}, game.play).is_over};
      if (!game.doubt.empty()) doubt = game.doubt;
    });
    if (table.pairs.empty())
      throw InputError(fmt::format("{} holds no game that can be rated{}{}", file.name(),
                                   skipped > 0 ? "; " : "", first_skipped));
    if (!doubt.empty()) warn(doubt);
    if (unfinished > 0)
      warn(counted(unfinished, "game") + " stopped early, with the result that the file gives");
    if (skipped > 0)
      warn(fmt::format("left out {}, the first at {}", counted(skipped, "game"), first_skipped));
  }

  CrossTable table;

 private:
  static void check_game(FiledGame& game) {
    for (std::string& name : game.players) {
      name = as_utf8(name);
      if (name.empty() || name == "?") throw InputError("a player has no name");
      check_name(name);
    }
    if (composed(game.players[0]) == composed(game.players[1]))
      throw InputError(quote(game.players[0]) + " meets itself");
    if (game.winner == Winner::Unknown)
      throw InputError(game.doubt.empty() ? "it has no result" : game.doubt);
  }

  static Count read_count(std::string_view column, std::string_view digits) {
    return static_cast<Count>(parse_integer(column, digits, 0, kMostGames));
  }

  void add_row(const std::vector<std::string>& row) {
    const std::vector<std::string> counts = plain_integers({row[2], row[3], row[4]});
    Wdl results{.wins = read_count("wins", counts[0]),
                .draws = read_count("draws", counts[1]),
                .losses = read_count("losses", counts[2])};
    if (is_total(row, results)) return;
    sums_.add(results);
    sums_by_player_[row[0]].add(results);
    if (row[0].empty() || row[1].empty())
      throw InputError(
          fmt::format("the column '{}' is empty; fill it in", row[0].empty() ? 'a' : 'b'));
    const PlayerId a = id_of(row[0]);
    const PlayerId b = id_of(row[1]);
    if (a == b) throw InputError(fmt::format("{} meets itself; remove the row", quote(row[0])));
    // They were scored as losses of the one that hung, which lost every game.
    Count& scored = results.wins > results.losses ? results.wins : results.losses;
    const Count left_out = std::min(
        scored, row[7].empty() ? 0 : read_count("unplayed", plain_integers({row[7], row[3]})[0]));
    scored -= left_out;
    unplayed_ += left_out;
    if (results.games() == 0) return;
    repeated_rows_ += Count{table.pairs.contains(std::minmax(a, b))};
    if (const auto distinct = to_integer(row[5]);
        distinct && lower(row[6]) != "true" && *distinct >= 0 &&
        static_cast<Count>(*distinct) < results.games() &&
        are_many_repeats(results.games() - static_cast<Count>(*distinct), results.games()))
      ++rows_with_repeats_;
    add(a, b, results);
  }

  /// It adds up the rows above, or those of one player, and has no second player.
  bool is_total(const std::vector<std::string>& row, const Wdl& results) {
    const auto is_known = [&](const std::string& name) { return ids_.contains(composed(name)); };
    const auto equals = [&](const Wdl& sums) {
      return sums.wins == results.wins && sums.draws == results.draws &&
             sums.losses == results.losses;
    };
    if (is_known(row[1])) return false;
    const bool is_labelled = means_total(row[1]) || (means_total(row[0]) && !is_known(row[0]));
    const bool adds_up = equals(is_known(row[0]) ? sums_by_player_[row[0]] : sums_);
    if (is_labelled && !adds_up)
      warn(fmt::format("{} is rated as a player, as its row is not the sum of those above",
                       quote(row[means_total(row[1]) ? 1 : 0])));
    if (is_labelled || !adds_up || results.games() == 0) return is_labelled && adds_up;
    if (!row[1].empty() && row[1] != "-") return false;
    warn(fmt::format("the row of {} has no opponent and adds up those above, so it is left out",
                     quote(row[0])));
    return true;
  }

  void add(PlayerId a, PlayerId b, const Wdl& results) {
    table.pairs[std::minmax(a, b)].add(a < b ? results : results.reversed());
  }

  PlayerId id_of(std::string_view cell) {
    const auto [entry, is_new] =
        ids_.try_emplace(composed(cell), static_cast<PlayerId>(table.names.size()));
    if (!is_new) return entry->second;
    check_name(cell);
    if (!in_lower_case_.insert(lower(entry->first)).second &&
        !std::exchange(has_warned_of_case_, true))
      warn(quote(entry->first) +
           " differs from another name only in letter case, and is rated apart");
    if (table.names.size() == kMostRatedPlayers)
      throw InputError(
          fmt::format("there are more than {} players; rate fewer", kMostRatedPlayers));
    table.names.push_back(entry->first);
    return entry->second;
  }

  void warn(std::string text) { table.warnings.push_back(std::move(text)); }

  std::unordered_map<std::string, PlayerId> ids_;
  std::set<std::string> in_lower_case_;
  bool has_warned_of_case_ = false;
  Wdl sums_{};
  /// By the cell in the column `a`.
  std::unordered_map<std::string, Wdl> sums_by_player_;
  Count unplayed_ = 0;
  Count repeated_rows_ = 0;
  Count rows_with_repeats_ = 0;
};

}  // namespace

CrossTable read_results(GameFile& file) {
  ResultsReader reader;
  if (const auto& text = file.text();
      text && (!file.is_collection() || has_column(*text, "wins"))) {
    reader.read_rows(*text);
  } else {
    reader.read_games(file);
  }
  return std::move(reader.table);
}

}  // namespace roundrobin
