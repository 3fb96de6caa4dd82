#include "tournament/run/programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/platform/machine.hpp"
#include "engine/platform/system.hpp"
#include "strategies/core/python_spec.hpp"
#include "strategies/external/failures.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// The engines' protocols have only whole seconds, though our own `serve` takes any.
void warn_of_untold_time(const Config& config, std::vector<std::string>& warnings) {
  const Limits& limits = config.limits;
  const bool is_under_a_second = limits.move_time.value_or(Seconds(1)) < Seconds(1) ||
                                 (limits.clock && limits.clock->game < Seconds(1));
  if (!is_under_a_second) return;
  for (const Spec& player : config.specs()) {
    if ((player.strategy() == "gtp" || player.strategy() == "nboard") &&
        player.command().value_or("").find("roundrobin") == std::string::npos)
      warnings.push_back(fmt::format(
          "{} cannot be told a time of under a second; give it a level that fits", player.name()));
  }
}

/// A warning for each limit that was asked for, naming the players that are not held to it.
std::vector<std::string> unheld_limits(const Config& config) {
  const Limits& limits = config.limits;
  std::vector<std::string> warnings;
  const auto warn = [&](const std::string& flag, bool is_unusual, bool needs_everyone) {
    if (!is_unusual && !config.is_typed(flag)) return;
    if (!needs_everyone && config.has_programs()) return;
    std::vector<std::string> names;
    for (const Spec& player : config.specs()) {
      const bool keeps_clock = flag == "clock" && player.keeps_time();
      const bool is_watched = flag == "move-time" && player.strategy() == kPython;
      if (!player.command() && !keeps_clock && !is_watched) names.push_back(player.name());
    }
    if (!names.empty())
      warnings.push_back(fmt::format(
          "--{} applies to outside programs{}, and not to {}", flag,
          flag == "move-time" && config.has_python() ? " and to each call of Python code" : "",
          join(names, ", ")));
  };
  warn("move-time", limits.move_time && limits.move_time != kUsualLimits.move_time, true);
  warn("clock", limits.clock.has_value(), true);
  warn("memory", limits.memory.has_value(), true);
  // These put no player at a disadvantage.
  warn("start-time", limits.start_time != kUsualLimits.start_time, false);
  warn("sandbox", limits.sandbox, false);
  warn("ponder", limits.ponder, false);
  warn("log-programs", config.logs_programs, false);
  warn("max-timeouts", config.max_timeouts.has_value(), false);
  warn_of_untold_time(config, warnings);
  return warnings;
}

/// A link out of a program's folder may lead to a rival's file, and must not claim it.
std::vector<std::string> own_files(const CommandLine& command) {
  std::vector<std::string> files = command.files();
  const std::filesystem::path& folder = command.folder();
  std::erase_if(files, [&](const std::string& file) {
    return !folder.empty() && file.starts_with((folder / "").string()) && !contains(folder, file);
  });
  return files;
}

void drop(PlayerId id, const std::string& cause, Config& config) {
  const Entrant player = config.players[id];
  if (!player.may_drop_out || std::ranges::count(config.gauntlet, id) > 0 || config.anchor == id) {
    throw InputError(fmt::format("{} cannot start: {}", quote(player.name), cause));
  }
  config.dropouts.insert(
      config.dropouts.begin(),
      {.name = player.name, .spec = player.spec.value_or(""), .cause = printable(cause)});
  config.players.erase(config.players.begin() + id);
  for (PlayerId& chosen : config.gauntlet) chosen -= PlayerId{chosen > id};
  if (config.anchor && *config.anchor > id) --*config.anchor;
  if (config.players.size() >= config.seats()) return;
  throw InputError(
      fmt::format("too few programs can start; for {}, {}", quote(player.name), cause));
}

}  // namespace

void check_sandbox(const Limits& limits) {
  if (!may_have_sandbox())
    throw InputError(
        "--sandbox needs bubblewrap, which only Linux has; run there, or leave it out if you trust "
        "the programs");
  if (const auto failure = sandbox_failure(limits))
    throw InputError("--sandbox needs a working bubblewrap, and " + *failure);
}

void prepare_limits(Config& config, const std::filesystem::path& out) {
  for (const Entrant& player : config.players) {
    const auto spec = player.try_to_bind(config.game->about.name);
    if (!spec) continue;
    const auto check = [&] { return config.game->check_player(*spec, config.rules); };
    for (const std::string& warning : in_context([&] { return quote(player.name); }, check))
      config.warnings.push_back(fmt::format("{}: {}", quote(player.name), warning));
  }
  Limits& limits = config.limits;
  limits.processes = config.threads * config.seats();
  limits.result_folders = {std::filesystem::absolute("results").string()};
  if (!out.empty())
    limits.result_folders.push_back(std::filesystem::absolute(out).lexically_normal().string());
  for (const Entrant& player : config.players) {
    if (const auto command = player.command_line())
      std::ranges::move(own_files(*command), std::back_inserter(limits.program_files));
  }
  if (limits.sandbox) check_sandbox(limits);
  std::ranges::move(unheld_limits(config), std::back_inserter(config.warnings));
}

void warn_of_machine(Config& config) {
  if (!config.has_programs()) return;
  if (config.threads > usable_cores()) {
    config.warnings.push_back(
        fmt::format("{} timed games at once on {} cores weaken programs that watch the clock, and "
                    "far more can cause timeouts; lower --threads",
                    config.threads, usable_cores()));
  }
  if (has_address_limit()) {
    config.warnings.emplace_back(
        "programs inherit this shell's ulimit -v, and one that reaches it will forfeit; use "
        "--memory instead");
  }
}

std::optional<std::string> start_failure(const Entrant& player, const Config& config) {
  if (!player.command()) return std::nullopt;
  return start_failure(Invocation::of(player.bind(config.game->about.name).options()),
                       config.limits);
}

void prepare_programs(Config& config, const std::filesystem::path& out) {
  prepare_limits(config, out);
  if (!config.has_programs()) return;
  using Failure = std::optional<std::string>;
  std::vector<Failure> failures;
  Workers<Failure>(config.players.size(), config.threads, [&](std::size_t id, Failure& failure) {
    failure = start_failure(config.players[id], config);
  }).read_all([&](const Failure& failure) { failures.push_back(failure); });
  for (auto id = static_cast<PlayerId>(failures.size()); id-- > 0;) {
    if (const Failure& failure = failures[id]) drop(id, *failure, config);
  }
}

}  // namespace roundrobin
