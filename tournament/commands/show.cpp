#include "tournament/commands/show.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {
namespace {

using Painter = std::string (*)(const Manifest&, const Record&, const Style&);

std::string picture(Painter paint, const Manifest& manifest, const Record& record,
                    const LogReader& log, const Style& style) {
  if (style.format == Format::Json) return std::string(log.line());
  try {
    return paint(manifest, record, style);
  } catch (const InputError& error) {
    log.refuse(error.what());
  }
}

}  // namespace

void show_finals(const Folder& folder, const std::vector<std::string>& players, const Style& style,
                 const Sink& sink) {
  StoredRun run(folder);
  const Manifest& manifest = run.manifest;
  LogReader& log = run.log;
  std::vector<std::size_t> wanted;
  wanted.reserve(players.size());
  for (const std::string& name : players)
    wanted.push_back(choose_name("player", name, manifest.names()));

  for (Record record; log.next(record);) {
    if (std::ranges::all_of(wanted, [&](std::size_t id) {
          return record.fixture.has(static_cast<PlayerId>(id));
        })) {
      sink(picture(final_picture, manifest, record, log, style) + '\n');
    }
  }
}

void show_game(const Folder& folder, GameId id, const Style& style, const Sink& sink) {
  StoredRun run(folder);
  const Manifest& manifest = run.manifest;
  LogReader& log = run.log;

  for (Record record; log.next(record);) {
    if (record.fixture.id != id) continue;
    sink(picture(move_by_move, manifest, record, log, style) +
         (style.format == Format::Json ? "\n" : ""));
    return;
  }
  throw InputError(fmt::format("there is no game {} among the {} of {}; ids count from 0", id,
                               counted(log.games(), "game"), quote(folder.path.string())));
}

}  // namespace roundrobin
