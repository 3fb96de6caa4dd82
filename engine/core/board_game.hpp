#pragma once

#include <fmt/format.h>
#include <algorithm>

#include "engine/core/random_openings.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {

/// Makes a whole Game of the rules of a Searchable position, which starts as `State()` or, if it
/// has rules, as `State(rules)`. It checks moves, writes the transcript, draws openings, and gives
/// a notation to whatever lacks one. A position is written as the moves that lead to it, or `-` for
/// the start.
template <Searchable State>
class BoardGame {
 public:
  using Move = typename State::Move;
  struct View : State {
    std::string transcript{};
  };

  static constexpr std::string_view kName = State::kName;
  static constexpr std::string_view kHelp = State::kHelp;

  static std::vector<Option> rules() {
    if constexpr (kHasRules) return State::rules();
    return {};
  }
  /// Throws InputError if no game can be played by them.
  static void check_rules(const Options& rules) { start_under(rules); }
  static Seat seats(const Options& /*rules*/) { return 2; }
  static std::string deal(const Options& /*rules*/, Random& /*random*/) { return {}; }

  BoardGame(const Options& rules, std::string_view start) : view_{start_under(rules)} {
    if (!start.empty() && !take_setup(start, view_))
      throw InputError(fmt::format("{} is not a position of {}", quote(start), kName));
    if constexpr (HasPasses<State>) {
      if (view_.must_pass()) static_cast<State&>(view_) = view_.passed();
    }
  }

  [[nodiscard]] bool is_over() const { return has_resigned_ || prospect(view_) == Prospect::Over; }
  [[nodiscard]] Seat to_move() const { return seat_to_move<State>(view_); }
  [[nodiscard]] const View& view() const { return view_; }

  void play(const Move& move, std::string& transcript) {
    const std::string word = move_text(view_, move);
    if (!is_legal(move)) refuse(view_, word);
    if (word.empty() || word == kStart || word.find_first_of(kSeparators) != std::string::npos)
      throw RunFailure(fmt::format("{} writes a move as {}; its move_text must give one word",
                                   kName, quote(word)));
    if (!kJoinsMoves && parse_move(view_, word) != move)
      throw RunFailure(fmt::format("{} writes two moves as {}; its move_text must tell them apart",
                                   kName, quote(word)));
    if (view_.transcript.size() > kLongestTranscript)
      throw RunFailure(fmt::format(
          "a game of {} has not ended after {} KB of moves; give it a rule that ends it", kName,
          kLongestTranscript / 1000));
    static_cast<State&>(view_) = blaming_the_game([&] { return view_.after(move); });
    for (std::string* const moves : {&view_.transcript, &transcript}) {
      if (!kJoinsMoves && !moves->empty()) *moves += ' ';
      *moves += word;
    }
  }

  void resign() { has_resigned_ = true; }

  [[nodiscard]] Outcome outcome() const {
    if (has_resigned_) return {};
    const TwoScores scores = view_.scores();
    const TwoScores merit = merits<State>(view_);
    return {.score = {scores[0], scores[1]}, .merit = {merit[0], merit[1]}};
  }

  static Prospect prospect(const View& view) {
    if constexpr (HasPasses<State>) {
      if (view.must_pass()) return Prospect::Pass;
    }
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

  static std::string draw_view(const View& view, Colour colour) {
    if constexpr (requires { view.draw(colour); }) return view.draw(colour);
    if constexpr (requires { view.draw(); }) return view.draw();
    return board_text(view) + '\n';
  }

  [[nodiscard]] std::string text() const { return board_text(view_); }
  [[nodiscard]] std::string draw(Colour colour) const { return draw_view(view_, colour); }
  static std::string view_text(const View& view) {
    if constexpr (kHasSetups) return view.setup_text();
    return view.transcript.empty() ? kStart : view.transcript;
  }
  static std::string describe_move(const View& view, const Move& move) {
    const State next = blaming_the_game([&] { return view.after(move); });
    const bool moves_again = next.to_move() == view.to_move() && next.moves().size() > 0;
    return "plays " + move_text(view, move) + (moves_again ? ", and moves again" : "");
  }
  static std::vector<Fact> facts(const View& /*view*/, const Move& /*move*/) { return {}; }

  static Move parse_move(const View& view, std::string_view text) {
    const std::vector<std::string> words = words_of(text);
    return find_move(view, words.size() == 1 ? std::string_view(words[0]) : trim(text));
  }

  Move read_move(std::string_view& transcript) const {
    transcript = trim(transcript);
    std::string_view word = transcript.substr(0, transcript.find_first_of(kSeparators));
    if constexpr (kJoinsMoves) word = word.substr(0, State::move_length(word));
    transcript.remove_prefix(word.size());
    return find_move(view_, word);
  }

  static View read_view(const Options& rules, std::string_view line) {
    return read_line(rules, line).view;
  }

  // Openings.

  static Opening read_play(const Options& rules, std::string_view line) {
    return read_line(rules, line).play;
  }

  static Opening read_opening(const Options& rules, std::string_view line) {
    const auto [play, view] = read_line(rules, line);
    if (prospect(view) == Prospect::Over)
      throw InputError(
          "the game is already over in this opening; remove it, or shorten it with --plies");
    return play;
  }

  static std::vector<Opening> random_openings(const Options& rules, int plies, std::size_t count,
                                              Random random) {
    return draw_openings(BoardGame(rules, ""), plies, count, random, [](const BoardGame& game) {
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

  static constexpr bool kHasRules = requires { State::rules(); };
  /// Its transcripts need no spaces, and it says how people write them.
  static constexpr bool kJoinsMoves = requires(std::string_view text) {
    { State::move_length(text) } -> std::same_as<std::size_t>;
    { State::words_of(text) } -> std::same_as<std::vector<std::string>>;
  };
  /// A line may begin with a picture of the position.
  static constexpr bool kHasSetups = requires(State state, std::string_view text) {
    { state.take_setup(text) } -> std::same_as<bool>;
    { state.setup_text() } -> std::same_as<std::string>;
  };

  struct Reading {
    Opening play;
    View view;
  };

  static State start_under(const Options& rules) {
    if constexpr (kHasRules) {
      return State(rules);
    } else {
      return State();
    }
  }

  static bool take_setup(std::string_view& text, State& state) {
    if constexpr (kHasSetups) return state.take_setup(text);
    return false;
  }

  static std::vector<std::string> words_of(std::string_view text) {
    if constexpr (kJoinsMoves) return State::words_of(text);
    std::vector<std::string> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size())))
      words.emplace_back(text.substr(0, text.find_first_of(kSeparators)));
    return words;
  }

  static Reading read_line(const Options& rules, std::string_view line) {
    Reading read{.play = {}, .view = {start_under(rules)}};
    line = trim(line) == kStart ? "" : trim(line);
    if (take_setup(line, read.view)) read.play.start = view_text(read.view);
    BoardGame game(rules, read.play.start);
    for (const std::string& word : words_of(line))
      game.play(find_move(game.view_, word), read.play.moves);
    if (!read.play.moves.empty()) read.view = game.view_;
    return read;
  }

  /// In any letter case, unless that is all that tells two moves apart.
  static Move find_move(const View& view, std::string_view text) {
    for (const auto& move : view.moves()) {
      if (move_text(view, move) == text) return move;
    }
    for (const auto& move : view.moves()) {
      if (lower(move_text(view, move)) == lower(text)) return move;
    }
    refuse(view, text);
  }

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

  View view_;
  bool has_resigned_ = false;
};

}  // namespace roundrobin
