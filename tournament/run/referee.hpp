#pragma once

#include <chrono>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "tournament/run/game_type.hpp"
#include "tournament/run/sitting.hpp"

namespace roundrobin {

/// Plays games between players that it does not trust: an illegal move or an exception forfeits
/// that game and no more.
template <Game G>
class Referee final : public Arena {
 public:
  Referee(Options rules, Seed seed)
      : rules_(std::move(rules)), streams_(Random(seed).fork("players")) {}

  /// Its id is the number of players entered before it.
  void enter(std::string_view name, Player<G> player) {
    field_.push_back({.player = std::move(player), .random = streams_.fork(name)});
  }

  void play(const Opening& opening, bool with_notes, Record& record) const override {
    PerSeat<Contestant> seated = seat(record.fixture);
    Sitting<G> sitting(rules_, opening.start, opening.moves, record);
    while (!sitting.game().is_over()) {
      const Seat mover = sitting.game().to_move();
      try {
        const auto began = with_notes ? Clock::now() : Clock::time_point{};
        const Decision<G> decision = seated[mover].decide(sitting.game());
        const auto ended = with_notes ? Clock::now() : Clock::time_point{};
        add_boards(record.boards[mover], decision.boards);
        sitting.play(decision.move);
        if (!with_notes) continue;
        record.notes.push_back({.seat = mover,
                                .boards = decision.boards,
                                .value = decision.value,
                                .time = ended - began});
      } catch (const IllegalMove& error) {
        sitting.forfeit(End::Illegal, error.what());
      } catch (const std::exception& error) {
        sitting.forfeit(End::Crash, error.what());
      }
    }
    sitting.finish();
  }

  [[nodiscard]] PerSeat<Audit> audit(const Opening& opening, const Record& stored) const override {
    PerSeat<Contestant> seated = seat(stored.fixture);
    PerSeat<Audit> audits;
    Record replayed{.fixture = stored.fixture};
    Sitting<G> sitting(rules_, opening.start, opening.moves, replayed);
    sitting.follow(stored, [&](const typename G::Move& move) {
      const G& game = sitting.game();
      Audit& audit = audits[game.to_move()];
      std::string today;
      try {
        const Decision<G> decision = seated[game.to_move()].decide(game);
        add_boards(audit.boards, decision.boards);
        today = G::move_text(game.view(), decision.move);
      } catch (const std::exception& error) {
        today = error.what();
      }
      const std::string then = G::move_text(game.view(), move);
      if (today == then || audit.first_difference) return;
      audit.first_difference = {.ply = sitting.plies(),
                                .position = G::view_text(game.view()),
                                .stored = then,
                                .today = today};
    });
    return audits;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Contestant {
    Player<G> player{};
    Random random{0};

    Decision<G> decide(const G& game) {
      Turn turn{.random = random};
      return player.choose(game.view(), turn);
    }
  };

  /// A stream depends on the seed, the name, the round and the seat, and so on no other player.
  [[nodiscard]] PerSeat<Contestant> seat(const Fixture& fixture) const {
    PerSeat<Contestant> seated;
    for (Seat place = 0; place < fixture.seats; ++place) {
      const Contestant& entered = field_[fixture.players[place]];
      seated[place].player.choose = entered.player.choose;
      seated[place].random = entered.random.fork(fixture.round).fork(place);
    }
    return seated;
  }

  Options rules_;
  Random streams_;
  std::vector<Contestant> field_;
};

}  // namespace roundrobin
