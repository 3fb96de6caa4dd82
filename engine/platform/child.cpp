#include "engine/platform/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <system_error>

#include "engine/core/error.hpp"
#include "engine/platform/embed.hpp"
#include "engine/platform/machine.hpp"

ROUNDROBIN_EMBED(roundrobin_keeper, ROUNDROBIN_KEEPER);

namespace roundrobin {
namespace {

void check(bool succeeded) {
  if (!succeeded)
    throw RunFailure("cannot start a process: " + std::generic_category().message(errno));
}

/// The end to read and the end to write.
std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  check(pipe2(ends.data(), O_CLOEXEC) == 0);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The keeper as a file in memory. It travels inside this library, so that whatever links the
/// library has nothing else to find or install. Closed if a limit on the size of files forbids it.
Descriptor keeper_in_memory() {
  const Descriptor file(memfd_create(kKeeperName, MFD_CLOEXEC));

  if (write(file.number(), roundrobin_keeper, roundrobin_keeper_size) != roundrobin_keeper_size)
    return Descriptor();
  // Above the descriptors that the child is given.
  return Descriptor(fcntl(file.number(), F_DUPFD_CLOEXEC, kLifeline + 1));
}

/// For a system that will not run it from memory.
std::string keeper_beside_program() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored)
      .replace_filename("roundrobin_keeper");
}

/// Appends what can be read now, and closes the descriptor at its end. False if there was nothing.
bool take_in(Descriptor& from, std::string& text) {
  std::array<char, 16384> block;
  const ssize_t length = from.is_open() ? read(from.number(), block.data(), block.size()) : -1;
  if (length == 0) from = Descriptor();
  if (length > 0) text.append(block.data(), static_cast<std::size_t>(length));
  return length > 0;
}

int milliseconds(Child::Seconds time) {
  return static_cast<int>(std::ceil(1000 * std::max(0.0, time.count())));
}

/// The keeper makes it, so that it is removed however early this process dies.
std::filesystem::path new_scratch_name() {
  std::error_code missing;
  const std::filesystem::path temporary = std::filesystem::temp_directory_path(missing);
  if (missing) throw RunFailure("cannot give a program a scratch folder: " + missing.message());
  return std::filesystem::canonical(temporary) /
         (std::string(kScratchPrefix) + std::to_string(secret_seed()));
}

std::vector<std::string> environment_for(const Launch& launch) {
  std::vector<std::string> all;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string text = *variable;
    if (!launch.variables.contains(text.substr(0, text.find('=')))) all.push_back(text);
  }
  for (const auto& [name, value] : launch.variables) all.emplace_back(name + '=') += value;
  for (const auto& [name, text] : launch.files)
    all.emplace_back(std::string(kFilePrefix) + name + '=') += text;
  return all;
}

/// As exec takes them.
std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (std::size_t i = 0; i < texts.size(); ++i) pointers[i] = texts[i].data();
  return pointers;
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

Child::Child(const Launch& launch, std::uint64_t memory) : scratch_(new_scratch_name()) {
  const Descriptor program = keeper_in_memory();
  Descriptor its_output;
  Descriptor its_errors;
  std::tie(unread_input_, input_) = make_pipe();
  std::tie(output_, its_output) = make_pipe();
  std::tie(errors_, its_errors) = make_pipe();
  std::array<int, 2> ends{};
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
  lifeline_ = Descriptor(ends[0]);
  const Descriptor its_lifeline(ends[1]);
  for (const Descriptor* ours : {&input_, &output_, &errors_})
    fcntl(ours->number(), F_SETFL, O_NONBLOCK);

  std::vector<std::string> words = {kKeeperName, std::to_string(memory), scratch_, launch.folder};
  words.insert(words.end(), launch.words.begin(), launch.words.end());
  std::vector<std::string> environment = environment_for(launch);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, unread_input_.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, its_output.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, its_errors.number(), STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, its_lifeline.number(), kLifeline);
  // In a session of its own, the terminal's Ctrl-C and Ctrl-Z reach only the manager.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  const auto spawn = [&](const std::string& path) {
    return posix_spawn(&keeper_, path.c_str(), &actions, &attributes, pointers_to(words).data(),
                       pointers_to(environment).data());
  };
  int error =
      program.is_open() ? spawn("/proc/self/fd/" + std::to_string(program.number())) : EACCES;
  if (error == EACCES) error = spawn(keeper_beside_program());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error == ENOENT)
    throw RunFailure("this system will not run a program from memory; copy roundrobin_keeper to " +
                     keeper_beside_program());
  errno = error;
  check(error == 0);
}

Child::~Child() {
  shutdown(lifeline_.number(), SHUT_WR);
  kill(keeper_, SIGCONT);  // a program may have stopped it
  while (waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::size_t Child::write(std::string_view text) {
  return static_cast<std::size_t>(
      std::max<ssize_t>(::write(input_.number(), text.data(), text.size()), 0));
}

bool Child::has_unread_input() const {
  int unread = 0;
  return ioctl(unread_input_.number(), FIONREAD, &unread) == 0 && unread > 0;
}

bool Child::read_output(std::string& text) { return take_in(output_, text); }

bool Child::read_errors(std::string& text) { return take_in(errors_, text); }

Child::Pipes Child::wait(Pipes wanted, Seconds patience) {
  std::array<pollfd, 3> waits = {
      {{.fd = wanted.input ? input_.number() : -1, .events = POLLOUT, .revents = 0},
       {.fd = wanted.output ? output_.number() : -1, .events = POLLIN, .revents = 0},
       {.fd = wanted.errors ? errors_.number() : -1, .events = POLLIN, .revents = 0}}};
  poll(waits.data(), waits.size(), milliseconds(patience));
  return {.input = waits[0].revents != 0,
          .output = waits[1].revents != 0,
          .errors = waits[2].revents != 0};
}

std::optional<Ending> Child::wait_for_end(Seconds patience) {
  pollfd lifeline = {.fd = lifeline_.number(), .events = POLLIN, .revents = 0};
  if (poll(&lifeline, 1, milliseconds(patience)) <= 0) return std::nullopt;
  std::string account;
  if (!take_in(lifeline_, account)) return Ending{Blame::Signal, "its keeper was killed"};
  return Ending{static_cast<Blame>(account[0]), account.substr(1)};
}

}  // namespace roundrobin
