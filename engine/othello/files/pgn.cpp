// Chess's Portable Game Notation, as Othello programs and sites write it.

#include <fmt/format.h>

#include <set>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
#include "engine/othello/files/pgn_scanner.hpp"

namespace roundrobin::othello {
namespace {

constexpr std::size_t kPgnWidth = 79;

bool is_one_nil(std::string_view result) { return result == "1-0" || result == "0-1"; }

/// Unknown for `1-0` and `0-1`, on which programs disagree.
Winner stated_winner(std::string_view result) {
  if (result == "1/2-1/2" || result == "½-½" || result == "1/2" || result == "0.5-0.5")
    return Winner::Neither;
  const auto discs = disc_counts(result);
  if (!discs || (*discs)[0] + (*discs)[1] <= 1) return Winner::Unknown;
  return winner_by((*discs)[0] <=> (*discs)[1]);
}

bool agrees(const std::string& result, const Othello& game) {
  if (is_one_nil(result)) return winner_of(game) != Winner::Neither;
  if (stated_winner(result) == Winner::Unknown) return true;
  const PerSeat<Score> discs = game.outcome().score;
  const auto stated = disc_counts(result);
  if (!stated) return discs[0] == discs[1];
  return *stated == official_score(game) || *stated == std::array{discs[0], discs[1]};
}

Opening play_in(const PgnGame& text) {
  const std::string start = text.tag("fen");
  return Othello::read_play(start.empty() ? text.moves : start + ' ' + text.moves);
}

std::string forfeit_in(const PgnGame& text) {
  const std::string why = lower(text.tag("termination"));
  if (why == "time forfeit") return "timeout";
  return why == "timeout" || why == "illegal" || why == "crash" || why == "resign" ? why : "";
}

/// What the games of a file show about its results of `1-0`.
struct Custom {
  /// Whom it stands for in each finished game.
  std::set<Winner> one_nil{};
  bool has_othello = false;

  explicit Custom(std::string_view file) {
    scan_pgn(file, [&](const PgnGame& text) {
      try {
        add(forfeit_in(text).empty() ? text.tag("result") : "", play_in(text));
      } catch (const InputError&) {
        return;  // it shows nothing
      }
    });
  }

  void add(const std::string& result, const Opening& play) {
    constexpr std::size_t kLongerThanChess = 8;  // in letters: 1. c4 c5 is Othello too
    const Othello game = Othello::after(play);
    has_othello |= play.moves.size() > kLongerThanChess;
    if (game.is_over() && is_one_nil(result) && agrees(result, game))
      one_nil.insert((winner_of(game) == Winner::First) == (result == "1-0") ? Winner::First
                                                                             : Winner::Second);
  }
};

class PgnReader {
 public:
  explicit PgnReader(std::string_view file) : file_(file) {}

  FiledGame read(const PgnGame& text) {
    FiledGame filed = read_tags(text);
    if (lower(text.tag("variant")).find("anti") != std::string::npos)
      throw OtherVariant("it is anti-Othello, where fewer discs win");
    filed.play = play_in(text);
    const Othello game = Othello::after(filed.play);
    const std::string result = text.tag("result");
    if (game.is_over() && filed.forfeit.empty()) {
      if (!agrees(result, game)) refuse_result(result, game);
      filed.winner = winner_of(game);
      return filed;
    }
    settle_result(text, filed);
    // Only the side to move can forfeit, but either may resign.
    const bool shows_winner =
        game.is_over() || (!filed.forfeit.empty() && filed.forfeit != "resign");
    if (filed.winner == Winner::Unknown && shows_winner && !filed.play.moves.empty()) {
      filed.winner = winner_of(game);
      if (!game.is_over()) filed.doubt.clear();
    }
    return filed;
  }

  /// Moves are held against the result only in a file of Othello.
  FiledGame read_result(const PgnGame& text) {
    try {
      return read(text);
    } catch (const InputError&) {
      if (custom().has_othello) throw;
      FiledGame filed = read_tags(text);
      settle_result(text, filed);
      return filed;
    }
  }

 private:
  static FiledGame read_tags(const PgnGame& text) {
    if (!text.fault.empty()) throw InputError(text.fault);
    return {.players = {text.tag("black"), text.tag("white")},
            .forfeit = forfeit_in(text),
            .winner = stated_winner(text.tag("result"))};
  }

  /// The standard puts White's points first, but Othello's programs put Black's discs first.
  void settle_result(const PgnGame& text, FiledGame& filed) {
    const std::string result = text.tag("result");
    if (is_one_nil(result)) settle_one_nil(text, filed);
    if (stated_winner(result) != Winner::First && stated_winner(result) != Winner::Second) return;
    if (text.names_black_first || custom().has_othello) return;
    if (result == "2-0" || result == "0-2") {  // as in draughts
      filed.winner = result == "2-0" ? Winner::Second : Winner::First;
    } else {
      filed.doubt = "a result such as " + result + " is taken for Black's discs, and then White's";
    }
  }

  /// `1-0` is White's win by the standard, and Black's for Edax.
  void settle_one_nil(const PgnGame& text, FiledGame& filed) {
    const std::string result = text.tag("result");
    const auto& [one_nil, has_othello] = custom();
    if (one_nil.size() != 1 && has_othello) {
      filed.doubt = "programs disagree on who wins by " + result + "; write discs, as in 64-0";
      return;
    }
    const bool is_blacks = one_nil.contains(Winner::First);
    filed.winner = is_blacks == (result == "1-0") ? Winner::First : Winner::Second;
    if (one_nil.empty() && text.names_black_first)
      filed.doubt = "1-0 is taken for White's win, as in chess; if it is Black's, write 64-0";
  }

  const Custom& custom() { return custom_ ? *custom_ : custom_.emplace(file_); }

  std::string_view file_;
  /// Few files need the second reading that this takes.
  std::optional<Custom> custom_;
};

void split_pgn(std::string_view text, std::string_view /*names*/, const EntryVisitor& visit) {
  PgnReader reader(text);
  scan_pgn(text, [&](const PgnGame& game) {
    visit({.place = fmt::format("line {}", game.line),
           .read = [&] { return reader.read(game); },
           .read_result = [&] { return reader.read_result(game); }});
  });
}

std::string pgn_text(const FiledGame& filed) {
  const std::vector<std::string> plies = plies_with_passes(filed.play, "--");
  const Othello game = Othello::after(filed.play);
  const PerSeat<Score> discs = game.outcome().score;
  std::string result = game.is_over() ? fmt::format("{}-{}", discs[0], discs[1]) : "*";
  // Either side may resign, but only the side to move can forfeit.
  if (filed.forfeit == "resign") result = filed.winner == Winner::First ? "64-0" : "0-64";

  std::string text;
  const auto tag = [&](std::string_view key, std::string_view value) {
    text += fmt::format("[{} \"{}\"]\n", key, with_backslashes(value, "\\\""));
  };
  tag("Event", "roundrobin");
  tag("Site", "?");
  tag("Date", "????.??.??");
  tag("Round", "-");
  tag("Black", filed.players[0]);
  tag("White", filed.players[1]);
  tag("Result", result);
  if (!filed.play.start.empty()) tag("FEN", filed.play.start);
  if (!filed.forfeit.empty()) tag("Termination", filed.forfeit);

  std::size_t column = kPgnWidth;
  const auto add = [&](const std::string& words) {
    const bool fits = column + words.size() < kPgnWidth;
    text += (fits ? ' ' : '\n') + words;
    column = words.size() + (fits ? column + 1 : 0);
  };
  const std::size_t skipped = filed.play.start.ends_with('O') ? 1 : 0;
  for (std::size_t ply = skipped; ply < plies.size() + skipped; ++ply) {
    const std::string number = fmt::format("{}.{} ", (ply / 2) + 1, ply % 2 == 0 ? "" : "..");
    add((ply % 2 == 0 || ply == skipped ? number : "") + plies[ply - skipped]);
  }
  add(result);
  return text + "\n\n";
}

}  // namespace

FileFormat pgn_format() {
  return {.name = "pgn", .recognises = is_pgn, .split = split_pgn, .write = pgn_text};
}

}  // namespace roundrobin::othello
