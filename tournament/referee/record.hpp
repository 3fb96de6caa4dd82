#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "strategies/core/strategy.hpp"
#include "tournament/referee/stopwatch.hpp"
#include "tournament/stats/sample.hpp"

namespace roundrobin {

/// One game of the schedule.
struct Fixture {
  GameId id = 0;
  Round round = 0;
  Seat seats = 2;
  PerSeat<PlayerId> players{};

  [[nodiscard]] bool has(PlayerId player) const {
    return std::ranges::count(std::span(players).first(seats), player) > 0;
  }

  bool operator==(const Fixture&) const = default;
};

inline constexpr std::array<std::string_view, 5> kEndNames = {"normal", "illegal", "timeout",
                                                              "crash", "resign"};
constexpr std::string_view name_of(End end) { return kEndNames[static_cast<std::size_t>(end)]; }

/// A player leaves a game before its end.
struct Forfeit {
  Seat seat = 0;
  /// The moves made before it, the opening included.
  Count ply = 0;
  End end = End::Illegal;
  std::string cause{};
  /// As the player saw it.
  std::string position{};
  ForfeitDetails details{};
  /// The player was not asked to move at all, because it had kept hanging.
  bool is_unplayed = false;

  /// For people.
  [[nodiscard]] std::string_view kind() const { return is_unplayed ? "unplayed" : name_of(end); }
};

/// What a player reported with one move, and how long it took.
struct MoveNote {
  Seat seat = 0;
  std::optional<Boards> boards{};
  std::optional<Score> value{};
  /// Empty if it is unknown.
  std::optional<MoveCost> cost{};
};

/// A sum with an unknown term is unknown.
inline void add_boards(std::optional<Boards>& sum, const std::optional<Boards>& more) {
  if (sum && more) {
    *sum += *more;
  } else {
    sum.reset();
  }
}

/// A played game. Arrays are by seat.
struct Record {
  Fixture fixture{};
  std::string start{};
  Count opening_plies = 0;
  std::string moves{};
  std::string final{};
  PerSeat<Score> score{};
  PerSeat<Place> places{};
  PerSeat<std::optional<Boards>> boards{};
  /// The moves that each seat chose, so not the opening's.
  PerSeat<Count> turns{};
  /// In the order in which they happened.
  std::vector<Forfeit> forfeits{};
  /// Ordinary losses, which are no fault of a program.
  std::vector<Forfeit> resignations{};
  /// Forfeits that were in doubt, after each of which the game began again. Not stored.
  std::vector<Forfeit> retried{};
  /// One for each chosen move, if the game was timed or its moves recorded.
  std::vector<MoveNote> notes{};
  /// For a game whose rules a reader may lack: who made each move, and the pictures of the start
  /// and of what each move led to. A picture is empty if there was no room for it.
  std::vector<Seat> movers{};
  std::vector<std::string> pictures{};
  /// By seat, if they were asked for: what outside programs were sent and printed. Not in the log.
  std::vector<std::string> dialogues{};

  [[nodiscard]] End end() const {
    if (!forfeits.empty()) return forfeits.front().end;
    return resignations.empty() ? End::Normal : End::Resign;
  }

  [[nodiscard]] bool is_unplayed() const {
    return std::ranges::any_of(forfeits, &Forfeit::is_unplayed);
  }

  /// Null if the seat did not forfeit.
  [[nodiscard]] const Forfeit* forfeit_of(Seat seat) const {
    const auto found = std::ranges::find(forfeits, seat, &Forfeit::seat);
    return found == forfeits.end() ? nullptr : &*found;
  }

  /// Whether it shows nothing about two seats: neither moved, or one was never asked to.
  [[nodiscard]] bool is_blank(Seat seat, Seat rival) const {
    if (end() == End::Normal) return false;
    return turns[seat] + turns[rival] == 0 ||
           std::ranges::any_of(forfeits, [&](const Forfeit& each) {
             return each.is_unplayed && (each.seat == seat || each.seat == rival);
           });
  }

  /// Adds a seat's boards to its total. A game in which it never moved tells nothing either way.
  void add_boards_to(std::optional<Boards>& sum, Seat seat) const {
    if (turns[seat] > 0) add_boards(sum, boards[seat]);
  }

  /// 2 if `seat` finished ahead of `rival`, 1 if level, 0 if behind.
  [[nodiscard]] Count half_points(Seat seat, Seat rival) const {
    return Count{places[seat] <= places[rival]} + Count{places[seat] < places[rival]};
  }

  /// The same, summed over all rivals.
  [[nodiscard]] Count half_points(Seat seat) const {
    Count sum = 0;
    for (Seat rival = 0; rival < fixture.seats; ++rival) {
      if (rival != seat) sum += half_points(seat, rival);
    }
    return sum;
  }

  /// The share of rivals finished ahead of, a tie counting half.
  [[nodiscard]] double points(Seat seat) const {
    return static_cast<double>(half_points(seat)) / static_cast<double>(2 * (fixture.seats - 1));
  }
};

/// Each seat's place, where higher merit finishes ahead.
template <std::totally_ordered Merit>
PerSeat<Place> places_by(const PerSeat<Merit>& merit, Seat seats) {
  PerSeat<Place> places{};
  for (Seat seat = 0; seat < seats; ++seat) {
    places[seat] = 1;
    for (Seat rival = 0; rival < seats; ++rival) places[seat] += merit[rival] > merit[seat] ? 1 : 0;
  }
  return places;
}

}  // namespace roundrobin
