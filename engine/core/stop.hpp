#pragma once

#include <stop_token>
#include <utility>

namespace roundrobin {

/// Unwinds work that was asked to stop. It is no std::exception, so that a player's own error
/// handling lets it pass.
struct Stopped {};

/// While this object lives, the work of this thread answers to the token. The token belongs to the
/// thread so that no search has to pass it down.
class StopScope {
 public:
  explicit StopScope(std::stop_token token)
      : token_(std::move(token)), outer_(std::exchange(current, &token_)) {}
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope() { current = outer_; }

  /// Where one thread keeps its token. In a shared library, finding that takes a call.
  using Place = const std::stop_token* const*;
  static Place place() { return &current; }

  static bool is_stop_requested(Place token = place()) {
    return *token != nullptr && (*token)->stop_requested();
  }

 private:
  static inline thread_local const std::stop_token* current = nullptr;

  std::stop_token token_;
  const std::stop_token* outer_;
};

/// A long search calls this now and then. It takes about a nanosecond.
[[gnu::always_inline]] inline void throw_if_stopped(StopScope::Place token = StopScope::place()) {
  if (StopScope::is_stop_requested(token)) [[unlikely]]
    throw Stopped();  // NOLINT(bugprone-std-exception-baseclass)
}

}  // namespace roundrobin
