#include "engine/platform/unix/fork.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "engine/core/error.hpp"
#include "engine/platform/unix/kernel.hpp"

namespace roundrobin {
namespace {

using MessageLength = std::array<char, sizeof(std::size_t)>;

bool receive_all(const Descriptor& socket, char* bytes, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t got = recv(socket.number(), bytes + done, size - done, MSG_WAITALL);
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) return false;
    done += static_cast<std::size_t>(got);
  }
  return true;
}

[[noreturn]] void fail_to_fork() {
  throw RunFailure(
      fmt::format("cannot start a worker process ({}); lower --threads", std::strerror(errno)));
}

}  // namespace

void Channel::send(std::string_view message) const {
  const auto length = std::bit_cast<MessageLength>(message.size());
  const std::string whole = std::string(length.begin(), length.end()).append(message);
  for (std::string_view rest = whole; !rest.empty();) {
    const ssize_t sent = ::send(socket_.number(), rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno == EINTR) continue;
    if (sent < 0) return;
    rest.remove_prefix(static_cast<std::size_t>(sent));
  }
}

bool Channel::wait(std::chrono::milliseconds patience) const {
  pollfd socket = {.fd = socket_.number(), .events = POLLIN, .revents = 0};
  return poll(&socket, 1, static_cast<int>(patience.count())) > 0;
}

std::optional<std::string> Channel::receive() const {
  MessageLength length{};
  if (!receive_all(socket_, length.data(), length.size())) return std::nullopt;
  std::string message(std::bit_cast<std::size_t>(length), '\0');
  if (!receive_all(socket_, message.data(), message.size())) return std::nullopt;
  return message;
}

std::function<void()> signaller_of_this_thread(int number) {
  return [number, thread = pthread_self()] { pthread_kill(thread, number); };
}

Fork::Fork(const std::function<void(const Channel&)>& work) {
  Ends ends = make_sockets();
  if (!ends.first.is_open()) fail_to_fork();
  channel_ = Channel(std::move(ends.first));
  const Channel other_end(std::move(ends.second));
  const pid_t parent = getpid();
  process_ = fork();
  if (process_ < 0) fail_to_fork();
  if (process_ > 0) return;
  // The copy must never return or unwind, or it would go on to do the original's work.
  try {
    channel_ = Channel();
    die_with_parent();
    if (getppid() == parent) work(other_end);
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

std::string Fork::kill() {
  if (process_ <= 0) return "an earlier stop";
  const pid_t process = std::exchange(process_, 0);
  ::kill(process, SIGKILL);  // which does not change the status of one that is already ending
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  if (!WIFSIGNALED(status)) return fmt::format("exit status {}", WEXITSTATUS(status));
  return fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

}  // namespace roundrobin
