#include "tournament/commands/plan.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/settings/roster.hpp"
#include "tournament/settings/settings_file.hpp"

namespace roundrobin {
namespace {

Settings inherited_settings(const Plan& plan) {
  const std::optional<Folder> resumed = folder_to_resume(plan);
  const Settings stored = resumed ? resumed->read_stored_settings() : Settings();
  const auto game =
      std::ranges::find(plan.settings, "game", [](const auto& each) { return lower(each.first); });
  if (resumed && game != plan.settings.end() &&
      find_game(game->second).about.name != stored.value("game")) {
    throw InputError(fmt::format("{} is a run of {}; leave --game out", resumed->path.string(),
                                 stored.value("game").value_or("")));
  }
  Settings settings = plan.config ? read_settings(*plan.config) : stored;
  if (!plan.config && !plan.rosters.empty()) settings.players.clear();
  if (settings.players.empty()) settings.dropouts.clear();
  // A seed may have been drawn in secret.
  if (const auto reused = folder_to_reuse(plan); !settings.value("seed") && (resumed || reused))
    settings.values["seed"] =
        (resumed ? stored : reused->read_stored_settings()).value("seed").value_or("1");
  settings.values["statistics"] = stored.value("statistics").value_or("");
  return settings;
}

std::filesystem::path place_of(const std::filesystem::path& folder) {
  return std::filesystem::weakly_canonical(std::filesystem::current_path() / folder) / "";
}

void add_own_settings(const Plan& plan, Settings& settings) {
  std::vector<std::string> flags;
  std::vector<std::string> keys;
  for (const Setting& setting : all_settings()) {
    if (setting.help.empty()) continue;
    flags.push_back(setting.flag());
    keys.push_back(setting.key);
  }
  for (const auto& [name, value] : plan.settings) {
    const std::size_t row = choose_name("setting", name, flags);
    if (keys[row] == "rules") {
      settings.add_rules(value);
    } else {
      settings.values[keys[row]] = value;
    }
    settings.environment.typed_settings.insert(flags[row]);
  }
}

}  // namespace

Settings settings_of(const Plan& plan) {
  Settings settings = inherited_settings(plan);
  settings.environment = {.command = plan.command, .assumes_unchanged = plan.assume_unchanged};
  add_own_settings(plan, settings);
  if (!plan.players.empty()) {
    settings.players.clear();
    settings.dropouts.clear();
  }
  for (const std::string& player : plan.players) settings.players.push_back({.spec = player});
  for (const auto& [place, name] : plan.names) {
    if (place >= plan.players.size())
      throw InputError(fmt::format("there is no player to call {}; leave it out", quote(name)));
    settings.players[place].name = name;
  }
  for (const std::filesystem::path& roster : plan.rosters) {
    add_roster(roster, settings);
    // A class that knew the seed could work out the deals.
    if (settings.value("seed") || resolve_game(settings).game->about.has_openings) continue;
    if (settings.value("shard"))
      throw InputError("each shard would draw a secret seed of its own; give them one with --seed");
    settings.values["seed"] = std::to_string(secret_seed());
  }
  return settings;
}

std::optional<Folder> folder_to_resume(const Plan& plan) {
  if (!plan.resume) return std::nullopt;
  if (Folder{*plan.resume}.has_begun()) return Folder{*plan.resume};
  if (!plan.players.empty() || plan.config || !plan.rosters.empty()) return std::nullopt;
  throw InputError(
      fmt::format("{} is not a result folder: it has no manifest.json; give one, or name the "
                  "players to begin a run there",
                  quote(plan.resume->string())));
}

bool updates_in_place(const Plan& plan) {
  return plan.reuse && plan.out && !plan.resume && place_of(*plan.reuse) == place_of(*plan.out);
}

std::optional<Folder> folder_to_reuse(const Plan& plan) {
  if (!plan.reuse || (updates_in_place(plan) && !Folder{*plan.reuse}.has_begun()))
    return std::nullopt;
  return Folder{*plan.reuse};
}

std::optional<std::filesystem::path> destination(const Plan& plan) {
  return plan.resume ? plan.resume : plan.out;
}

void check_destination(const Plan& plan) {
  const auto out = destination(plan);
  if (plan.out && plan.out != out)
    throw InputError(
        "--resume writes to its own folder; leave --out out, or start a new run with --reuse");
  if (updates_in_place(plan) && folder_to_reuse(plan)) return;
  if (out && !folder_to_resume(plan)) Folder{*out}.check_unused();
}

std::optional<Folder> make_folder(const Plan& plan, std::string_view prefix) {
  const auto out = destination(plan);
  if (!out) return plan.saves_by_date ? std::optional(Folder::create_dated(prefix)) : std::nullopt;
  Folder folder{*out};
  folder.create();
  return folder;
}

void tell_warnings(std::vector<std::string>& warnings, const Observer& observer) {
  for (const std::string& warning : std::exchange(warnings, {})) observer.warning(warning);
}

Results results_of(Document document) {
  return {.is_finished = true, .text = std::bind_front(render, std::move(document))};
}

Results until_stopped(std::stop_token stop, const std::function<Results()>& work) {
  const StopScope scope(std::move(stop));
  try {
    return work();
  } catch (const Stopped&) {
    return {};
  }
}

}  // namespace roundrobin
