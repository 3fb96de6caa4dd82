#include "tournament/settings/game_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/settings/game_list.hpp"
#include "tournament/settings/game_table.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostWarnings = 5;

}  // namespace

GameFile::GameFile(const GameType& game, Options rules, const std::filesystem::path& path,
                   std::size_t most_bytes)
    : GameFile(game, std::move(rules), file_name(path), read_bytes(path, most_bytes)) {
  if (format_ == nullptr || format_->names_file.empty()) return;
  for (const std::string& spelling : {format_->names_file, lower(format_->names_file)}) {
    if (std::error_code ignored; std::filesystem::exists(path.parent_path() / spelling, ignored))
      names_ = read_bytes(path.parent_path() / spelling);
  }
}

GameFile::GameFile(const GameType& game, Options rules, std::string name, std::string bytes)
    : game_(game), rules_(std::move(rules)), name_(std::move(name)), bytes_(std::move(bytes)) {
  const auto recognise = [&](bool is_binary, std::string_view contents) {
    for (const FileFormat& format : game.about.defaults.file_formats) {
      if (format_ == nullptr && format.is_binary == is_binary && format.recognises(contents))
        format_ = &format;
    }
  };
  recognise(true, bytes_);
  if (format_ != nullptr) return;
  const TextFile& text = text_.emplace(name_, std::exchange(bytes_, {}));
  is_table_ = game.about.has_openings && is_game_table(text, game.about);
  if (!is_table_) recognise(false, text.text());
}

void GameFile::for_each_game(const EntryVisitor& visit) {
  if (format_ != nullptr) {
    in_context([&] { return name_; },
               [&] { format_->split(text_ ? text_->text() : bytes_, names_, visit); });
  } else if (text_ && is_table_) {
    read_game_table(*text_, game_, rules_, visit);
  } else if (text_) {
    warnings = read_game_list(
        *text_, game_, rules_, "game", [&](std::string_view line, std::size_t number) {
          visit({.place = fmt::format("line {}", number),
                 .read = [&] { return FiledGame{.play = game_.read_play(rules_, line)}; }});
        });
  }
}

void GameFile::for_each_line(std::string_view what, std::optional<Count> plies,
                             const std::function<void(std::string_view)>& read) {
  if (plies && !game_.about.has_openings)
    throw InputError(
        fmt::format("{} has no lines of play to cut; leave --plies out", game_.about.name));
  const auto cut = [&](const Opening& play) {
    return (plies ? game_.progress_within(rules_, play, *plies).play : play).line();
  };
  if (text_ && !is_collection()) {
    const auto of_list = read_game_list(*text_, game_, rules_, what,
                                        [&](std::string_view line, std::size_t /*number*/) {
                                          read(plies ? cut(game_.read_play(rules_, line)) : line);
                                        });
    warnings.insert(warnings.end(), of_list.begin(), of_list.end());
    return;
  }
  bool any = false;
  for_each_game([&](const FileEntry& entry) {
    const auto warn = [&](std::string_view text) {
      if (warnings.size() < kMostWarnings)
        warnings.push_back(fmt::format("{}, {}: {}", name_, entry.place, text));
    };
    const auto take = [&] {
      try {
        const Opening play = entry.read().play;
        if (play.line().empty()) warn("the game has no moves, so it stands for the start");
        read(cut(play));
        any = true;
      } catch (const OtherVariant& reason) {
        warn(std::string("left out, as ") + reason.what());
      }
    };
    // The reader of tables names the line itself.
    is_table_ ? take() : in_context([&] { return entry.place; }, take);
  });
  if (!any) throw InputError(fmt::format("{} holds no {} that can be used", name_, what));
}

bool GameFile::has_finished_games() {
  bool found = false;
  if (!is_collection()) return false;
  for_each_game([&](const FileEntry& entry) {
    try {
      found = found || game_.progress(rules_, entry.read().play).is_over;
    } catch (const InputError&) {
      return;  // reported when the file is used
    }
  });
  return found;
}

}  // namespace roundrobin
