#include "tournament/settings/game_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {
namespace {

/// The first of these columns that the table has.
std::optional<std::string> column_among(const TextFile& table,
                                        const std::vector<std::string>& names) {
  const auto found =
      std::ranges::find_if(names, [&](const std::string& name) { return has_column(table, name); });
  return found == names.end() ? std::nullopt : std::optional(*found);
}

/// Beside a column of positions, one called moves is as likely to be a count.
std::optional<std::string> column_of_play(const TextFile& table) {
  return column_among(table, {"position", "moves", "game_moves", "transcript"});
}

std::string column_of_names(const TextFile& table, const std::string& seat) {
  return column_among(table, {seat, seat + "_player", seat + "_name", "player_" + seat})
      .value_or(seat);
}

struct GameRow {
  std::array<std::string, 2> players;
  Opening play;
  std::string end;
  std::array<std::string, 2> scores;
  std::string unplayed;
  std::string points;
  std::string winner;
};

class GameTable {
 public:
  GameTable(const TextFile& table, const GameType& game, const Options& rules)
      : table_(table),
        game_(game),
        rules_(rules),
        seats_{game.about.seat_name(0), game.about.seat_name(1)},
        play_(column_of_play(table).value_or("moves")) {}

  void for_each_game(const EntryVisitor& visit) const {
    std::vector<TableColumn> columns = {{play_, TableColumn::Need::Present}};
    for (const std::string& name : std::vector<std::string>{
             column_of_names(table_, seats_[0]), column_of_names(table_, seats_[1]), "start", "end",
             seats_[0] + "_score", seats_[1] + "_score", "unplayed", seats_[0] + "_points",
             "winner"})
      columns.push_back({name, TableColumn::Need::Nothing});
    read_table(table_, columns, [&](const std::vector<std::string>& cells, std::size_t number) {
      const GameRow row{.players = {cells[1], cells[2]},
                        .play = {.start = cells[3], .moves = cells[0]},
                        .end = lower(cells[4]),
                        .scores = {cells[5], cells[6]},
                        .unplayed = lower(cells[7]),
                        .points = cells[8],
                        .winner = cells[9]};
      visit({.place = fmt::format("line {}", number), .read = [&] { return read_row(row); }});
    });
  }

 private:
  [[nodiscard]] FiledGame read_row(const GameRow& row) const {
    if (row.unplayed == "true") throw InputError("it was not played");
    FiledGame filed{.players = row.players,
                    .play = game_.read_play(rules_, row.play.line()),
                    .forfeit = row.end == "normal" ? "" : row.end,
                    .winner = stated_winner(row)};
    const PlayProgress end = game_.progress(rules_, filed.play);
    if (!end.is_over) return filed;
    const auto own = to_integer(row.scores[0]);
    const auto other = to_integer(row.scores[1]);
    if (own && other && (*own <=> *other) != (end.outcome.score[0] <=> end.outcome.score[1]))
      throw InputError(fmt::format("the result is given as {}-{}, but the moves end {}-{}", *own,
                                   *other, end.outcome.score[0], end.outcome.score[1]));
    filed.winner = winner_by(end.outcome.merit[0] <=> end.outcome.merit[1]);
    if (const auto points = points_in(row); points && winner_by(*points <=> 0.5) != filed.winner)
      throw InputError(
          fmt::format("it gives {} {} points, which its moves do not earn; add the --rule that it "
                      "was played by",
                      seats_[0], row.points));
    return filed;
  }

  static std::optional<double> points_in(const GameRow& row) {
    return to_number(replaced(row.points, ",", "."));
  }

  /// Scores do not say, since they may be those of the position at which the game was left.
  [[nodiscard]] Winner stated_winner(const GameRow& row) const {
    if (const auto points = points_in(row)) return winner_by(*points <=> 0.5);
    // Tables number the seats in many ways. Only that of the Kaggle set is known: Black's lead.
    if (const auto lead = to_integer(row.winner); lead && play_ == "game_moves")
      return std::abs(*lead) <= 1 ? winner_by(*lead <=> 0) : Winner::Unknown;
    if (row.winner.empty()) return Winner::Unknown;
    if (row.winner == row.players[0] || lower(row.winner) == seats_[0]) return Winner::First;
    if (row.winner == row.players[1] || lower(row.winner) == seats_[1]) return Winner::Second;
    return lower(row.winner) == "draw" ? Winner::Neither : Winner::Unknown;
  }

  const TextFile& table_;
  const GameType& game_;
  const Options& rules_;
  std::array<std::string, 2> seats_;
  std::string play_;
};

}  // namespace

bool is_game_table(const TextFile& file) { return column_of_play(file).has_value(); }

void read_game_table(const TextFile& table, const GameType& game, const Options& rules,
                     const EntryVisitor& visit) {
  GameTable(table, game, rules).for_each_game(visit);
}

}  // namespace roundrobin
