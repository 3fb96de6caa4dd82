#pragma once

#include <fmt/format.h>

#include <utility>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/store/log_reader.hpp"

namespace roundrobin {

/// A result folder, open for reading. Throws InputError.
struct StoredRun {
  explicit StoredRun(Folder where, Scrutiny scrutiny = Scrutiny::Form)
      : folder(std::move(where)),
        manifest(folder.read_manifest()),
        schedule(manifest.schedule()),
        log(folder, manifest, schedule, scrutiny) {}

  /// Reads on to this game. Throws InputError if there is none.
  Record find(GameId id) {
    for (Record record; log.next(record);) {
      if (record.fixture.id == id) return record;
    }
    throw InputError(fmt::format("there is no game {} among the {} of {}; ids count from 0", id,
                                 counted(log.games(), "game"), quote(folder.path.string())));
  }

  Folder folder;
  Manifest manifest;
  Schedule schedule;
  LogReader log;
};

}  // namespace roundrobin
