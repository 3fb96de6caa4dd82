#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "tournament/run/contestant.hpp"
#include "tournament/run/game_type.hpp"
#include "tournament/run/sitting.hpp"

namespace roundrobin {

/// Plays games between players that it does not trust: an illegal move or an exception forfeits
/// that game and no more.
template <Game G>
class Referee final : public Arena {
 public:
  explicit Referee(Terms terms) : terms_(std::move(terms)) {}

  /// Its id is the number of players entered before it.
  void enter(std::string_view name, Player<G> player) {
    field_.push_back(
        {.player = std::move(player), .random = player_stream(Random(terms_.seed), name)});
  }

  void play(const Opening& opening, bool with_notes, Record& record) const override {
    PerSeat<Contestant<G>> seated = seat(record.fixture);
    Sitting<G> sitting(terms_.rules, opening.start, opening.moves, record);
    const G& game = sitting.game();
    while (!game.is_over()) {
      const Seat mover = game.to_move();
      try {
        const auto began = with_notes ? Clock::now() : Clock::time_point{};
        const Decision<G> decision = seated[mover].decide(game.view(), record.start, record.moves);
        const auto ended = with_notes ? Clock::now() : Clock::time_point{};
        sitting.play(decision.move);
        add_boards(record.boards[mover], decision.boards);
        if (!with_notes) continue;
        record.notes.push_back({.seat = mover,
                                .boards = decision.boards,
                                .value = decision.value,
                                .time = ended - began});
      } catch (const std::exception&) {
        sitting.forfeit(seated[mover].forfeit(game.view()));
      }
    }
    sitting.finish();
  }

  [[nodiscard]] PerSeat<Audit> audit(const Opening& opening, const Record& stored) const override {
    PerSeat<Contestant<G>> seated = seat(stored.fixture);
    PerSeat<Audit> audits;
    Record replayed{.fixture = stored.fixture};
    Sitting<G> sitting(terms_.rules, opening.start, opening.moves, replayed);
    const G& game = sitting.game();
    // Asks the seat to move, which then played `then`, or forfeited.
    const auto compare = [&](const std::string& then) {
      Audit& audit = audits[game.to_move()];
      Contestant<G>& contestant = seated[game.to_move()];
      if (audit.forfeit) return;
      std::string today;
      try {
        const Decision<G> decision = contestant.decide(game.view(), replayed.start, replayed.moves);
        std::string ignored;
        G(game).play(decision.move, ignored);
        add_boards(audit.boards, decision.boards);
        today = G::move_text(game.view(), decision.move);
      } catch (const std::exception&) {
        audit.forfeit = contestant.forfeit(game.view()).cause;
        today = kForfeit;
      }
      if (today == then || audit.first_difference) return;
      audit.first_difference = {.ply = sitting.plies(),
                                .position = G::view_text(game.view()),
                                .stored = then,
                                .today = today};
    };
    sitting.follow(
        stored, [&](const typename G::Move& move) { compare(G::move_text(game.view(), move)); },
        [&] { compare(kForfeit); });
    return audits;
  }

 private:
  using Clock = std::chrono::steady_clock;

  static constexpr const char* kForfeit = "a forfeit";

  struct Entered {
    Player<G> player;
    Random random;
  };

  /// A stream depends on the seed, the name, the round and the seat, and so on no other player.
  [[nodiscard]] PerSeat<Contestant<G>> seat(const Fixture& fixture) const {
    PerSeat<Contestant<G>> seated;
    for (Seat place = 0; place < fixture.seats; ++place) {
      const Entered& entered = field_[fixture.players[place]];
      seated[place].choose = entered.player.choose;
      seated[place].turn = {.random = entered.random.fork(fixture.round).fork(place),
                            .game_id = fixture.id,
                            .round = fixture.round,
                            .limits = &terms_.limits};
    }
    return seated;
  }

  Terms terms_;
  std::vector<Entered> field_;
};

}  // namespace roundrobin
