// The keeper, which keeper.hpp describes. It is built as a program of its own.

#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <vector>

#include "engine/platform/ending.hpp"
#include "engine/platform/unix/environ.hpp"
#include "engine/platform/unix/keeper.hpp"
#include "engine/platform/unix/kernel.hpp"
#include "engine/platform/unix/process_table.hpp"
#include "engine/platform/work_folder.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

constexpr timespec kMemoryCheckInterval = {.tv_sec = 0, .tv_nsec = 20'000'000};

volatile std::sig_atomic_t is_told_to_stop = 0;

std::vector<pid_t> descendants() { return descendants_of(getpid()); }

/// With any folders in it that the program made read-only.
void remove_scratch(const fs::path& folder) {
  std::error_code error;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (std::error_code ignored; fs::is_directory(entry->symlink_status(ignored)))
      remove_scratch(entry->path());
  }
  fs::remove_all(folder, error);
}

/// Done here, since posix_spawn can close a range only from glibc 2.34.
void close_inherited_files() {
  std::vector<int> inherited;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder_of_descriptors(), ignored))
    inherited.push_back(std::stoi(entry.path().filename()));
  for (const int descriptor : inherited) {
    if (descriptor > kLifeline) close(descriptor);
  }
}

/// Takes them out of the environment.
void write_files(const fs::path& scratch) {
  std::vector<std::string> names;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    if (text.starts_with(kFilePrefix)) names.emplace_back(text.substr(0, text.find('=')));
  }
  for (const std::string& name : names) {
    const fs::path file = scratch / name.substr(kFilePrefix.size());
    if (!(std::ofstream(file) << std::getenv(name.c_str()) << std::flush))
      throw fs::filesystem_error("", file, {errno, std::generic_category()});
    fs::permissions(file, fs::perms::owner_all);
    unsetenv(name.c_str());
  }
}

/// Returns why it could not.
std::optional<Ending> fill(const fs::path& scratch, const fs::path& folder) {
  try {
    write_files(scratch);
    if (!folder.empty()) copy_for_work(folder, scratch / kWorkFolder);
    return std::nullopt;
  } catch (const fs::filesystem_error& error) {
    return Ending{Blame::Machine, "cannot copy " + error.path1().string() +
                                      " to a scratch folder: " + error.code().message()};
  }
}

sigset_t no_signals() {
  sigset_t none;
  sigemptyset(&none);
  return none;
}

/// They are held back except while `watch` waits, so that none is missed.
void catch_signals() {
  sigset_t watched = no_signals();
  struct sigaction action{};
  action.sa_flags = SA_NOCLDSTOP;  // or each pause would wake the keeper
  action.sa_handler = [](int signal) {
    if (signal != SIGCHLD) is_told_to_stop = 1;
  };
  for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
    sigaddset(&watched, signal);
    sigaction(signal, &action, nullptr);
  }
  pthread_sigmask(SIG_BLOCK, &watched, nullptr);
}

[[noreturn]] void become(char** words, const fs::path& folder) {
  const sigset_t none = no_signals();
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  setsid();  // from which it cannot join the keeper's group, which is never paused

  become_kept();
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  close(kLifeline);
  setenv("PWD", folder.c_str(), 1);
  if (chdir(folder.c_str()) == 0) execvp(words[0], words);
  std::perror(words[0]);
  _exit(127);
}

Ending describe(int status, std::uint64_t earlier_kills) {
  // Shells, bubblewrap and the JVM pass a signal on as a status above 128.
  const int signal = WIFEXITED(status) ? WEXITSTATUS(status) - 128 : WTERMSIG(status);
  if (signal == SIGKILL && out_of_memory_kills() > earlier_kills) {
    return {
        Blame::Machine,
        "the system ran out of memory and killed a program; lower --threads, or set --memory so "
        "that a greedy program forfeits"};
  }
  const bool is_sent =
      signal == SIGTERM || signal == SIGINT || signal == SIGHUP || signal == SIGKILL;
  return {is_sent ? Blame::Signal : Blame::Program,
          WIFEXITED(status) ? "it exited with status " + std::to_string(WEXITSTATUS(status))
                            : "it was killed by signal " + std::to_string(signal) + " (" +
                                  strsignal(signal) + ')'};
}

/// Waits for a reason to stop, and returns it.
Ending watch(pid_t program, std::uint64_t memory, std::uint64_t earlier_kills) {
  const sigset_t none = no_signals();
  while (true) {
    fd_set lifeline{};
    FD_SET(kLifeline, &lifeline);
    const int ready = pselect(kLifeline + 1, &lifeline, nullptr, nullptr,
                              memory > 0 ? &kMemoryCheckInterval : nullptr, &none);
    if (ready > 0 || is_told_to_stop != 0) return {Blame::Signal, "its keeper was told to stop"};
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended == program) return describe(status, earlier_kills);
    }
    // Twice, since a fork during one count can make shared pages count double.
    const auto is_over = [&] { return holds_more_than(descendants(), memory); };
    if (memory > 0 && is_over() && is_over()) return Ending::over_memory(memory);
  }
}

void kill_all(pid_t program) {
  // Where orphans are not adopted, they can be traced only while their parents live.
  kill(-program, SIGSTOP);
  for (const pid_t process : descendants()) kill(process, SIGKILL);
  // It may not have begun its group yet.
  if (waitpid(program, nullptr, WNOHANG) == 0) kill(program, SIGKILL);
  kill(-program, SIGKILL);
  for (const pid_t process : orphans_of(program)) kill(process, SIGKILL);
  do {
    for (const pid_t process : descendants()) kill(process, SIGKILL);
  } while (waitpid(-1, nullptr, 0) > 0);
}

[[noreturn]] void keep(std::uint64_t memory, const fs::path& scratch, const fs::path& folder,
                       char** words) {
  become_keeper();
  close_inherited_files();
  catch_signals();

  const std::uint64_t earlier_kills = out_of_memory_kills();
  const bool has_scratch = mkdir(scratch.c_str(), S_IRWXU) == 0;
  const std::optional<Ending> failure = has_scratch ? fill(scratch, folder) : std::nullopt;
  const pid_t program = has_scratch && !failure ? fork() : -1;
  if (program == 0) become(words, folder.empty() ? scratch : scratch / kWorkFolder);
  Ending account = failure.value_or(Ending{
      Blame::Machine, std::string("cannot give a program a ") +
                          (has_scratch ? "process: " : "scratch folder: ") + std::strerror(errno)});
  // The pipes are the program's alone, so that its death closes them.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) close(descriptor);
  if (program > 0) account = watch(program, memory, earlier_kills);

  if (program > 0) kill_all(program);
  if (has_scratch) remove_scratch(scratch);
  const std::string message = static_cast<char>(account.blame) + account.text;
  send(kLifeline, message.data(), message.size(), MSG_NOSIGNAL);
  _exit(0);
}

}  // namespace
}  // namespace roundrobin

int main(int argc, char** argv) {
  if (argc > 4) roundrobin::keep(std::strtoull(argv[1], nullptr, 10), argv[2], argv[3], argv + 4);
  return 2;
}
