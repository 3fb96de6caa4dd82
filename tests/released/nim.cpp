#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/run/register_game.hpp"

namespace roundrobin {
namespace {

/// Players take one to three sticks from a heap, and whoever takes the last one wins.
class Nim {
 public:
  using Move = int;  // sticks to take
  using View = int;  // sticks left

  static constexpr std::string_view kName = "nim";
  static constexpr std::string_view kHelp = "take the last stick";

  static std::vector<Option> rules() {
    return {Option::integer("heap", "the most sticks", 30, 1, 999)};
  }
  static Seat seats(const Options& /*rules*/) { return 2; }
  static std::string deal(const Options& rules, Random& random) {
    return std::to_string(1 + random.below(static_cast<std::size_t>(rules.integer("heap"))));
  }

  Nim(const Options& rules, std::string_view deal) : sticks_(read_view(rules, deal)) {}

  [[nodiscard]] bool is_over() const { return sticks_ == 0; }
  [[nodiscard]] Seat to_move() const { return mover_; }
  [[nodiscard]] View view() const { return sticks_; }

  void play(Move move, std::string& transcript) {
    sticks_ -= checked(sticks_, move);
    mover_ = 1 - mover_;
    transcript += std::to_string(move);
  }

  void resign() { sticks_ = 0; }

  [[nodiscard]] Outcome outcome() const {
    Outcome outcome;
    outcome.score[1 - mover_] = outcome.merit[1 - mover_] = 1;
    return outcome;
  }

  static Move read_move(std::string_view& transcript) {
    const Move move = parse_move(3, transcript.substr(0, 1));
    transcript.remove_prefix(1);
    return move;
  }

  [[nodiscard]] std::string text() const { return view_text(sticks_); }
  [[nodiscard]] std::string draw(Colour colour) const { return draw_view(sticks_, colour); }

  static View read_view(const Options& /*rules*/, std::string_view line) {
    return static_cast<View>(parse_integer("the heap", line, 1, 999));
  }
  static std::string view_text(View sticks) { return std::to_string(sticks); }
  static std::string move_text(View /*sticks*/, Move move) { return std::to_string(move); }
  static Move parse_move(View sticks, std::string_view text) {
    return checked(sticks, static_cast<Move>(parse_integer("a move", text, 0, 9)));
  }
  static std::vector<Fact> facts(View sticks, Move move) { return {{"left", sticks - move}}; }
  static std::string draw_view(View sticks, Colour /*colour*/) {
    return view_text(sticks) + " sticks\n";
  }
  static std::string describe_move(View sticks, Move move) {
    return "takes " + move_text(sticks, move);
  }

 private:
  static Move checked(View sticks, Move move) {
    if (move < 1 || move > std::min(3, sticks)) throw IllegalMove("take one to three sticks");
    return move;
  }

  View sticks_;
  Seat mover_ = 0;
};

Decision<Nim> take_any(Nim::View sticks, Turn& turn) {
  const auto choices = static_cast<std::size_t>(std::min(3, sticks));
  return {.move = 1 + static_cast<Nim::Move>(turn.random.below(choices))};
}

Decision<Nim> leave_fours(Nim::View sticks, Turn& /*turn*/) {
  return {.move = std::max(1, sticks % 4)};
}

const RegisterGame<Nim> kNim;
const RegisterStrategy<Nim> kRandom({.name = "random", .help = "takes any number"},
                                    [](const Options&) { return Player<Nim>{.choose = take_any}; });
const RegisterStrategy<Nim> kPerfect({.name = "perfect", .help = "leaves a multiple of four"},
                                     [](const Options&) {
                                       return Player<Nim>{.choose = leave_fours};
                                     });

}  // namespace
}  // namespace roundrobin
