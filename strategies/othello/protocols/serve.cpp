// A built-in Othello player as an engine for graphical programs: GTP and NBoard.

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.hpp"
#include "engine/othello/files/ggf.hpp"
#include "engine/othello/notation.hpp"
#include "engine/othello/othello.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/othello/protocols/protocols.hpp"

namespace roundrobin::othello {
namespace {

using Words = std::vector<std::string>;

/// Padded with empty words, so that a command may look at its arguments freely.
Words words_of(std::string_view line) {
  Words words;
  std::istringstream stream(lower(line));
  for (std::string word; stream >> word;) words.push_back(word);
  words.resize(words.size() + 4);
  return words;
}

class Engine {
 public:
  Engine(const std::string& spec, Seed seed)
      : player_(parse_spec(Othello::kName, spec).make_player<Othello>()), random_(seed) {}

  void set_up(const Opening& play) {
    game_ = Othello::after(play);
    play_ = play;
  }

  void play(std::string_view move) {
    game_.play(Othello::parse_move(game_.view(), move), play_.moves);
  }

  void undo() {
    if (play_.moves.empty()) throw InputError("cannot undo");
    set_up({.start = play_.start, .moves = play_.moves.substr(0, play_.moves.size() - 2)});
  }

  Decision<Othello> choose() {
    Turn turn{.random = Random(random_.next()),
              .start = play_.start,
              .moves = play_.moves,
              .limits = &limits_};
    const auto began = std::chrono::steady_clock::now();
    const Decision<Othello> decision = Player<Othello>(player_).choose(game_.view(), turn);
    if (limits_.clock)
      limits_.clock->game = std::max<Seconds>(
          overtime_, limits_.clock->game - (std::chrono::steady_clock::now() - began));
    return decision;
  }

  /// GTP's main time, and then a period for each so many moves. A period for no moves is no limit.
  void set_time(const Words& words) {
    const auto number = [&](std::size_t index) { return to_number(words[index]).value_or(0); };
    overtime_ = Seconds(number(2) / std::max(1.0, number(3)));
    full_clock_ = {.game = std::max(overtime_, Seconds(number(1)))};
    if (number(2) > 0 && number(3) == 0) full_clock_.reset();
    limits_.clock = full_clock_;
  }

  void start_game() {
    set_up({});
    limits_.clock = full_clock_;
  }

  void set_time_left(std::string_view seconds) {
    if (const double left = to_number(seconds).value_or(0); left > 0)
      limits_.clock = {.game = Seconds(left)};
  }

  /// The game passes by itself, so a side that is not to move either must pass or is out of turn.
  [[nodiscard]] bool can_move(Side side) const {
    return !game_.is_over() && game_.view().side == side;
  }
  [[nodiscard]] const Othello& game() const { return game_; }

 private:
  Player<Othello> player_;
  Random random_;
  Othello game_;
  Opening play_;
  Limits limits_;
  std::optional<Limits::Clock> full_clock_;
  Seconds overtime_{};
};

Side side_named(const std::string& word) {
  return static_cast<Side>(choose_name("colour", word, {"b", "w", "black", "white"}) % 2);
}

std::string final_score(const Othello& game) {
  const Score lead = game.outcome().score[0] - game.outcome().score[1];
  if (lead == 0) return "0";
  return fmt::format("{}+{}", lead > 0 ? 'B' : 'W', std::abs(lead));
}

std::string gtp_move(Engine& engine, const Words& words) {
  const bool can_move = engine.can_move(side_named(words[1]));
  if (words[0] == "play") {
    if (can_move == (words[2] == "pass")) throw IllegalMove("out of turn");
    if (can_move) engine.play(words[2]);
    return {};
  }
  if (!can_move) return "pass";
  std::string move = to_text(engine.choose().move);
  if (words[0] == "genmove") engine.play(move);
  return move;
}

std::string gtp_answer(Engine& engine, const Words& words) {
  static const Words known = {"protocol_version",
                              "name",
                              "version",
                              "known_command",
                              "list_commands",
                              "quit",
                              "boardsize",
                              "clear_board",
                              "komi",
                              "play",
                              "genmove",
                              "reg_genmove",
                              "undo",
                              "showboard",
                              "final_score",
                              "time_settings",
                              "time_left",
                              "set_game"};
  const std::string& name = words[0];
  if (std::ranges::count(known, name) == 0) throw InputError("unknown command");
  if (name == "protocol_version") return "2";
  if (name == "name") return "roundrobin";
  if (name == "version") return ROUNDROBIN_VERSION;
  if (name == "known_command") return std::ranges::count(known, words[1]) > 0 ? "true" : "false";
  if (name == "list_commands") return join(known, "\n");
  if (name == "play" || name.ends_with("genmove")) return gtp_move(engine, words);
  if (name == "final_score") return final_score(engine.game());
  if (name == "showboard") return "\n   " + std::string(trim(engine.game().draw(Colour::Off)));
  if (name == "boardsize" && words[1] != "8") throw InputError("unacceptable size");
  if (name == "set_game" && words[1] != "othello") throw InputError("unsupported game");
  if (name == "boardsize" || name == "clear_board") engine.start_game();
  if (name == "time_settings") engine.set_time(words);
  if (name == "undo") engine.undo();
  if (name == "time_left") engine.set_time_left(words[2]);
  return {};
}

/// NBoard writes its passes, so the side whose turn it thinks it is needs keeping apart.
class NBoardEngine {
 public:
  NBoardEngine(const std::string& spec, Seed seed) : engine_(spec, seed) {}

  std::string answer(std::string_view line) {
    const Words words = words_of(line);
    if (words[0] == "nboard") return "set myname roundrobin\n";
    if (words[0] == "ping") return fmt::format("pong {}\n", words[1]);
    if (words[0] == "learn") return "learned\n";
    if (words[0] == "go") return fmt::format("=== {}\n", best_move());
    if (words[0] == "hint") return fmt::format("search {} 0 0 0\nstatus\n", best_move());
    if (words[0] == "move") play(words[1].substr(0, words[1].find('/')));
    if (words[0] == "set" && words[1] == "game") {
      const GgfGame game = read_ggf(line);
      engine_.set_up(game.filed.play);
      side_ = game.next_side;
    }
    return {};
  }

 private:
  std::string best_move() {
    return engine_.can_move(side_) ? to_text(engine_.choose().move) : "PA";
  }

  void play(const std::string& move) {
    if (move.starts_with("pa")) {
      if (!engine_.can_move(side_)) side_ = opposite(side_);
      return;
    }
    const Side mover = engine_.game().view().side;
    engine_.play(move);
    side_ = opposite(mover);
  }

  Engine engine_;
  Side side_ = Side::Black;
};

}  // namespace

Server gtp_server(const std::string& spec, Seed seed) {
  return [engine = Engine(spec, seed)](std::string_view line) mutable -> Reply {
    Words words = words_of(line.substr(0, line.find('#')));
    const std::string id = to_integer(words[0]) ? words[0] : "";
    if (!id.empty()) words.erase(words.begin());
    if (words[0].empty()) return {};
    try {
      return {.text = fmt::format("={} {}\n\n", id, gtp_answer(engine, words)),
              .is_last = words[0] == "quit"};
    } catch (const IllegalMove&) {
      return {.text = fmt::format("?{} illegal move\n\n", id)};
    } catch (const InputError& error) {
      return {.text = fmt::format("?{} {}\n\n", id, error.what())};
    }
  };
}

Server nboard_server(const std::string& spec, Seed seed) {
  return [engine = NBoardEngine(spec, seed)](std::string_view line) mutable -> Reply {
    try {
      return {.text = engine.answer(line), .is_last = trim(line) == "quit"};
    } catch (const InputError& error) {
      return {.text = fmt::format("status {}\n", error.what())};
    }
  };
}

}  // namespace roundrobin::othello
