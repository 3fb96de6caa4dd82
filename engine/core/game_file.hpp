#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "engine/core/game.hpp"

namespace roundrobin {

/// A game of two seats, as other programs' files hold it.
struct FiledGame {
  /// By seat; empty if unknown.
  std::array<std::string, 2> players{};
  Opening play{};
  /// `illegal`, `timeout` or `crash`, if that is why the moves stop early.
  std::string forfeit{};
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
};

/// An entry is good only during the call.
using EntryVisitor = std::function<void(const FileEntry&)>;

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
