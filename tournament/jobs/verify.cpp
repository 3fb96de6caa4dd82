#include "tournament/jobs/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tournament/jobs/scorer.hpp"
#include "tournament/report/cells.hpp"
#include "tournament/store/log_reader.hpp"
#include "tournament/store/summary_file.hpp"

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

void check_game(const Config& config, const Opening& opening, const Record& stored,
                Record& replayed) {
  if (stored.start != opening.start || !stored.moves.starts_with(opening.moves)) {
    throw InputError("it does not begin with the opening or deal that the manifest gives it");
  }
  config.game->replay(config.rules, opening, stored, replayed);
  expect(replayed.opening_plies == stored.opening_plies, "count of opening plies");
  expect(replayed.final == stored.final, "final position");
  expect(replayed.score == stored.score, "score");
  expect(replayed.places == stored.places, "result");
  expect(replayed.turns == stored.turns, "count of turns");
  expect(std::ranges::equal(replayed.forfeits, stored.forfeits, {}, &Forfeit::seat, &Forfeit::seat),
         "forfeit");
  check_notes(stored);
}

}  // namespace

Verification verify(const Folder& folder, Scope scope) {
  const Config config = folder.read_config();
  const Schedule schedule(config);
  LogReader log(folder, config, schedule);
  Scorer scorer(config, schedule);
  Verification result{.planned_games = schedule.games(),
                      .has_summary = std::filesystem::exists(folder.summary())};
  try {
    Record replayed;
    for (Record stored; log.next(stored); ++result.games) {
      if (scorer.is_complete()) log.refuse("the test had already ended");
      try {
        check_game(config, schedule.opening(stored.fixture.round), stored, replayed);
      } catch (const InputError& error) {
        log.refuse(fmt::format("game {}: {}", stored.fixture.id, error.what()));
      }
      scorer.add(stored);
    }
    result.is_finished = scorer.is_complete();
    if (scope == Scope::Games) return result;
    if (!result.has_summary) {
      if (result.is_finished) result.fault = folder.summary().string() + " is missing";
    } else if (log.is_torn()) {
      result.fault =
          fmt::format("{}, line {}: it is cut short", folder.log().string(), result.games + 1);
    } else if (const auto difference = first_difference(folder.summary(), scorer.conclude())) {
      result.fault = fmt::format("{}: {}", folder.summary().string(), *difference);
    }
  } catch (const InputError& error) {
    result.fault = error.what();
  }
  return result;
}

Document report(const Verification& verification) {
  const auto& [games, planned_games, has_summary, is_finished, fault] = verification;
  Document document{.fields = {{"passed", !fault},
                               {"games", count_cell(games).datum},
                               {"finished", is_finished},
                               {"fault", text_cell(fault).datum}}};
  if (fault) {
    document.say("Failed: " + *fault);
    return document;
  }
  document.say(fmt::format("Passed: {} replayed by the rules{}.", counted(games, "game"),
                           has_summary ? ", and the summary agrees" : ""));
  if (!is_finished)
    document.say(
        fmt::format("The run is unfinished, with {} planned.", counted(planned_games, "game")));
  return document;
}

}  // namespace roundrobin
