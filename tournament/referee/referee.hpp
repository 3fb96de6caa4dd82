#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tournament/referee/game_type.hpp"
#include "tournament/referee/scoresheet.hpp"
#include "tournament/referee/seated_player.hpp"

namespace roundrobin {

/// Plays games between players that it does not trust: an illegal move or an exception forfeits
/// that game and no more. A forfeit that may be due to an earlier game, or to a signal from
/// outside, stands only if it happens again when the game is played afresh with a new process.
template <Game G>
class RefereeOf final : public Referee {
 public:
  explicit RefereeOf(Terms terms) : terms_(std::move(terms)) {}

  /// Its id is the number of players entered before it.
  void enter(std::string_view name, Player<G> player) {
    field_.push_back({.name = std::string(name),
                      .player = std::move(player),
                      .random = player_stream(Random(terms_.seed), name)});
  }

  void play(const Opening& opening, PlayMode mode, Record& record) const override {
    record.retried.clear();
    record.dialogues.assign(mode.with_dialogues ? record.fixture.seats : 0, {});
    while (auto doubted = try_to_play(opening, mode, record))
      record.retried.push_back(std::move(*doubted));
  }

  void play_overlapped(std::span<const OverlappedGame> games) const override {
    try {
      take_turns(games, {});
    } catch (const RunFailure&) {
      throw;
    } catch (...) {
      Referee::play_overlapped(games);  // which meets the same fault, and knows what to do
    }
  }

  [[nodiscard]] PerSeat<Audit> audit(const Opening& opening, const Record& stored,
                                     AuditMode mode) const override {
    std::vector<Forfeit> retried;
    while (true) {
      PerSeat<Audit> audits;
      try_to_audit(opening, stored, mode, retried, audits);
      const std::size_t before = retried.size();
      for (const Audit& audit : audits) {
        if (audit.forfeit && is_doubted(*audit.forfeit, retried)) retried.push_back(*audit.forfeit);
      }
      if (retried.size() > before) continue;
      for (const Forfeit& each : retried) audits[each.seat].retried = each;
      return audits;
    }
  }

 private:
  struct NamedPlayer {
    std::string name;
    Player<G> player;
    Random random;
  };

  static bool has_retried(Seat seat, const std::vector<Forfeit>& retried) {
    return std::ranges::count(retried, seat, &Forfeit::seat) > 0;
  }

  /// Each seat has the benefit of the doubt once.
  static bool is_doubted(const Forfeit& forfeit, const std::vector<Forfeit>& retried) {
    return forfeit.details.doubt != Doubt::None && !has_retried(forfeit.seat, retried);
  }

  /// Stops short at a forfeit that is in doubt, and returns it.
  std::optional<Forfeit> try_to_play(const Opening& opening, PlayMode mode, Record& record) const {
    PerSeat<SeatedPlayer<G>> seated = seat(record.fixture, record.retried);
    show_clocks(seated, record.fixture.seats);
    for (Seat place = 0; place < record.dialogues.size(); ++place)
      seated[place].turn.dialogue = &record.dialogues[place];
    Scoresheet<G> sheet(terms_.rules, opening.start, opening.moves, record);
    std::optional<Stopwatch> stopwatch;
    if (mode.with_notes) stopwatch.emplace();
    const G& game = sheet.game();
    while (!game.is_over()) {
      const Seat mover = game.to_move();
      if (mode.is_absent[mover]) {
        sheet.forfeit(absence(G::view_text(game.view())));
        continue;
      }
      try {
        if (stopwatch) stopwatch->start();
        const Decision<G> decision = seated[mover].decide(game.view(), record.start, record.moves);
        const MoveCost took = stopwatch ? stopwatch->stop() : MoveCost();
        sheet.play(decision.move);
        add_boards(record.boards[mover], decision.boards);
        if (stopwatch) record.notes.push_back(note_of(mover, decision, seated[mover], took));
      } catch (...) {
        Forfeit forfeit = seated[mover].forfeit(game.view());
        forfeit.seat = mover;
        if (is_doubted(forfeit, record.retried)) return forfeit;
        sheet.forfeit(std::move(forfeit));
        if (stopwatch) stopwatch.emplace();
      }
    }
    sheet.finish();
    return std::nullopt;
  }

  struct GameInPlay {
    PerSeat<SeatedPlayer<G>> seated;
    Scoresheet<G> sheet;
    Record& record;
    GameInPlay* next;
  };

  /// Sets up each game in front of those begun, and then makes a move in each in turn.
  void take_turns(std::span<const OverlappedGame> games, GameInPlay* begun) const {
    if (!games.empty()) {
      const auto& [opening, record] = games.front();
      record->retried.clear();
      GameInPlay game{.seated = seat(record->fixture, {}),
                      .sheet = {terms_.rules, opening.start, opening.moves, *record},
                      .record = *record,
                      .next = begun};
      take_turns(games.subspan(1), &game);
      game.sheet.finish();
      return;
    }
    for (bool goes_on = true; std::exchange(goes_on, false);) {
      for (GameInPlay* each = begun; each != nullptr; each = each->next) {
        auto& [seated, sheet, record, next] = *each;
        if (sheet.game().is_over()) continue;
        const Seat mover = sheet.game().to_move();
        const Decision<G> decision =
            seated[mover].decide(sheet.game().view(), record.start, record.moves);
        sheet.play(decision.move);
        add_boards(record.boards[mover], decision.boards);
        goes_on = true;
      }
    }
  }

  /// The audits outlive the seats, which hand in their dialogues as they go.
  void try_to_audit(const Opening& opening, const Record& stored, AuditMode mode,
                    const std::vector<Forfeit>& retried, PerSeat<Audit>& audits) const {
    PerSeat<SeatedPlayer<G>> seated = seat(stored.fixture, retried);
    show_clocks(seated, stored.fixture.seats);
    keep_dialogues(mode, seated, audits);
    std::optional<Stopwatch> stopwatch;
    if (mode.with_notes) stopwatch.emplace();
    Record replayed{.fixture = stored.fixture};
    Scoresheet<G> sheet(terms_.rules, opening.start, opening.moves, replayed);
    const G& game = sheet.game();
    const auto name_of_leaving = [](const Forfeit& why) {
      return why.end == End::Resign ? "resign" : "a forfeit";
    };
    // Asks the seat to move, which then played `then`, or left.
    const auto compare = [&](const std::string& then) {
      Audit& audit = audits[game.to_move()];
      SeatedPlayer<G>& seated_player = seated[game.to_move()];
      if (audit.forfeit || mode.is_skipped[game.to_move()] || sheet.plies() > mode.last_ply) return;
      std::string& today = audit.last_answer;
      try {
        if (stopwatch) stopwatch->start();
        const Decision<G> decision =
            seated_player.decide(game.view(), replayed.start, replayed.moves);
        const MoveCost took = stopwatch ? stopwatch->stop() : MoveCost();
        std::string ignored;
        G(game).play(decision.move, ignored);
        add_boards(audit.boards, decision.boards);
        today = G::move_text(game.view(), decision.move);
        if (stopwatch)
          audit.notes.push_back(note_of(game.to_move(), decision, seated_player, took));
      } catch (...) {
        if (stopwatch) stopwatch.emplace();
        Forfeit why = seated_player.forfeit(game.view());
        why.seat = game.to_move();
        why.ply = sheet.plies();
        today = name_of_leaving(why);
        if (why.end != End::Resign) audit.forfeit = std::move(why);
      }
      audit.answers += today + ';';
      if (today == then || audit.first_difference) return;
      audit.first_difference = {.ply = sheet.plies(),
                                .position = G::view_text(game.view()),
                                .stored = then,
                                .today = today};
    };
    sheet.follow(
        stored, [&](const typename G::Move& move) { compare(G::move_text(game.view(), move)); },
        [&](const Forfeit& why) {
          if (!why.is_unplayed) compare(name_of_leaving(why));
        });
  }

  static void keep_dialogues(AuditMode mode, PerSeat<SeatedPlayer<G>>& seated,
                             PerSeat<Audit>& audits) {
    if (!mode.with_dialogues) return;
    for (std::size_t place = 0; place < seated.size(); ++place)
      seated[place].turn.dialogue = &audits[place].dialogue;
  }

  static MoveNote note_of(Seat seat, const Decision<G>& decision, const SeatedPlayer<G>& player,
                          MoveCost took) {
    return {.seat = seat,
            .boards = decision.boards,
            .value = decision.value,
            .cost = player.cost(took)};
  }

  static void show_clocks(PerSeat<SeatedPlayer<G>>& seated, Seat seats) {
    for (Seat place = 0; place < seats; ++place)
      seated[place].turn.next_session = &seated[(place + 1) % seats].turn.session;
  }

  static Forfeit absence(std::string position) {
    return {.end = End::Timeout,
            .cause = "not played, since it timed out in all the first games of this pairing",
            .position = std::move(position),
            .details = {.is_disqualified = true},
            .is_unplayed = true};
  }

  /// A stream depends on the seed, the name, the round and the seat, and so on no other player.
  [[nodiscard]] PerSeat<SeatedPlayer<G>> seat(const Fixture& fixture,
                                              const std::vector<Forfeit>& retried) const {
    prepare_thread_for_crashes();
    PerSeat<SeatedPlayer<G>> seated;
    for (Seat place = 0; place < fixture.seats; ++place) {
      const NamedPlayer& entered = field_[fixture.players[place]];
      seated[place].name = entered.name;
      seated[place].choose = entered.player.choose;
      seated[place].turn = {.random = entered.random.fork(fixture.round).fork(place),
                            .game_id = fixture.id,
                            .round = fixture.round,
                            .limits = &terms_.limits,
                            .needs_new_process = has_retried(place, retried),
                            .rules = &terms_.rules};
    }
    return seated;
  }

  Terms terms_;
  std::vector<NamedPlayer> field_;
};

}  // namespace roundrobin
