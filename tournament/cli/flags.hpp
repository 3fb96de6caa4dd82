#pragma once

// The flags that several commands share, and what they mean.

#include "tournament/cli/command.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/settings/table.hpp"

namespace roundrobin {

/// Those of the table of settings that have one of these scopes.
Flags flags_of(std::initializer_list<Scope> scopes);
/// The table's flag of this name.
Flag setting_flag(std::string_view name);

Flags output_flags();
Flags folder_flags();
/// What `run` and `sprt` share.
Flags schedule_flags();
Flag pairs_flag();
/// Scripts pass it to every command alike.
Flag ignored_threads_flag();

/// The operands are its players. Throws InputError.
Plan plan_from(const Arguments& arguments);
Settings settings_from(const Arguments& arguments);
/// Of the flags alone, without players.
Settings terms_from(const Arguments& arguments);
Style style_from(const Arguments& arguments);

/// For each of these flags that was given. `reason` ends the sentence.
void warn_of_unused(const Arguments& arguments, const Flags& flags, std::string_view reason);
/// Ends a brief table with the next command.
void suggest_report(const Arguments& arguments, const std::optional<std::filesystem::path>& folder);

void tell_saved(const Arguments& arguments, const Folder& folder);

}  // namespace roundrobin
