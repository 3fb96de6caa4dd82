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
Flag pairs_flag();
Flag plies_flag();
/// Scripts pass it to every command alike.
Flag ignored_threads_flag();
/// For outside programs.
Flags limit_flags();
Flags folder_flags();
/// What to play, beyond the game and the players, and where to keep it.
Flags schedule_flags();

/// Those of `--config` or of the run to resume, overridden by the other flags; the operands are the
/// players.
Settings settings_from(const Arguments& arguments);

/// For each of these flags that was given. `reason` ends the sentence.
void warn_of_unused(const Arguments& arguments, const Flags& flags, std::string_view reason);

Style style_from(const Arguments& arguments);
PairList pair_list_from(const Arguments& arguments);

/// The folder of `--resume`, if a run has begun there. Otherwise the run begins there.
std::optional<Folder> folder_to_resume(const Arguments& arguments);

/// The folder that `--out` or `--resume` names.
std::optional<std::string> destination(const Arguments& arguments);

/// Throws InputError now if `make_folder` would.
void check_destination(const Arguments& arguments);

Folder new_folder(const Arguments& arguments, std::string_view prefix);

void tell_saved(const Arguments& arguments, const Folder& folder);

/// The new result folder, unless `--no-save` was given.
std::optional<Folder> make_folder(const Arguments& arguments, std::string_view prefix);

}  // namespace roundrobin
