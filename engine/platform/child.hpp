#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/platform/ending.hpp"
#include "engine/platform/process_tree.hpp"

namespace roundrobin {

/// How to start a program.
struct Launch {
  std::vector<std::string> words{};
  /// If there is one, the program starts in a copy of it, and otherwise in its scratch folder.
  std::filesystem::path folder{};
  /// To write in the scratch folder, by name.
  std::map<std::string, std::string> files{};
  /// To set in its environment.
  std::map<std::string, std::string> variables{};
};

/// The name of a scratch folder that does not exist yet. Throws RunFailure.
std::filesystem::path new_scratch_name();

/// In whole milliseconds, as the systems wait.
int milliseconds_in(std::chrono::duration<double> time);

/// A running program, which does not outlive this process. Only the members called `wait` block.
class Child {
 public:
  using Seconds = std::chrono::duration<double>;

  struct Pipes {
    bool input = false;
    bool output = false;
    bool errors = false;
  };

  /// `memory` is in bytes, or 0. Throws RunFailure.
  Child(const Launch& launch, std::uint64_t memory);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Returns once the program and all that it started are gone.
  ~Child();

  [[nodiscard]] ProcessTree& tree();
  [[nodiscard]] const std::filesystem::path& scratch_folder() const { return scratch_; }

  /// Returns how much of the text its input had room for.
  std::size_t write(std::string_view text);
  [[nodiscard]] bool has_unread_input() const;
  void close_input();

  /// These two append what has come. False if nothing has.
  bool read_output(std::string& text);
  bool read_errors(std::string& text);
  [[nodiscard]] bool is_output_open() const;

  /// Returns those of the wanted pipes that are ready, as soon as any is. It may return sooner.
  Pipes wait(Pipes wanted, Seconds patience);
  /// Empty if it is still running after that time.
  std::optional<Ending> wait_for_end(Seconds patience);

 private:
  struct Parts;

  std::filesystem::path scratch_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace roundrobin
