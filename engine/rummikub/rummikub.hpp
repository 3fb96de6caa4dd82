#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rummikub/view.hpp"

namespace roundrobin::rummikub {

/// A game of Rummikub. See the Game concept for what each member promises.
class Rummikub {
 public:
  using Move = rummikub::Move;
  using View = rummikub::View;

  static constexpr std::string_view kName = "rummikub";
  static constexpr std::string_view kHelp = "106 tiles and hidden racks, for two to four seats";

  static std::vector<Option> rules();
  static Seat seats(const Options& rules);
  /// `RACK ; RACK ; POOL`, with a rack for each seat and the pool in the order of drawing.
  static std::string deal(const Options& rules, Random& random);

  Rummikub(const Options& rules, std::string_view deal);

  [[nodiscard]] bool is_over() const;
  [[nodiscard]] Seat to_move() const { return mover_; }
  [[nodiscard]] View view() const;
  void play(const Move& move, std::string& transcript);
  void resign();
  [[nodiscard]] Outcome outcome() const;

  [[nodiscard]] Move read_move(std::string_view& transcript) const;
  /// `TABLE ; RACK ; RACK`.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw(Colour colour) const;

  static View read_view(const Options& rules, std::string_view line);
  static std::string view_text(const View& view);
  static std::string move_text(const View& view, const Move& move);
  /// `draw`, the whole new table, or a change to it: `0,3: SETS` takes up two sets and lays these,
  /// and `+ SETS` only lays.
  static Move parse_move(const View& view, std::string_view text);
  static std::vector<Fact> facts(const View& view, const Move& move);
  static std::string draw_view(const View& view, Colour colour);
  static std::string describe_move(const View& view, const Move& move);

 private:
  static Rules rules_from(const Options& options);

  /// These return the move as a transcript has it.
  std::string draw_or_pass();
  std::string lay(const Table& table);

  void next_turn();
  [[nodiscard]] bool is_blocked() const;
  [[nodiscard]] int pool_size() const;

  Rules rules_;
  Table table_;
  PerSeat<Tiles> racks_{};
  /// The pool, all in the first pile unless each seat has its own. The next to be drawn is last.
  PerSeat<std::vector<Tile>> piles_{};
  PerSeat<bool> opened_{};
  PerSeat<bool> resigned_{};
  /// Since the last play, with the pool empty.
  PerSeat<bool> passed_{};
  Seat mover_ = 0;
};

static_assert(Game<Rummikub>);

}  // namespace roundrobin::rummikub
