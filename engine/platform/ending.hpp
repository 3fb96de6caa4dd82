#pragma once

#include <cstdint>
#include <string>

namespace roundrobin {

/// Whose doing the end of a program was.
enum class Blame : char {
  Program = 'p',
  /// A signal that a program may send itself, but that usually comes from outside.
  Signal = 's',
  Machine = 'm',
};

/// How a program ended.
struct Ending {
  Blame blame;
  std::string text;

  static Ending over_memory(std::uint64_t limit) {
    return {Blame::Program,
            "it went over the --memory limit of " + std::to_string(limit >> 20) + " MB"};
  }
};

}  // namespace roundrobin
