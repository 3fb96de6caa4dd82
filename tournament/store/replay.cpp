#include "tournament/store/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

void expect(bool agrees, std::string_view field) {
  if (!agrees) throw InputError(fmt::format("its {} does not follow from its moves", field));
}

void check_notes(const Record& stored) {
  if (stored.notes.empty()) return;
  PerSeat<std::optional<Boards>> boards = {0, 0, 0, 0};
  for (const MoveNote& note : stored.notes) add_boards(boards[note.seat], note.boards);
  for (Seat seat = 0; seat < stored.fixture.seats; ++seat)
    expect(stored.turns[seat] == 0 || boards[seat] == stored.boards[seat], "count of boards");
}

}  // namespace

void check_replay(const Manifest& manifest, const Opening& opening, const Record& stored,
                  Record& scratch) {
  if (stored.start != opening.start || !stored.moves.starts_with(opening.moves)) {
    throw InputError("it does not begin with the opening or deal that the manifest gives it");
  }
  manifest.game->replay(manifest.rules, opening, stored, scratch);
  expect(scratch.opening_plies == stored.opening_plies, "count of opening plies");
  // The log spells out any control characters.
  expect(scratch.final == stored.final || printable(scratch.final) == stored.final,
         "final position");
  expect(scratch.score == stored.score, "score");
  expect(scratch.places == stored.places, "result");
  expect(scratch.turns == stored.turns, "count of turns");
  expect(std::ranges::equal(scratch.forfeits, stored.forfeits, {}, &Forfeit::seat, &Forfeit::seat),
         "forfeit");
  expect(scratch.resignations.size() == stored.resignations.size(), "resignation");
  check_notes(stored);
}

}  // namespace roundrobin
