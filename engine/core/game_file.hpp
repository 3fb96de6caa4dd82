#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "engine/core/game.hpp"

namespace roundrobin {

enum class Winner : std::uint8_t { Unknown, First, Second, Neither };

/// From the first seat's result, compared with the second's.
constexpr Winner winner_by(std::partial_ordering order) {
  if (order == std::partial_ordering::greater) return Winner::First;
  return order == std::partial_ordering::less ? Winner::Second : Winner::Neither;
}

/// A game of two seats, as other programs' files hold it.
struct FiledGame {
  /// By seat; empty if unknown.
  std::array<std::string, 2> players{};
  Opening play{};
  /// `illegal`, `timeout`, `crash` or `resign`, if that is why the moves stop early.
  std::string forfeit{};
  Winner winner = Winner::Unknown;
  /// If the file's result could be read in two ways: what was made of it, and the cure.
  std::string doubt{};
};

/// A game by other rules, such as on a smaller board.
class OtherVariant : public InputError {
 public:
  using InputError::InputError;
};

/// One game of a file, not yet read. `read` throws InputError, which spoils no other game.
struct FileEntry {
  /// Such as `line 12`.
  std::string place;
  std::function<FiledGame()> read;
  /// If the format has one: the same without the play, which may then be of any game, or missing.
  std::function<FiledGame()> read_result{};
};

/// An entry is good only during the call.
using EntryVisitor = std::function<void(const FileEntry&)>;

/// How a game's lists of openings and positions are written.
struct ListStyle {
  /// A line without any number beside its moves, such as a score.
  std::string_view (*entry_in)(const Options& rules, std::string_view line) = nullptr;
  /// If so, a bare number among lines that have letters is no move.
  bool has_lettered_moves = false;
};

/// A way in which other programs store games.
struct FileFormat {
  std::string name;
  /// Whether the functions take the file's bytes, rather than its text.
  bool is_binary = false;
  /// A file that, if it is beside this one, names the players.
  std::string names_file{};
  bool (*recognises)(std::string_view contents) = nullptr;
  /// Throws InputError if the file as a whole is bad.
  void (*split)(std::string_view contents, std::string_view names, const EntryVisitor&) = nullptr;
  /// Null if it is only read.
  std::string (*write)(const FiledGame&) = nullptr;
};

}  // namespace roundrobin
