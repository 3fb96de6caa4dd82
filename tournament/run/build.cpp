#include "tournament/run/build.hpp"

#include <fmt/format.h>

#include <fstream>

#include "engine/core/excerpt.hpp"
#include "engine/core/stop.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "strategies/external/command.hpp"
#include "strategies/external/sandbox.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// What was compiled on another machine must not look up to date to `make`.
void backdate_binaries(const fs::path& folder) {
  const auto now = fs::file_time_type::clock::now();
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    std::string start(512, ' ');
    std::ifstream(entry.path(), std::ios::binary).read(start.data(), std::ssize(start));
    const bool is_binary = start.find('\0') != std::string::npos;
    fs::last_write_time(entry, now - std::chrono::minutes(is_binary ? 2 : 1));
  }
}

Launch launch_of_build(const fs::path& folder, const std::string& command, const Limits& limits) {
  Launch launch{.words = shell_words(folder, command)};
  if (!limits.sandbox) return launch;
  const CommandLine line(command, folder);
  Needs needs{.programs = {find_program(line.words()[0], users_path())}, .workplace = folder};
  std::ranges::copy_if(line.files(), std::back_inserter(needs.files),
                       [&](const std::string& file) { return !contains(folder, file); });
  confine(launch, needs, limits);
  launch.words.insert(launch.words.begin(), find_program("bwrap", users_path()));
  return launch;
}

/// A compiler's first complaint is the one to read.
std::string first_error(std::string_view log) {
  for (const std::string_view line : split(log, '\n')) {
    if (lower(line).find("error") != std::string::npos) return std::string(line);
  }
  return std::string(last_line_of(log));
}

}  // namespace

std::optional<Ending> await_end(Child& child, Seconds time,
                                const std::function<bool()>& take_output) {
  constexpr Seconds kStep{0.02};
  child.close_input();
  const auto deadline = std::chrono::steady_clock::now() + time;
  while (std::chrono::steady_clock::now() < deadline) {
    throw_if_stopped();
    std::optional<Ending> end = child.wait_for_end(take_output() ? Seconds() : kStep);
    if (!end) continue;
    while (take_output()) {
    }
    if (end->blame == Blame::Machine) throw RunFailure("a command could not run: " + end->text);
    return end;
  }
  return std::nullopt;
}

std::optional<BuildFailure> build_in(const fs::path& folder, const std::string& command,
                                     Seconds time, const Limits& limits,
                                     const std::function<void()>& watcher) {
  constexpr std::size_t kLogKept = 4000;
  backdate_binaries(folder);
  Child child(launch_of_build(fs::canonical(absolute_path(folder)), command, limits),
              limits.memory.value_or(0));
  Excerpt log(kLogKept);
  const std::optional<Ending> end = await_end(child, time, [&] {
    watcher();
    std::string text;
    child.read_output(text);
    child.read_errors(text);
    log.append(text);
    return !text.empty();
  });
  if (!end)
    return BuildFailure{.cause = "it took over " + duration(time.count()), .log = log.text()};
  if (has_succeeded(*end)) return std::nullopt;
  const std::string error = first_error(log.text());
  return BuildFailure{
      .cause = error.empty() ? end->text : fmt::format("{} ({:.200})", end->text, error),
      .log = log.text()};
}

fs::path build_log_of(const fs::path& folder) {
  return (folder / "").parent_path() += ".build.log";
}

}  // namespace roundrobin
