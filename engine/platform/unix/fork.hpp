#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/unix/descriptor.hpp"

namespace roundrobin {

/// One end of a connection that carries whole messages.
class Channel {
 public:
  explicit Channel(Descriptor socket = Descriptor()) : socket_(std::move(socket)) {}

  /// If the other end has gone, the message is lost, and `receive` says so.
  void send(std::string_view message) const;
  /// Whether `receive` would return without a long wait.
  [[nodiscard]] bool wait(std::chrono::milliseconds patience) const;
  /// Empty if the other end has gone.
  [[nodiscard]] std::optional<std::string> receive() const;

 private:
  Descriptor socket_;
};

/// Returns what sends the calling thread a signal, from any other.
std::function<void()> signaller_of_this_thread(int number);

/// A copy of this process, with only the calling thread. It does not outlive that thread.
class Fork {
 public:
  /// The copy calls `work`, and ends when that does. Throws RunFailure.
  explicit Fork(const std::function<void(const Channel&)>& work);
  Fork(const Fork&) = delete;
  Fork& operator=(const Fork&) = delete;
  ~Fork() { kill(); }

  [[nodiscard]] const Channel& channel() const { return channel_; }

  /// Waits until it has gone, and says how it ended, as in "signal 11 (Segmentation fault)".
  std::string kill();

 private:
  Channel channel_;
  pid_t process_ = 0;
};

}  // namespace roundrobin
