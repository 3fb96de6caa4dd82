#pragma once

// From a plan to settings and folders. All of it throws InputError.

#include "tournament/format/document.hpp"
#include "tournament/roundrobin.hpp"
#include "tournament/settings/settings.hpp"
#include "tournament/store/folder.hpp"

namespace roundrobin {

/// Those of the configuration file or of the run to resume, overridden by the plan's own.
Settings settings_of(const Plan& plan);

/// The folder to resume, if a run has begun there. Otherwise the run begins there.
std::optional<Folder> folder_to_resume(const Plan& plan);
/// Whether `reuse` and `out` are one folder, which the run is to bring up to date, or else to
/// begin.
bool updates_in_place(const Plan& plan);
/// The folder that `reuse` names, unless it is yet to be begun in that way.
std::optional<Folder> folder_to_reuse(const Plan& plan);
/// The folder that `out` or `resume` names.
std::optional<std::filesystem::path> destination(const Plan& plan);
/// Throws now if `make_folder` would.
void check_destination(const Plan& plan);
/// The new result folder, if the plan asks for one.
std::optional<Folder> make_folder(const Plan& plan, std::string_view prefix);

void tell_warnings(std::vector<std::string>& warnings, const Observer& observer);

/// Finished results, with this as their text.
Results results_of(Document document);

/// Does the work under the stop token. If that ends it early, the results are empty.
Results until_stopped(std::stop_token stop, const std::function<Results()>& work);

}  // namespace roundrobin
