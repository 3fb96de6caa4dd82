#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/platform/keeper.hpp"
#include "engine/platform/process_tree.hpp"

namespace roundrobin {

/// An open file, which is closed with this object.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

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

/// A running program below its keeper. Only the members called `wait` block.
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

  [[nodiscard]] ProcessTree tree() const { return ProcessTree(keeper_); }
  [[nodiscard]] const std::filesystem::path& scratch_folder() const { return scratch_; }

  /// Returns how much of the text its input had room for.
  std::size_t write(std::string_view text);
  [[nodiscard]] bool has_unread_input() const;
  void close_input() { input_ = Descriptor(); }

  /// These two append what has come. False if nothing has.
  bool read_output(std::string& text);
  bool read_errors(std::string& text);
  [[nodiscard]] bool is_output_open() const { return output_.is_open(); }

  /// Returns those of the wanted pipes that are ready, as soon as any is.
  Pipes wait(Pipes wanted, Seconds patience);
  /// Empty if it is still running after that time.
  std::optional<Ending> wait_for_end(Seconds patience);

 private:
  std::filesystem::path scratch_;
  Descriptor input_;
  /// The program's own end, held so that writing never raises SIGPIPE and unread bytes can be
  /// counted.
  Descriptor unread_input_;
  Descriptor output_;
  Descriptor errors_;
  /// Gives the keeper's account once the program has ended.
  Descriptor lifeline_;
  pid_t keeper_ = 0;
};

}  // namespace roundrobin
