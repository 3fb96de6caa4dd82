#include "tournament/settings/game_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostWarnings = 5;

/// Whether a line is a position of the game, or begins with something drawn like one.
LineTest notation_of(const GameType& game, const Options& rules) {
  return [&game, &rules](std::string_view line) {
    const std::string word = lower(line.substr(0, line.find_first_of(" \t,;:")));
    if (word.find_first_not_of(game.about.defaults.board_marks) == std::string::npos) return true;
    try {
      game.positions({.rules = rules})->add(line);
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
}

/// A line such as `4453 -2` without its last number. Any other stays whole.
std::string_view without_score(std::string_view line) {
  constexpr std::string_view kSeparators = " \t,;";
  const std::size_t end = std::min(line.find_first_of(kSeparators), line.size());
  const auto score =
      to_integer(line.substr(std::min(line.find_first_not_of(kSeparators, end), line.size())));
  return end > 1 && score > -100 && score < 100 ? line.substr(0, end) : line;
}

}  // namespace

GameFile::GameFile(const GameType& game, Options rules, const std::filesystem::path& path)
    : GameFile(game, std::move(rules), file_name(path), read_bytes(path)) {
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
  is_table_ =
      game.about.has_openings && (has_column(text, "moves") || has_column(text, "position"));
  if (!is_table_) recognise(false, text.text());
}

void GameFile::for_each_game(const EntryVisitor& visit) {
  if (format_ != nullptr) {
    in_context([&] { return name_; },
               [&] { format_->split(text_ ? text_->text() : bytes_, names_, visit); });
  } else if (text_ && is_table_) {
    for_each_row(*text_, visit);
  } else if (text_) {
    warnings = text_->for_each_entry(
        "game",
        [&](std::string_view line, std::size_t number) {
          visit({.place = fmt::format("line {}", number),
                 .read = [&] { return FiledGame{.play = game_.read_play(rules_, line)}; }});
        },
        notation_of(game_, rules_));
  }
}

void GameFile::for_each_row(const TextFile& table, const EntryVisitor& visit) {
  using Need = TableColumn::Need;
  // Beside a column of positions, one called moves is as likely to be a count.
  const bool has_positions = has_column(table, "position");
  const std::string first = game_.about.seat_name(0);
  const std::string second = game_.about.seat_name(1);

  const auto read_row = [&](const std::vector<std::string>& row) {
    if (lower(row[7]) == "true") throw InputError("it was not played");
    const FiledGame filed{.players = {row[0], row[1]},
                          .play = game_.read_play(rules_, Opening{row[2], row[3]}.line()),
                          .forfeit = lower(row[4])};
    const PlayProgress end = game_.progress(rules_, filed.play);
    const auto own = to_integer(row[5]);
    const auto other = to_integer(row[6]);
    if (end.is_over && own && other &&
        (*own <=> *other) != (end.outcome.score[0] <=> end.outcome.score[1]))
      throw InputError(fmt::format("the result is given as {}-{}, but the moves end {}-{}", *own,
                                   *other, end.outcome.score[0], end.outcome.score[1]));
    const auto points = to_number(row[8]);
    if (end.is_over && points &&
        (*points <=> 0.5) != (end.outcome.merit[0] <=> end.outcome.merit[1]))
      throw InputError(
          fmt::format("it gives {} {} points, which its moves do not earn; add the --rule that it "
                      "was played by",
                      first, row[8]));
    return filed;
  };
  read_table(
      table,
      {{first, Need::Nothing},
       {second, Need::Nothing},
       {"start", Need::Nothing},
       {has_positions ? "position" : "moves", Need::Present},
       {"end", Need::Nothing},
       {first + "_score", Need::Nothing},
       {second + "_score", Need::Nothing},
       {"unplayed", Need::Nothing},
       {first + "_points", Need::Nothing}},
      [&](const std::vector<std::string>& row, std::size_t number) {
        visit({.place = fmt::format("line {}", number), .read = [&] { return read_row(row); }});
      });
}

void GameFile::for_each_listed(const TextFile& list, std::string_view what,
                               const std::function<void(std::string_view)>& read) {
  bool has_scores = false;
  const auto titles = list.for_each_entry(
      what,
      [&](std::string_view whole, std::size_t number) {
        const std::string_view line =
            game_.about.defaults.lists_scores ? without_score(whole) : whole;
        if (line != whole && !std::exchange(has_scores, true))
          warnings.push_back(fmt::format(
              "{}, line {}: a number after a transcript is taken for its score, and left out; if "
              "it is moves, join them to the others",
              name_, number));
        read(line);
      },
      notation_of(game_, rules_));
  warnings.insert(warnings.end(), titles.begin(), titles.end());
}

void GameFile::for_each_line(std::string_view what, std::optional<Count> plies,
                             const std::function<void(std::string_view)>& read) {
  if (plies && !game_.about.has_openings)
    throw InputError(
        fmt::format("{} has no lines of play to cut; leave --plies out", game_.about.name));
  const auto cut = [&](const Opening& play) {
    return (plies ? game_.progress_within(rules_, play, *plies).play : play).line();
  };
  if (text_ && format_ == nullptr && !is_table_) {
    for_each_listed(*text_, what, [&](std::string_view line) {
      read(plies ? cut(game_.read_play(rules_, line)) : line);
    });
    return;
  }
  bool any = false;
  for_each_game([&](const FileEntry& entry) {
    const auto take = [&] {
      try {
        read(cut(entry.read().play));
        any = true;
      } catch (const OtherVariant& reason) {
        if (warnings.size() < kMostWarnings)
          warnings.push_back(
              fmt::format("{}, {}: left out, as {}", name_, entry.place, reason.what()));
      }
    };
    // The reader of tables names the line itself.
    is_table_ ? take() : in_context([&] { return entry.place; }, take);
  });
  if (!any) throw InputError(fmt::format("{} holds no {} that can be used", name_, what));
}

bool GameFile::has_finished_games() {
  bool found = false;
  if (format_ == nullptr && !is_table_) return false;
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
