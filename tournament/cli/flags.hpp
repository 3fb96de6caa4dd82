#pragma once

// The flags that several commands share, and what they mean.

#include "tournament/cli/command.hpp"
#include "tournament/report/document.hpp"
#include "tournament/report/summary_report.hpp"
#include "tournament/run/settings.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

Flags game_flags();
Flags seed_flags();
Flags thread_flags();
Flags output_flags();
Flags rating_flags();
/// For outside programs.
Flags limit_flags();
Flags folder_flags();
/// What to play, beyond the game and the players, and where to keep it.
Flags schedule_flags();

/// Those of `--config`, if given, overridden by the other flags; the operands are the players.
Settings settings_from(const Arguments& arguments);

Style style_from(const Arguments& arguments);
PairList pair_list_from(const Arguments& arguments);

/// Throws InputError now if `make_folder` would.
void check_destination(const Arguments& arguments);

/// The new result folder, unless `--no-save` was given.
std::optional<Folder> make_folder(const Arguments& arguments, std::string_view prefix);

}  // namespace roundrobin
