#pragma once

#include <algorithm>
#include <concepts>
#include <limits>
#include <string>
#include <utility>

#include "tournament/referee/record.hpp"

namespace roundrobin {

/// A game in progress and the record being made of it. Playing, verifying and showing a game all
/// go through here, so they cannot disagree about the rules.
template <Game G>
class Scoresheet {
 public:
  /// Plays the opening, and clears the record of all but its fixture. Reusing a record saves
  /// allocations.
  Scoresheet(const Options& rules, std::string_view start, std::string_view opening, Record& record)
      : game_(rules, start), record_(record) {
    record.start = start;
    record.moves.clear();
    record.boards.fill(0);
    record.turns.fill(0);
    record.forfeits.clear();
    record.resignations.clear();
    record.notes.clear();
    record.movers.clear();
    record.pictures.clear();
    take_picture();
    while (!opening.empty()) advance(game_.read_move(opening));
    record.opening_plies = plies_;
  }

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] Count plies() const { return plies_; }

  /// Throws IllegalMove.
  void play(const typename G::Move& move) {
    const Seat seat = game_.to_move();
    advance(move);
    ++record_.turns[seat];
  }

  /// The seat to move forfeits or resigns.
  void forfeit(Forfeit why) {
    why.seat = game_.to_move();
    leave(std::move(why));
  }

  /// Makes a stored game's moves and forfeits from here to its end, announcing each first. Throws
  /// InputError if they are not a whole legal game.
  template <std::invocable<const typename G::Move&> OnMove,
            std::invocable<const Forfeit&> OnForfeit = void (*)(const Forfeit&)>
  void follow(
      const Record& stored, OnMove before_move,
      OnForfeit before_forfeit = [](const Forfeit& /*why*/) {}) {
    std::string_view rest = stored.moves;
    rest.remove_prefix(std::min(rest.size(), record_.moves.size()));
    while (!game_.is_over()) {
      if (const Forfeit* const why = leaving_now(stored)) {
        before_forfeit(*why);
        why->end == End::Resign ? leave(*why) : forfeit(*why);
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
    for (Seat seat = 0; seat < record_.fixture.seats && leavers_ > 0; ++seat) {
      if (left_as_[seat] > 0) merit[seat] = std::numeric_limits<Score>::min() + left_as_[seat];
      if (record_.turns[seat] == 0) record_.boards[seat].reset();  // it had no chance to say
    }
    record_.final = game_.text();
    record_.score = score;
    record_.places = places_by(merit, record_.fixture.seats);
  }

 private:
  static constexpr bool kTakesPictures = requires { G::kStoresPictures; };

  void leave(Forfeit why) {
    why.ply = plies_;
    left_as_[why.seat] = ++leavers_;
    (why.end == End::Resign ? record_.resignations : record_.forfeits).push_back(std::move(why));
    game_.resign();
  }

  void advance(const typename G::Move& move) {
    const Seat seat = game_.to_move();
    game_.play(move, record_.moves);
    ++plies_;
    if constexpr (kTakesPictures) record_.movers.push_back(seat);
    take_picture();
  }

  void take_picture() {
    if constexpr (kTakesPictures) {
      constexpr std::size_t kRoom = 200'000;  // a line of the log has a limit
      std::string picture = pictured_ < kRoom ? game_.draw(Colour::Off) : "";
      pictured_ += picture.size();
      record_.pictures.push_back(pictured_ < kRoom ? std::move(picture) : "");
    }
  }

  /// The stored forfeit or resignation that comes at this point, if any. Of two people, the one who
  /// is waiting may resign too.
  [[nodiscard]] const Forfeit* leaving_now(const Record& stored) const {
    const std::size_t resigned = record_.resignations.size();
    if (resigned < stored.resignations.size() && stored.resignations[resigned].ply == plies_ &&
        (record_.fixture.seats == 2 || stored.resignations[resigned].seat == game_.to_move()))
      return &stored.resignations[resigned];
    const std::size_t next = record_.forfeits.size();
    return next < stored.forfeits.size() && stored.forfeits[next].ply == plies_
               ? &stored.forfeits[next]
               : nullptr;
  }

  G game_;
  Record& record_;
  Count plies_ = 0;
  /// By seat: 1 for the first to leave, who finishes last, and 0 for one still playing.
  PerSeat<int> left_as_{};
  int leavers_ = 0;
  /// In bytes.
  std::size_t pictured_ = 0;
};

}  // namespace roundrobin
