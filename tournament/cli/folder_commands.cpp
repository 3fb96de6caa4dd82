#include <fmt/format.h>

#include <map>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/commands/export.hpp"
#include "tournament/commands/import.hpp"
#include "tournament/commands/merge.hpp"
#include "tournament/commands/report.hpp"
#include "tournament/commands/show.hpp"
#include "tournament/commands/verify.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/summary_report.hpp"
#include "tournament/run/store_games.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostSkipsShown = 20;

Flags filter_flags() {
  return {{"player", "NAME", "Only this player's games; may be repeated"},
          {"opponent", "NAME", "Only games against this one; may be repeated"},
          {"result", "RESULT", "Only its win, draw, loss or forfeit; may be repeated"}};
}

Exit show(const Arguments& arguments) {
  const Style style = style_from(arguments);
  if (style.format != Format::Table && style.format != Format::Json) {
    throw InputError("show draws games or prints their records; use --format table or json");
  }
  const Folder folder{arguments.operands[0]};
  if (arguments.operands.size() == 1) {
    const GameFilter filter{.players = arguments.all("player"),
                            .opponents = arguments.all("opponent"),
                            .results = arguments.all("result")};
    if (show_finals(folder, filter, style, print) == 0 && !arguments.has("quiet"))
      tell("There is no such game.");
  } else {
    const auto id = static_cast<GameId>(
        parse_integer("the game's id", arguments.operands[1], 0, kLargestInteger));
    warn_of_unused(arguments, filter_flags(), "when a game is named");
    show_game(folder, id, style, print);
  }
  return Exit::Done;
}

Exit verify_folder(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const Verification verification = verify({arguments.operands[0]});
  print(render(report(verification), style));
  return verification.fault ? Exit::No : Exit::Done;
}

ChosenColumns columns_from(const Arguments& arguments) {
  ChosenColumns chosen;
  for (const std::string& choice : arguments.all("columns")) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string::npos)
      throw InputError(fmt::format(
          "--columns {} names no table; write it as standings=player,elo,score", quote(choice)));
    std::vector<std::string>& names = chosen[lower(trim(choice.substr(0, equals)))];
    for (const std::string_view name : split(std::string_view(choice).substr(equals + 1), ','))
      names.emplace_back(name);
  }
  return chosen;
}

Exit report_folder(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const Folder folder{arguments.operands[0]};
  ProgressLine progress(arguments.has("quiet"));
  ReportPlan plan{
      .folder = folder,
      .accuracy = arguments.last("accuracy"),
      .judges_whole_game = arguments.has("whole-game"),
      .threads = resolve_threads(arguments.last("threads")),
      .show_progress = [&](Count done, Count total) { progress.show_games(done, total); },
      .warn = warn,
      .audience = {.is_public = arguments.has("public"), .player = arguments.last("player")},
      .out = arguments.last("out"),
      .columns = columns_from(arguments)};
  const bool is_for_people = style.format != Format::Json && style.format != Format::Csv;
  const Document gist = write_report(plan, style.is_full && is_for_people);
  progress.wipe();
  print(render(gist, style));
  if (arguments.has("quiet")) return Exit::Done;
  tell(fmt::format("Wrote {}, with report.tex, tables and figures beside it",
                   (plan.destination() / "index.html").string()));
  if (plan.audience.is_public)
    tell(fmt::format("Keep {} to yourself: it says who is who", folder.aliases().string()));
  return Exit::Done;
}

Exit merge(const Arguments& arguments) {
  const Style style = style_from(arguments);
  std::vector<Folder> folders;
  folders.reserve(arguments.operands.size());
  for (const std::string& path : arguments.operands) folders.push_back({path});
  allow_many_open_files();
  const Shards shards(folders, arguments.has("assume-unchanged"));
  const auto named = arguments.last("out");
  const Folder out = named ? Folder{*named} : Folder::create_dated("merge");
  try {
    const auto [summary, has_stages_left] = shards.merge_into(out);
    warn(shards.timing().warnings);
    print(report_summary(summary, shards.timing(), style));
    if (!has_stages_left) suggest_report(arguments, out.path);
    if (has_stages_left)
      warn({fmt::format("the run is unfinished; for its next stage, run new shards with --reuse {}",
                        shell_quoted(out.path.string()))});
  } catch (const InputError&) {
    if (!named) std::filesystem::remove(out.path);
    throw;
  }
  tell_saved(arguments, out);
  return Exit::Done;
}

Exit import_games(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const Plan plan = plan_from(arguments);
  check_destination(plan);
  Collection collection(resolve_game(settings_of(plan)));

  std::map<std::size_t, std::string> imported;  // by their contents
  for (const std::string& path : arguments.operands) {
    GameFile file(*collection.config().game, collection.config().rules, path, kLargestCollection);
    if (const auto [earlier, is_new] = imported.emplace(file.hash(), file.name()); !is_new) {
      warn({fmt::format("{} is left out, as it is the same as {}", file.name(), earlier->second)});
      continue;
    }
    collection.add(file);
    if (!collection.games().empty()) warn(file.warnings);
  }
  const std::vector<std::string>& skipped = collection.skipped();
  if (collection.games().empty()) {
    throw InputError(fmt::format("no game can be used, of {}{}", skipped.size(),
                                 skipped.empty() ? "" : "; " + skipped.front()));
  }
  if (const auto anchor = arguments.last("anchor")) collection.set_anchor(*anchor);
  const Folder out = make_folder(plan, "import").value_or(Folder());
  print(report_summary(store_games(collection.config(), collection.games(), out), {}, style));
  suggest_report(arguments, out.path);
  warn(collection.warnings());
  for (std::size_t i = 0; i < std::min(skipped.size(), kMostSkipsShown); ++i)
    tell("warning: skipped " + skipped[i]);
  if (!skipped.empty()) replace_file(out.skipped(), join(skipped, "\n") + '\n');
  if (!skipped.empty() || !arguments.has("quiet")) {
    tell(fmt::format("Imported {} and skipped {}{}.", counted(collection.games().size(), "game"),
                     skipped.size(),
                     skipped.empty() ? "" : ", listed in " + out.skipped().string()));
  }
  tell_saved(arguments, out);
  return Exit::Done;
}

Exit export_folder(const Arguments& arguments) {
  const Folder folder{arguments.operands[0]};
  const auto format = arguments.last("to");
  if (!format) throw InputError("export needs a format; add --to transcript, pgn, ggf or csv");
  const auto out = arguments.last("out");
  const auto write = [&](const Sink& sink) {
    if (const Count left_out = export_games(folder, *format, sink); left_out > 0)
      warn({fmt::format("left out {}, which only --to csv can mark",
                        counted(left_out, "unplayed game"))});
  };
  if (!out) {
    write(print);
    return Exit::Done;
  }
  check_writable(*out);
  if (std::filesystem::exists(*out))
    throw InputError(fmt::format("{} exists; give a new file, or delete it", quote(*out)));
  replace_file(*out, [&](const OutputFile& file) {
    write([&](std::string_view text) { file.append(text); });
  });
  return Exit::Done;
}

}  // namespace

std::vector<Command> folder_commands() {
  const Flags new_folder_flags =
      Flags{{"out", "DIR", "The result folder (a new one under results/)"}, pairs_flag()} +
      output_flags();
  return {
      {.name = "report",
       .help = "Write a page, figures, tables and a summary into DIR/report",
       .operands = "DIR",
       .flags =
           Flags{
               {"accuracy", "N", "Judge the moves with at most N empty squares, or seeds in play"},
               {"whole-game", "", "In Othello, also estimate the quality of all earlier moves"},
               {"public", "", "Use aliases, and leave out commands, paths and programs' output"},
               {"player", "NAME", "This player's view, with aliases for other programs"},
               {"columns", "TABLE=A,B", "The columns of a LaTeX table; may be repeated"},
               {"out", "DIR", "Write it here: a new folder, or an earlier report"}} +
           flags_of({Scope::Threads}) + output_flags(),
       .example = "report results/mine --accuracy 12",
       .run = report_folder},
      {.name = "show",
       .help = "Draw the final boards of a folder, or one game move by move",
       .operands = "DIR [ID]",
       .flags = filter_flags() + output_flags(),
       .example = "show results/mine 7",
       .run = show},
      {.name = "verify",
       .help = "Replay a folder's games and check them against its summary",
       .operands = "DIR",
       .flags = Flags{ignored_threads_flag()} + output_flags(),
       .example = "verify results/mine",
       .run = verify_folder},
      {.name = "merge",
       .help = "Join the shards of a run",
       .operands = "DIR...",
       .flags = new_folder_flags +
                Flags{{"assume-unchanged", "", "Join them even if their programs' files differ"},
                      ignored_threads_flag()},
       .example = "merge shards/* --out results/whole",
       .run = merge},
      {.name = "import",
       .help = "Make a result folder from PGN, GGF, SGF, WTHOR, CSV or transcripts",
       .operands = "FILE...",
       .flags = new_folder_flags + flags_of({Scope::Game, Scope::Rating}),
       .example = "import games.pgn --out results/club",
       .run = import_games},
      {.name = "export",
       .help = "Write a folder's games for other programs",
       .operands = "DIR",
       .flags = {{"to", "FORMAT", "transcript, pgn, ggf or csv"},
                 {"out", "FILE", "A new file to write (standard output)"},
                 {"quiet", "", ""}},
       .example = "export results/mine --to pgn --out games.pgn",
       .run = export_folder},
  };
}

}  // namespace roundrobin
