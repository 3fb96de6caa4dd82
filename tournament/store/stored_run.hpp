#pragma once

#include <utility>

#include "tournament/store/log_reader.hpp"

namespace roundrobin {

/// A result folder, open for reading. Throws InputError.
struct StoredRun {
  explicit StoredRun(Folder where, Scrutiny scrutiny = Scrutiny::Form)
      : folder(std::move(where)),
        config(folder.read_config()),
        schedule(config),
        log(folder, config, schedule, scrutiny) {}

  Folder folder;
  Config config;
  Schedule schedule;
  LogReader log;
};

}  // namespace roundrobin
