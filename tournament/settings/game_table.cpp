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

/// Without moves, a table needs names and results.
bool has_only_results(const TextFile& table, const GameType::Description& game) {
  return has_column(table, column_of_names(table, game.seat_name(0))) &&
         column_among(table, {"result", "winner", game.seat_name(0) + "_score",
                              game.seat_name(0) + "_points"});
}

class GameTable {
 public:
  GameTable(const TextFile& table, const GameType& game, const Options& rules)
      : table_(table),
        game_(game),
        rules_(rules),
        seats_{game.about.seat_name(0), game.about.seat_name(1)},
        names_{column_of_names(table, seats_[0]), column_of_names(table, seats_[1])},
        play_(column_of_play(table)),
        is_second_first_(has_column(table, names_[1]) &&
                         place_of_column(table, names_[1]) < place_of_column(table, names_[0])),
        lower_score_wins_(game.defaults_under(rules).lower_score_wins) {}

  void for_each_game(const EntryVisitor& visit) const {
    const std::string side =
        column_among(table_, {"side", "side_to_move", "to_move", "turn", "player"})
            .value_or("side");
    std::vector<TableColumn> columns;
    for (const std::string& name :
         std::vector<std::string>{play_.value_or("moves"), names_[0], names_[1], "start", side,
                                  "end", "unplayed", seats_[0] + "_score", seats_[1] + "_score",
                                  seats_[0] + "_points", seats_[1] + "_points", "winner", "result"})
      columns.push_back({name, TableColumn::Need::Nothing});
    columns[play_ ? 0 : 1].need = TableColumn::Need::Present;
    read_table(table_, columns, [&](const std::vector<std::string>& cells, std::size_t number) {
      const Row row{.players = {cells[1], cells[2]},
                    .play = {.start = cells[3], .moves = cells[0]},
                    .side = cells[4],
                    .end = lower(cells[5]),
                    .unplayed = lower(cells[6]),
                    .scores = {cells[7], cells[8]},
                    .points = {cells[9], cells[10]},
                    .winner = cells[11],
                    .result = cells[12]};
      visit({.place = fmt::format("line {}", number), .read = [&] { return read_row(row); }});
    });
  }

 private:
  using Pair = std::array<std::string, 2>;

  struct Row {
    Pair players;
    Opening play;
    std::string side;
    std::string end;
    std::string unplayed;
    Pair scores;
    Pair points;
    std::string winner;
    std::string result;
  };

  static std::optional<double> number_in(std::string_view cell) {
    if (cell == "1/2" || cell == "½") return 0.5;
    return to_number(replaced(std::string(cell), ",", "."));
  }

  static Winner with_more(std::string_view first, std::string_view second) {
    const auto own = number_in(first);
    const auto other = number_in(second);
    return own && other ? winner_by(*own <=> *other) : Winner::Unknown;
  }

  [[nodiscard]] FiledGame read_row(const Row& row) const {
    if (row.unplayed == "true") throw InputError("it was not played");
    FiledGame filed{.players = row.players,
                    .play = play_in(row),
                    .forfeit = row.end == "normal" ? "" : row.end,
                    .winner = stated_winner(row)};
    const PlayProgress end = game_.progress(rules_, filed.play);
    if (end.is_over) {
      check_result(row, end.outcome, filed);
      return filed;
    }
    // After a forfeit, the scores are only those of the position.
    const bool scores_tell = filed.forfeit.empty() && !lower_score_wins_;
    if (filed.winner == Winner::Unknown) filed.winner = by_result(row.result);
    if (filed.winner == Winner::Unknown && scores_tell && row.scores != Pair{"0", "0"})
      filed.winner = with_more(row.scores[0], row.scores[1]);
    if (filed.winner == Winner::Unknown && !(row.winner + row.result).empty())
      filed.doubt =
          fmt::format("{} does not say who won; write {}, {} or draw",
                      quote(row.winner.empty() ? row.result : row.winner), seats_[0], seats_[1]);
    return filed;
  }

  /// A board may have its side to move in a column of its own.
  [[nodiscard]] Opening play_in(const Row& row) const {
    try {
      if (play_ == "position" && !row.side.empty())
        return game_.read_play(rules_, row.play.line() + ' ' + row.side);
    } catch (const InputError&) {
      return game_.read_play(rules_, row.play.line());  // it has its own, or none
    }
    return game_.read_play(rules_, row.play.line());
  }

  /// Gives a finished game the winner that it earned, unless it was lost on time.
  void check_result(const Row& row, const Outcome& outcome, FiledGame& filed) const {
    const auto refuse = [&](std::string_view what, const std::string& stated) {
      throw InputError(fmt::format("the {} is given as {}, but the moves end {}-{}", what, stated,
                                   outcome.score[0], outcome.score[1]));
    };
    const auto contradicts = [](Winner stated, Winner real) {
      return stated != Winner::Unknown && stated != real;
    };
    const Winner by_score = winner_by(outcome.score[0] <=> outcome.score[1]);
    const Winner earned = winner_by(outcome.merit[0] <=> outcome.merit[1]);
    if (contradicts(with_more(row.scores[0], row.scores[1]), by_score))
      refuse("result", row.scores[0] + '-' + row.scores[1]);
    if (!filed.forfeit.empty() && filed.winner != Winner::Unknown) return;
    // Programs disagree on who wins by 1-0.
    if (row.result != "1-0" && row.result != "0-1" && contradicts(by_result(row.result), earned))
      refuse("result", quote(row.result));
    if (contradicts(filed.winner, earned) && !row.points[0].empty())
      throw InputError(
          fmt::format("it gives {} {} points, which its moves do not earn; add the --rule that it "
                      "was played by to `import`",
                      seats_[0], row.points[0]));
    if (contradicts(filed.winner, earned)) refuse("winner", quote(row.winner));
    filed.winner = earned;
  }

  [[nodiscard]] Winner stated_winner(const Row& row) const {
    if (const Winner by_points =
            with_more(row.points[0], row.points[1].empty() ? "0.5" : row.points[1]);
        by_points != Winner::Unknown && (!row.points[1].empty() || number_in(row.points[0]) <= 1.0))
      return by_points;
    // Tables number the seats in many ways. Only that of the Kaggle set is known: Black's lead.
    if (const auto lead = to_integer(row.winner); lead && play_ == "game_moves")
      return std::abs(*lead) <= 1 ? winner_by(*lead <=> 0) : Winner::Unknown;
    for (Seat seat = 0; seat < 2 && !row.winner.empty(); ++seat) {
      if (lower(row.winner) == lower(row.players[seat]))
        return seat == 0 ? Winner::First : Winner::Second;
    }
    return by_word(lower(row.winner));
  }

  [[nodiscard]] Winner by_word(const std::string& word) const {
    if (word == seats_[0]) return Winner::First;
    if (word == seats_[1]) return Winner::Second;
    return word == "draw" ? Winner::Neither : Winner::Unknown;
  }

  /// Such as `33-31` or `1-0`, in the order of the players' columns.
  [[nodiscard]] Winner by_result(const std::string& result) const {
    const std::string text = replaced(replaced(result, ":", "-"), "–", "-");
    const std::vector<std::string_view> parts = split(text, '-');
    if (parts.size() != 2) return by_word(lower(result));
    if (parts[0] == "0" && parts[1] == "0") return Winner::Unknown;
    return is_second_first_ ? with_more(parts[1], parts[0]) : with_more(parts[0], parts[1]);
  }

  const TextFile& table_;
  const GameType& game_;
  const Options& rules_;
  Pair seats_;
  /// The columns of the players and of the play.
  Pair names_;
  std::optional<std::string> play_;
  bool is_second_first_;
  bool lower_score_wins_;
};

}  // namespace

bool is_game_table(const TextFile& file, const GameType::Description& game) {
  return column_of_play(file) || has_only_results(file, game);
}

void read_game_table(const TextFile& table, const GameType& game, const Options& rules,
                     const EntryVisitor& visit) {
  GameTable(table, game, rules).for_each_game(visit);
}

}  // namespace roundrobin
