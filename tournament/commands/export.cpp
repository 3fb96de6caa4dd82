#include "tournament/commands/export.hpp"

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kBytesBetweenWrites = std::size_t{1} << 16;

std::vector<Column> game_columns(const Manifest& manifest) {
  std::vector<Column> columns = {{"id"}, {"opening"}};
  for (const std::string suffix : {"", "_score", "_points", "_boards"}) {
    for (Seat seat = 0; seat < manifest.seats(); ++seat)
      columns.push_back({manifest.game->about.seat_name(seat) + suffix});
  }
  columns.insert(columns.end(),
                 {{"end"}, {"opening_plies"}, {"start"}, {"moves"}, {"final"}, {"unplayed"}});
  return columns;
}

std::vector<Cell> game_row(const Manifest& manifest, const Record& record) {
  const Fixture& fixture = record.fixture;
  std::vector<Cell> row = {count_cell(fixture.id),
                           manifest.has_matches() ? count_cell(fixture.round) : Cell{}};
  const auto by_seat = [&](const std::function<Cell(Seat)>& cell) {
    for (Seat seat = 0; seat < fixture.seats; ++seat) row.push_back(cell(seat));
  };
  by_seat([&](Seat seat) { return text_cell(manifest.players[fixture.players[seat]].name); });
  by_seat([&](Seat seat) { return Cell{.datum = std::int64_t{record.score[seat]}}; });
  by_seat([&](Seat seat) { return data_cell(record.points(seat)); });
  by_seat([&](Seat seat) { return count_cell(record.boards[seat]); });
  row.insert(row.end(),
             {text_cell(std::string(name_of(record.end()))), count_cell(record.opening_plies),
              text_cell(record.start), text_cell(record.moves), text_cell(record.final),
              Cell{.datum = record.is_unplayed()}});
  return row;
}

FiledGame as_filed(const Manifest& manifest, const Record& record) {
  const auto name = [&](Seat seat) { return manifest.players[record.fixture.players[seat]].name; };
  return {.players = {name(0), name(1)},
          .play = {.start = record.start, .moves = record.moves},
          .forfeit = record.end() == End::Normal ? "" : std::string(name_of(record.end())),
          .winner = winner_by(record.points(0) <=> record.points(1))};
}

}  // namespace

Count export_games(const Folder& folder, std::string_view format, const Sink& sink) {
  StoredRun run(folder, Scrutiny::Moves);
  const Manifest& manifest = run.manifest;
  std::vector<std::string> names = {"transcript", "csv"};
  std::vector<std::function<std::string(const Record&)>> writers = {
      [](const Record& record) { return Opening{record.start, record.moves}.line() + '\n'; },
      [&](const Record& record) { return csv_line(game_row(manifest, record)); }};
  for (const FileFormat& own : manifest.game->about.defaults.file_formats) {
    if (own.write == nullptr) continue;
    names.push_back(own.name);
    writers.emplace_back(
        [&](const Record& record) { return own.write(as_filed(manifest, record)); });
  }
  const std::size_t chosen = choose_name(manifest.game->about.name + " format", format, names);

  std::string text = names[chosen] == "csv" ? csv_text({.columns = game_columns(manifest)}) : "";
  Count left_out = 0;
  for (Record record; run.log.next(record);) {
    if (record.is_unplayed() && names[chosen] != "csv") {
      ++left_out;
      continue;
    }
    text += writers[chosen](record);
    if (text.size() < kBytesBetweenWrites) continue;
    sink(text);
    text.clear();
  }
  sink(text);
  return left_out;
}

}  // namespace roundrobin
