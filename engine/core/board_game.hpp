#pragma once

#include <fmt/format.h>
#include <algorithm>

#include "engine/core/random_openings.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {

/// Makes a whole Game of the rules of a Searchable position, which starts as `State()`. It checks
/// moves, writes the transcript, draws openings, and gives a notation to whatever lacks one. A
/// position is written as the moves that lead to it, with spaces between, or `-` for the start.
template <Searchable State>
class BoardGame {
 public:
  using Move = typename State::Move;
  struct View : State {
    std::string transcript{};
  };

  static constexpr std::string_view kName = State::kName;
  static constexpr std::string_view kHelp = State::kHelp;

  static std::vector<Option> rules() { return {}; }
  static Seat seats(const Options& /*rules*/) { return 2; }
  static std::string deal(const Options& /*rules*/, Random& /*random*/) { return {}; }

  BoardGame(const Options& /*rules*/, std::string_view /*start*/) {}

  [[nodiscard]] bool is_over() const { return has_resigned_ || prospect(view_) == Prospect::Over; }
  [[nodiscard]] Seat to_move() const { return seat_to_move<State>(view_); }
  [[nodiscard]] const View& view() const { return view_; }

  void play(const Move& move, std::string& transcript) {
    const std::string word = move_text(view_, move);
    if (!is_legal(move)) refuse(view_, word);
    if (word.empty() || word == kStart || word.find_first_of(kSeparators) != std::string::npos)
      throw RunFailure(fmt::format("{} writes a move as {}; its move_text must give one word",
                                   kName, quote(word)));
    if (parse_move(view_, word) != move)
      throw RunFailure(fmt::format("{} writes two moves as {}; its move_text must tell them apart",
                                   kName, quote(word)));
    if (view_.transcript.size() > kLongestTranscript)
      throw RunFailure(fmt::format(
          "a game of {} has not ended after {} KB of moves; give it a rule that ends it", kName,
          kLongestTranscript / 1000));
    static_cast<State&>(view_) = blaming_the_game([&] { return view_.after(move); });
    for (std::string* const moves : {&view_.transcript, &transcript}) {
      if (!moves->empty()) *moves += ' ';
      *moves += word;
    }
  }

  void resign() { has_resigned_ = true; }

  [[nodiscard]] Outcome outcome() const {
    const TwoScores scores = has_resigned_ ? TwoScores() : view_.scores();
    return {.score = {scores[0], scores[1]}, .merit = {scores[0], scores[1]}};
  }

  static Prospect prospect(const View& view) {
    return view.moves().size() > 0 ? Prospect::Choice : Prospect::Over;
  }

  // Notation. The first three are the position's own, if it has them.

  static std::string move_text(const View& view, const Move& move) {
    if constexpr (requires { view.move_text(move); }) {
      return view.move_text(move);
    } else {
      return fmt::format("{}", move);
    }
  }

  static std::string board_text(const View& view) {
    if constexpr (requires { view.text(); }) return view.text();
    return view_text(view);
  }

  static std::string draw_view(const View& view, Colour /*colour*/) {
    if constexpr (requires { view.draw(); }) return view.draw();
    return board_text(view) + '\n';
  }

  [[nodiscard]] std::string text() const { return board_text(view_); }
  [[nodiscard]] std::string draw(Colour colour) const { return draw_view(view_, colour); }
  static std::string view_text(const View& view) {
    return view.transcript.empty() ? kStart : view.transcript;
  }
  static std::string describe_move(const View& view, const Move& move) {
    return "plays " + move_text(view, move);
  }
  static std::vector<Fact> facts(const View& /*view*/, const Move& /*move*/) { return {}; }

  /// In any letter case, unless that is all that tells two moves apart.
  static Move parse_move(const View& view, std::string_view text) {
    std::optional<Move> near;
    for (const auto& move : view.moves()) {
      const std::string word = move_text(view, move);
      if (word == trim(text)) return move;
      if (!near && lower(word) == lower(trim(text))) near = move;
    }
    if (!near) refuse(view, text);
    return *near;
  }

  Move read_move(std::string_view& transcript) const {
    transcript = trim(transcript);
    const std::string_view word = transcript.substr(0, transcript.find_first_of(kSeparators));
    transcript.remove_prefix(word.size());
    return parse_move(view_, word);
  }

  static View read_view(const Options& rules, std::string_view line) {
    BoardGame game(rules, "");
    std::string ignored;
    for (line = trim(line) == kStart ? "" : trim(line); !line.empty();)
      game.play(game.read_move(line), ignored);
    return game.view_;
  }

  // Openings.

  static Opening read_play(std::string_view line) {
    return {.moves = read_view({}, line).transcript};
  }

  static Opening read_opening(std::string_view line) {
    const View view = read_view({}, line);
    if (prospect(view) == Prospect::Over)
      throw InputError(
          "the game is already over in this opening; remove it, or shorten it with --plies");
    return {.moves = view.transcript};
  }

  static std::vector<Opening> random_openings(int plies, std::size_t count, Random random) {
    return draw_openings<BoardGame>(plies, count, random, [](const BoardGame& game) {
      return game.text() + std::to_string(game.to_move());
    });
  }

 private:
  // Otherwise the default would take their place in silence.
  static_assert(
      requires(const State state) { state.text(); } || !requires(State state) { state.text(); },
      "text() must be const");
  static_assert(
      requires(const State state) { state.draw(); } || !requires(State state) { state.draw(); },
      "draw() must be const");
  static_assert(
      requires(const State state, Move move) {
        state.move_text(move);
      } || (fmt::is_formattable<Move>::value && !requires(State state, Move move) {
        state.move_text(move);
      }), "give the game a member `std::string move_text(Move) const`");

  /// A game, with its last position, must fit a line of the log.
  static constexpr std::size_t kLongestTranscript = 200'000;
  static constexpr const char* kStart = "-";
  static constexpr std::string_view kSeparators = " \t\r\n";

  [[nodiscard]] bool is_legal(const Move& move) const {
    bool is_listed = false;
    for (const auto& each : view_.moves()) is_listed |= each == move;
    return is_listed;
  }

  [[noreturn]] static void refuse(const View& view, std::string_view move) {
    std::vector<std::string> legal;
    for (const auto& each : view.moves()) legal.push_back(move_text(view, each));
    if (legal.empty())
      throw IllegalMove(fmt::format("{} comes after the end of the game; remove it", quote(move)));
    throw IllegalMove(
        fmt::format("{} is illegal; the moves are {:.200}", quote(move), join(legal, " ")));
  }

  View view_{};
  bool has_resigned_ = false;
};

}  // namespace roundrobin
