#include "tournament/commands/own_games.hpp"

#include <fmt/format.h>

#include "tournament/format/cells.hpp"
#include "tournament/store/dialogues.hpp"

namespace roundrobin {

std::vector<OwnMove> play_own_games(const Config& config, Count games,
                                    std::vector<Diagnosis>& diagnoses) {
  const GameType& game = *config.game;
  const auto referee =
      config.referee_of({config.specs()[0], Spec(game.about.name, game.about.defaults.sparring)});
  std::vector<OwnMove> moves;
  for (GameId id = 0; id < games; ++id) {
    const Seat seat = id % 2;
    Record record{.fixture = {.id = id, .round = id}};
    record.fixture.players[1 - seat] = 1;
    referee->play({}, {.with_dialogues = true}, record);
    const std::string check = fmt::format("game {}, as {}", id + 1, game.about.seat_name(seat));
    if (const Forfeit* const forfeit = record.forfeit_of(seat)) {
      diagnoses.push_back(Diagnosis::of_forfeit(check, *forfeit));
      break;
    }
    diagnoses.push_back({.check = check,
                         .detail = counted(record.turns[seat], "legal move") +
                                   (record.resignations.empty() ? "" : ", and then it resigned"),
                         .log = errors_in(record.dialogues[seat])});
    const std::vector<Frame> frames =
        game.frames(config.rules, record, Colour::Off, Frames::States);
    for (Count ply = 0; ply + 1 < frames.size(); ++ply) {
      if (frames[ply + 1].seat != seat) continue;
      moves.push_back(
          {.position = game.progress_within(config.rules, {.moves = record.moves}, ply).play.line(),
           .move = frames[ply + 1].move});
    }
  }
  return moves;
}

}  // namespace roundrobin
