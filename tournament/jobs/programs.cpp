#include "tournament/jobs/programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "strategies/external/program.hpp"
#include "tournament/run/limits.hpp"
#include "tournament/run/workers.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

void check_sandbox(const Limits& limits) {
  if (const auto failure = start_failure(CommandLine("cat"), limits)) {
    throw InputError(fmt::format(
        "--sandbox needs a working bubblewrap, and {}; install it, or leave --sandbox out",
        *failure));
  }
}

void drop(PlayerId id, const std::string& cause, Config& config) {
  const Entrant player = config.players[id];
  if (!player.may_drop_out || config.gauntlet == id || config.anchor == id) {
    throw InputError(
        fmt::format("{} cannot start: {}; check its command", quote(player.name), cause));
  }
  config.dropouts.insert(
      config.dropouts.begin(),
      {.name = player.name, .spec = player.spec.to_string(), .cause = printable(cause)});
  config.players.erase(config.players.begin() + id);
  for (std::optional<PlayerId>* later : {&config.gauntlet, &config.anchor}) {
    if (*later && **later > id) --**later;
  }
  if (config.players.size() >= config.seats()) return;
  throw InputError(
      fmt::format("too few programs can start; for {}, {}", quote(player.name), cause));
}

}  // namespace

void prepare_programs(Config& config, unsigned threads, const std::filesystem::path& out) {
  Limits& limits = config.limits;
  limits.processes = threads * config.seats();
  limits.result_folders = {std::filesystem::absolute("results")};
  if (!out.empty())
    limits.result_folders.push_back(std::filesystem::absolute(out).lexically_normal());
  for (const Entrant& player : config.players) {
    if (const auto command = player.spec.command())
      std::ranges::copy(CommandLine(*command).files(), std::back_inserter(limits.program_files));
  }
  if (limits.sandbox) check_sandbox(limits);
  std::ranges::move(unheld_limits(config), std::back_inserter(config.warnings));
  if (!config.has_programs()) return;

  using Failure = std::optional<std::string>;
  std::vector<Failure> failures;
  Workers<Failure>(config.players.size(), threads, [&](std::size_t id, Failure& failure) {
    const auto command = config.players[id].spec.command();
    failure = command ? start_failure(CommandLine(*command), limits) : std::nullopt;
  }).read_all([&](const Failure& failure) { failures.push_back(failure); });
  for (auto id = static_cast<PlayerId>(failures.size()); id-- > 0;) {
    if (const Failure& failure = failures[id]) drop(id, *failure, config);
  }
}

}  // namespace roundrobin
