// A built-in player as an engine of the Go Text Protocol, with what Quarry and GoGui add for
// Othello.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <functional>

#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"
#include "strategies/core/spec.hpp"
#include "strategies/othello/protocols/gtp_clock.hpp"
#include "strategies/othello/protocols/protocols.hpp"
#include "strategies/othello/protocols/served_game.hpp"

namespace roundrobin::othello {
namespace {

/// A command's name and its arguments.
using Words = std::vector<std::string>;

[[noreturn]] void refuse_syntax() { throw InputError("syntax error"); }

Side side_in(const std::string& word) {
  if (word == "b" || word == "black") return Side::Black;
  if (word != "w" && word != "white") refuse_syntax();
  return Side::White;
}

double amount_in(const std::string& word) {
  const double amount = to_number(word).value_or(-1);
  if (amount >= 0 && amount <= 1e10) return amount;
  refuse_syntax();
}

Score blacks_lead(const Othello& game) { return game.outcome().score[0] - game.outcome().score[1]; }

class GtpEngine {
 public:
  GtpEngine(const std::string& spec, Seed seed)
      : player_(parse_spec(Othello::kName, spec).make_player<Othello>()), random_(seed) {}

  /// Throws InputError.
  std::string answer(const Words& words) {
    const auto command = std::ranges::find(commands(), words[0], &Command::name);
    if (command == commands().end()) throw InputError("unknown command");
    return command->run(*this, words);
  }

 private:
  struct Command {
    std::string name;
    std::function<std::string(GtpEngine&, const Words&)> run;
  };

  static const std::vector<Command>& commands() {
    const auto always = [](const std::string& text) {
      return [text](GtpEngine& /*engine*/, const Words& /*words*/) { return text; };
    };
    const auto of_game = [](std::string (*describe)(const ServedGame&)) {
      return [=](GtpEngine& engine, const Words& /*words*/) { return describe(engine.game()); };
    };
    const auto checking = [](void (*check)(const std::string&)) {
      return [=](GtpEngine& /*engine*/, const Words& words) {
        check(words[1]);
        return std::string();
      };
    };
    static const std::vector<Command> all = {{"protocol_version", always("2")},
                                             {"name", always("roundrobin")},
                                             {"version", always(ROUNDROBIN_VERSION)},
                                             {"known_command", is_known},
                                             {"list_commands", list_commands},
                                             {"quit", always("")},
                                             {"boardsize", &GtpEngine::set_size},
                                             {"clear_board", &GtpEngine::clear_board},
                                             {"komi", checking([](const std::string& komi) {
                                                if (!to_number(komi)) refuse_syntax();
                                              })},
                                             {"play", &GtpEngine::play},
                                             {"genmove", &GtpEngine::generate_move},
                                             {"reg_genmove", &GtpEngine::choose_move},
                                             {"undo", &GtpEngine::undo},
                                             {"showboard", of_game(picture)},
                                             {"final_score", of_game(final_score)},
                                             {"time_settings", &GtpEngine::set_time},
                                             {"time_left", &GtpEngine::set_time_left},
                                             {"list_games", always("Othello")},
                                             {"set_game", checking([](const std::string& game) {
                                                if (game != "othello" && game != "reversi")
                                                  throw InputError("unsupported game");
                                              })},
                                             {"gogui-rules_game_id", always("Othello")},
                                             {"gogui-rules_board_size", always("8")},
                                             {"gogui-rules_board", of_game(gogui_board)},
                                             {"gogui-rules_legal_moves", of_game(legal_moves)},
                                             {"gogui-rules_side_to_move", of_game(side_to_move)},
                                             {"gogui-rules_final_result", of_game(final_result)}};
    return all;
  }

  static std::string is_known(GtpEngine& /*engine*/, const Words& words) {
    return std::ranges::count(commands(), words[1], &Command::name) > 0 ? "true" : "false";
  }

  static std::string list_commands(GtpEngine& /*engine*/, const Words& /*words*/) {
    Words names;
    for (const Command& command : commands()) names.push_back(command.name);
    return join(names, "\n");
  }

  static std::string picture(const ServedGame& game) {
    return "\n   " + std::string(trim(game.board().draw(Colour::Off)));
  }

  static std::string final_score(const ServedGame& game) {
    const Score lead = blacks_lead(game.board());
    return lead == 0 ? "0" : fmt::format("{}+{}", lead > 0 ? 'B' : 'W', std::abs(lead));
  }

  /// GoGui counts rows from the bottom, as in Go.
  static std::string gogui_board(const ServedGame& game) {
    const std::string squares = replaced(game.board().text(), "-", ".");
    Words rows;
    for (std::size_t first = kSquares; first > 0; first -= 8)
      rows.push_back(fmt::format("{}", fmt::join(squares.substr(first - 8, 8), " ")));
    return join(rows, "\n");
  }

  /// GoGui matches them in capitals, and ends the game when there is none.
  static std::string legal_moves(const ServedGame& game) {
    if (!game.board().is_over() && !game.can_move(game.next())) return "pass";
    Words moves;
    for (const Square square : Squares(game.board().view().legal))
      moves.push_back({static_cast<char>(file_letter(square) - 'a' + 'A'), rank_digit(square)});
    return join(moves, " ");
  }

  static std::string side_to_move(const ServedGame& game) {
    return game.next() == Side::Black ? "black" : "white";
  }

  static std::string final_result(const ServedGame& game) {
    const Score lead = blacks_lead(game.board());
    std::string_view verdict = lead > 0 ? "Black wins" : "White wins";
    if (lead == 0) verdict = "A draw";
    const PerSeat<Score> discs = game.board().outcome().score;
    return fmt::format("{}. Black has {} discs, and White {}.",
                       game.board().is_over() ? verdict : "The game is not over", discs[0],
                       discs[1]);
  }

  std::string set_size(const Words& words) {
    if (!to_integer(words[1])) refuse_syntax();
    if (to_integer(words[1]) != 8) throw InputError("unacceptable size");
    return clear_board(words);
  }

  std::string clear_board(const Words& /*words*/) {
    history_.assign(1, {});
    clocks_.fill(full_clock_);
    return {};
  }

  std::string play(const Words& words) {
    make(side_in(words[1]), words[2]);
    return {};
  }

  std::string choose_move(const Words& words) {
    const Side side = side_in(words[1]);
    if (!game().can_move(side)) return "pass";
    return to_text(game().ask(player_, Random(random_.next()), clock_of(side).for_player()).move);
  }

  std::string generate_move(const Words& words) {
    const auto began = std::chrono::steady_clock::now();
    std::string move = choose_move(words);
    make(side_in(words[1]), move);
    clock_of(side_in(words[1])).spend(std::chrono::steady_clock::now() - began);
    return move;
  }

  std::string undo(const Words& /*words*/) {
    if (history_.size() == 1) throw InputError("cannot undo");
    history_.pop_back();
    return {};
  }

  std::string set_time(const Words& words) {
    full_clock_ = {Seconds(amount_in(words[1])), Seconds(amount_in(words[2])), amount_in(words[3])};
    clocks_.fill(full_clock_);
    return {};
  }

  std::string set_time_left(const Words& words) {
    // Some programs count on below 0 or leave the moves out, and Quarry rounds to the nearest
    // second.
    const double told = words[2].starts_with('-') ? 0 : amount_in(words[2]);
    const Seconds left(to_integer(words[2]) ? std::max(0.0, told - 0.5) : told);
    clock_of(side_in(words[1])).set_left(left, words[3].empty() ? 0 : amount_in(words[3]));
    return {};
  }

  void make(Side side, const std::string& move) {
    ServedGame next = game();
    try {
      move == "pass" ? next.pass(side) : next.play(side, move);
    } catch (const IllegalMove&) {
      throw InputError("illegal move");
    } catch (const InputError&) {
      refuse_syntax();
    }
    history_.push_back(std::move(next));
  }

  [[nodiscard]] const ServedGame& game() const { return history_.back(); }
  GtpClock& clock_of(Side side) { return clocks_[static_cast<std::size_t>(side)]; }

  Player<Othello> player_;
  Random random_;
  /// The start, and the game after each move or pass.
  std::vector<ServedGame> history_{1};
  GtpClock full_clock_;
  std::array<GtpClock, 2> clocks_;
};

}  // namespace

Server gtp_server(const std::string& spec, Seed seed) {
  return [engine = GtpEngine(spec, seed)](std::string_view line) mutable -> Reply {
    std::string text(line.substr(0, line.find('#')));
    std::erase_if(text, [](unsigned char byte) { return std::iscntrl(byte) != 0 && byte != '\t'; });
    Words words = command_words(text);
    if (words[0].empty()) return {};
    const std::string id = to_integer(words[0]) ? words[0] : "";
    if (!id.empty()) words.erase(words.begin());
    try {
      return {.text = fmt::format("={} {}\n\n", id, engine.answer(words)),
              .is_last = words[0] == "quit"};
    } catch (const InputError& error) {
      return {.text = fmt::format("?{} {}\n\n", id, error.what())};
    }
  };
}

}  // namespace roundrobin::othello
