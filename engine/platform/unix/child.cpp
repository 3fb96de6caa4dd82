#include "engine/platform/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "engine/core/error.hpp"
#include "engine/platform/embed.hpp"
#include "engine/platform/unix/environ.hpp"
#include "engine/platform/unix/keeper.hpp"
#include "engine/platform/unix/keeper_file.hpp"
#include "engine/platform/unix/kept_tree.hpp"
#include "engine/platform/unix/kernel.hpp"

// It travels inside this library, so that whatever links the library has nothing else to install.
ROUNDROBIN_EMBED(roundrobin_keeper, ROUNDROBIN_KEEPER);

namespace roundrobin {
namespace {

void check(bool succeeded) {
  if (!succeeded)
    throw RunFailure("cannot start a process: " + std::generic_category().message(errno));
}

Ends checked(Ends ends) {
  check(ends.first.is_open());
  return ends;
}

/// Appends what can be read now, and closes the descriptor at its end. False if there was nothing.
bool take_in(Descriptor& from, std::string& text) {
  std::array<char, 16384> block;
  const ssize_t length = from.is_open() ? read(from.number(), block.data(), block.size()) : -1;
  if (length == 0) from = Descriptor();
  if (length > 0) text.append(block.data(), static_cast<std::size_t>(length));
  return length > 0;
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

struct Child::Parts {
  Descriptor input;
  /// The program's own end, held so that writing never raises SIGPIPE and unread bytes can be
  /// counted.
  Descriptor unread_input;
  Descriptor output;
  Descriptor errors;
  /// Gives the keeper's account once the program has ended.
  Descriptor lifeline;
  pid_t keeper = 0;
  KeptTree tree{keeper};
};

// The keeper makes the scratch folder, so that it is removed however early this process dies.
Child::Child(const Launch& launch, std::uint64_t memory)
    : scratch_(new_scratch_name()), parts_(std::make_unique<Parts>()) {
  Parts& ours = *parts_;
  Descriptor its_output;
  Descriptor its_errors;
  Descriptor its_lifeline;
  std::tie(ours.unread_input, ours.input) = checked(make_pipe());
  std::tie(ours.output, its_output) = checked(make_pipe());
  std::tie(ours.errors, its_errors) = checked(make_pipe());
  std::tie(ours.lifeline, its_lifeline) = checked(make_sockets());
  for (const Descriptor* end : {&ours.input, &ours.output, &ours.errors})
    fcntl(end->number(), F_SETFL, O_NONBLOCK);

  std::vector<std::string> words = {kKeeperName, std::to_string(memory), scratch_, launch.folder};
  words.insert(words.end(), launch.words.begin(), launch.words.end());
  std::vector<std::string> environment = environment_for(launch);

  errno = spawn_keeper({roundrobin_keeper, roundrobin_keeper_size}, [&](const std::string& path) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ours.unread_input.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, its_output.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, its_errors.number(), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, its_lifeline.number(), kLifeline);
    // In a session of its own, the terminal's Ctrl-C and Ctrl-Z reach only the manager.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    const int error = posix_spawn(&ours.keeper, path.c_str(), &actions, &attributes,
                                  pointers_to(words).data(), pointers_to(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
  });
  check(errno == 0);
  ours.tree = KeptTree(ours.keeper);
}

Child::~Child() {
  shutdown(parts_->lifeline.number(), SHUT_WR);
  kill(parts_->keeper, SIGCONT);  // a program may have stopped it
  while (waitpid(parts_->keeper, nullptr, 0) < 0 && errno == EINTR) {
  }
}

ProcessTree& Child::tree() { return parts_->tree; }

std::size_t Child::write(std::string_view text) {
  return static_cast<std::size_t>(
      std::max<ssize_t>(::write(parts_->input.number(), text.data(), text.size()), 0));
}

bool Child::has_unread_input() const {
  int unread = 0;
  return ioctl(parts_->unread_input.number(), FIONREAD, &unread) == 0 && unread > 0;
}

void Child::close_input() { parts_->input = Descriptor(); }

bool Child::read_output(std::string& text) { return take_in(parts_->output, text); }

bool Child::read_errors(std::string& text) { return take_in(parts_->errors, text); }

bool Child::is_output_open() const { return parts_->output.is_open(); }

Child::Pipes Child::wait(Pipes wanted, Seconds patience) {
  std::array<pollfd, 3> waits = {
      {{.fd = wanted.input ? parts_->input.number() : -1, .events = POLLOUT, .revents = 0},
       {.fd = wanted.output ? parts_->output.number() : -1, .events = POLLIN, .revents = 0},
       {.fd = wanted.errors ? parts_->errors.number() : -1, .events = POLLIN, .revents = 0}}};
  poll(waits.data(), waits.size(), milliseconds_in(patience));
  return {.input = waits[0].revents != 0,
          .output = waits[1].revents != 0,
          .errors = waits[2].revents != 0};
}

std::optional<Ending> Child::wait_for_end(Seconds patience) {
  pollfd lifeline = {.fd = parts_->lifeline.number(), .events = POLLIN, .revents = 0};
  if (poll(&lifeline, 1, milliseconds_in(patience)) <= 0) return std::nullopt;
  std::string account;
  if (!take_in(parts_->lifeline, account)) return Ending{Blame::Signal, "its keeper was killed"};
  return Ending{static_cast<Blame>(account[0]), account.substr(1)};
}

}  // namespace roundrobin
