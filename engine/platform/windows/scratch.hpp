#pragma once

#include "engine/platform/child.hpp"

namespace roundrobin {

/// A program's scratch folder, which is removed with this object.
class Scratch {
 public:
  explicit Scratch(std::filesystem::path folder) : folder_(std::move(folder)) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Makes it, and returns the folder in which the program starts. Throws RunFailure.
  [[nodiscard]] std::filesystem::path fill(const Launch& launch) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace roundrobin
