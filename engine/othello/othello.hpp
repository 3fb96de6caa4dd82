#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/othello/position.hpp"

namespace roundrobin::othello {

/// A game of Othello. Seat 0 is Black. See the Game concept for what each member promises.
class Othello {
 public:
  using Move = Square;
  using View = othello::View;

  static constexpr std::string_view kName = "othello";
  static constexpr std::string_view kHelp = "discs that turn each other over, for two seats";

  /// This class plays only by their defaults, and Variant by the others.
  static std::vector<Option> rules();
  static Seat seats(const Options& /*rules*/) { return 2; }
  static std::string deal(const Options& /*rules*/, Random& /*random*/) { return {}; }

  explicit Othello(const Options& rules = {}, std::string_view start = {});

  /// The game after these moves.
  static Othello after(const Opening& play);

  [[nodiscard]] bool is_over() const { return view_.legal == 0; }
  [[nodiscard]] Seat to_move() const { return static_cast<Seat>(view_.side); }
  [[nodiscard]] const View& view() const { return view_; }
  void play(Square move, std::string& transcript);
  void resign() { view_.legal = 0; }
  [[nodiscard]] Outcome outcome() const;

  static Square read_move(std::string_view& transcript);
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw(Colour colour) const;

  /// A line is a position, a transcript, or a position and then a transcript.
  static View read_view(const Options& rules, std::string_view line);
  static std::string view_text(const View& view);
  static std::string move_text(const View& view, Square move);
  static std::vector<Fact> facts(const View& /*view*/, Square /*move*/) { return {}; }
  static Square parse_move(const View& view, std::string_view text);
  static std::string draw_view(const View& view, Colour colour);
  static std::string describe_move(const View& view, Square move);
  static Prospect prospect(const View& view);

  /// As read_opening, but the game may be over.
  static Opening read_play(std::string_view line);
  static Opening read_opening(std::string_view line);
  static std::vector<Opening> random_openings(int plies, std::size_t count, Random random);

 private:
  View view_;
  void (*advance_)(View&, Square);
};

/// The squares of a game, with `pass` wherever a side had to pass before one.
std::vector<std::string> plies_with_passes(const Opening& play, std::string_view pass);

static_assert(HasOpenings<Othello> && HasForcedTurns<Othello>);

}  // namespace roundrobin::othello
