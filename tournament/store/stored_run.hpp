#pragma once

#include <utility>

#include "tournament/store/log_reader.hpp"

namespace roundrobin {

/// A result folder, open for reading. Throws InputError.
struct StoredRun {
  explicit StoredRun(Folder where, Scrutiny scrutiny = Scrutiny::Form)
      : folder(std::move(where)),
        manifest(folder.read_manifest()),
        schedule(manifest.schedule()),
        log(folder, manifest, schedule, scrutiny) {}

  Folder folder;
  Manifest manifest;
  Schedule schedule;
  LogReader log;
};

}  // namespace roundrobin
