#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace roundrobin {

enum class Exit : std::uint8_t {
  Done = 0,
  No = 1,
  BadInput = 2,
  Undecided = 3,
  Failed = 4,
  Interrupted = 130
};

struct Flag {
  /// Without its dashes.
  std::string name;
  /// What stands for its value in the help; empty if it takes none.
  std::string value;
  /// Empty for a flag that is accepted and has no effect.
  std::string help;

  [[nodiscard]] bool may_be_repeated() const { return help.ends_with("; may be repeated"); }
  /// Whether further values may follow its first, as in `--against easy hard`.
  [[nodiscard]] bool takes_a_list() const { return value.ends_with("..."); }
};

using Flags = std::vector<Flag>;

inline Flags operator+(Flags flags, Flags more) {
  std::ranges::move(more, std::back_inserter(flags));
  return flags;
}

/// What was typed after a command's name.
struct Arguments {
  /// The whole command, as a shell would need it.
  std::string typed;
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> flags;

  [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }

  [[nodiscard]] std::vector<std::string> all(const std::string& flag) const {
    return has(flag) ? flags.at(flag) : std::vector<std::string>();
  }

  /// A later value overrides an earlier one.
  [[nodiscard]] std::optional<std::string> last(const std::string& flag) const {
    return has(flag) ? std::optional(flags.at(flag).back()) : std::nullopt;
  }
};

struct Command {
  std::string name;
  std::string help;
  /// As in the usage line, such as `DIR [ID]` or `FILE...`, which also says how many it takes.
  std::string operands{};
  Flags flags{};
  std::string example{};
  Exit (*run)(const Arguments&) = nullptr;
};

std::vector<Command> playing_commands();
std::vector<Command> verdict_commands();
std::vector<Command> developer_commands();
std::vector<Command> guest_commands();
std::vector<Command> classroom_commands();
std::vector<Command> position_commands();
std::vector<Command> folder_commands();

}  // namespace roundrobin
