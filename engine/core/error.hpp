#pragma once

#include <concepts>
#include <stdexcept>
#include <string>

namespace roundrobin {

/// Something the user gave us is wrong. The message is one line: the cause, then the cure.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A move that the rules forbid. The game that refused it is unchanged.
class IllegalMove : public InputError {
 public:
  using InputError::InputError;
};

/// The work could not go on, through no fault of the input or of a player: a full disk, say.
class RunFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Does the work, and puts what `where` returns before the message of any InputError from it.
template <std::invocable Where, std::invocable Work>
auto in_context(Where where, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(std::string(where()) + ": " + error.what());
  }
}

}  // namespace roundrobin
