#pragma once

#include <algorithm>
#include <concepts>
#include <limits>
#include <string>
#include <utility>

#include "tournament/run/record.hpp"

namespace roundrobin {

/// A game in progress and the record being made of it. Playing, verifying and showing a game all
/// go through here, so they cannot disagree about the rules.
template <Game G>
class Sitting {
 public:
  /// Plays the opening, and clears the record of all but its fixture. Reusing a record saves
  /// allocations.
  Sitting(const Options& rules, std::string_view start, std::string_view opening, Record& record)
      : game_(rules, start), record_(record) {
    record.start = start;
    record.moves.clear();
    record.boards.fill(0);
    record.turns.fill(0);
    record.forfeits.clear();
    record.notes.clear();
    for (; !opening.empty(); ++plies_) game_.play(game_.read_move(opening), record.moves);
    record.opening_plies = plies_;
  }

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] Count plies() const { return plies_; }

  /// Throws IllegalMove.
  void play(const typename G::Move& move) {
    const Seat seat = game_.to_move();
    game_.play(move, record_.moves);
    ++record_.turns[seat];
    ++plies_;
  }

  /// The seat to move forfeits.
  void forfeit(Forfeit why) {
    why.seat = game_.to_move();
    why.ply = plies_;
    record_.forfeits.push_back(std::move(why));
    game_.resign();
  }

  /// Makes a stored game's moves and forfeits from here to its end, announcing each first. Throws
  /// InputError if they are not a whole legal game.
  template <std::invocable<const typename G::Move&> OnMove, std::invocable OnForfeit = void (*)()>
  void follow(const Record& stored, OnMove before_move, OnForfeit before_forfeit = [] {}) {
    std::string_view rest = stored.moves;
    rest.remove_prefix(std::min(rest.size(), record_.moves.size()));
    while (!game_.is_over()) {
      const std::size_t next = record_.forfeits.size();
      if (next < stored.forfeits.size() && stored.forfeits[next].ply == plies_) {
        before_forfeit();
        forfeit(stored.forfeits[next]);
        continue;
      }
      if (rest.empty()) throw InputError("the moves stop before the end of the game");
      const typename G::Move move = game_.read_move(rest);
      before_move(move);
      play(move);
    }
    if (!rest.empty()) throw InputError("the moves go on after the end of the game");
  }

  /// Writes down the result of the finished game.
  void finish() {
    auto [score, merit] = game_.outcome();
    Score last = std::numeric_limits<Score>::min();
    for (const Forfeit& each : record_.forfeits) merit[each.seat] = last++;
    for (Seat seat = 0; seat < record_.fixture.seats && !record_.forfeits.empty(); ++seat) {
      if (record_.turns[seat] == 0) record_.boards[seat].reset();  // it had no chance to say
    }
    record_.final = game_.text();
    record_.score = score;
    record_.places = places_by(merit, record_.fixture.seats);
  }

 private:
  G game_;
  Record& record_;
  Count plies_ = 0;
};

}  // namespace roundrobin
