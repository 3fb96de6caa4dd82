#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tournament/referee/game_type.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

/// A file of openings, positions or games, in any format that the game knows.
class GameFile {
 public:
  /// `-` is standard input. Throws InputError.
  GameFile(const GameType& game, Options rules, const std::filesystem::path& path,
           std::size_t most_bytes = kLargestTextFile);

  GameFile(const GameType& game, Options rules, std::string name, std::string bytes);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Of its contents.
  [[nodiscard]] std::size_t hash() const {
    return std::hash<std::string>()(text_ ? text_->text() : bytes_);
  }

  /// Empty for a format that is not text.
  [[nodiscard]] const std::optional<TextFile>& text() const { return text_; }
  /// Whether it is in a format for games, rather than a plain list.
  [[nodiscard]] bool is_collection() const { return format_ != nullptr || is_table_; }

  /// Shows `visit` every game, good or bad. Throws InputError if the file as a whole is bad.
  void for_each_game(const EntryVisitor& visit);

  /// Shows `read` each entry as a line of the game's own notation, after `plies` moves at most.
  /// Variants are left out, with a warning. Any other fault, and a file with no `what` in it,
  /// throws InputError.
  void for_each_line(std::string_view what, std::optional<Count> plies,
                     const std::function<void(std::string_view)>& read);

  /// Whether it is a collection with whole games in it, rather than a list of beginnings.
  [[nodiscard]] bool has_finished_games();

  std::vector<std::string> warnings;

 private:
  const GameType& game_;
  Options rules_;
  std::string name_;
  std::string bytes_;
  std::string names_;
  std::optional<TextFile> text_;
  const FileFormat* format_ = nullptr;
  bool is_table_ = false;
};

}  // namespace roundrobin
