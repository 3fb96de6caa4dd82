#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "tournament/settings/settings.hpp"

namespace roundrobin {

/// Which commands have a flag for a setting.
enum class Scope : std::uint8_t {
  Game,
  Chance,
  /// Those that may seat outside programs.
  Limits,
  Threads,
  /// `run` and `sprt`.
  Schedule,
  Run,
  Sprt,
  /// `run` and `rate`.
  Rating,
  /// None: it is only in files.
  File,
};

/// All that matters to work without a schedule, such as `analyze`.
inline constexpr std::initializer_list<Scope> kUnscheduledScopes = {Scope::Game, Scope::Chance,
                                                                    Scope::Limits, Scope::Threads};

/// The ways in which stored games are put together with others, from the most lenient.
enum class Joining : std::uint8_t { Reuse, Resume, Merge };

/// What a user gave for a setting.
struct Given {
  /// With its dashes, for messages.
  std::string flag;
  /// Empty if nothing.
  std::optional<std::string> text;
  const Settings& all;
  bool is_for_play;
};

/// Ties a setting to what it fills.
struct Binding {
  /// Checks what was given, or takes the default. The rows above have been applied.
  std::function<void(const Given&, Config&)> apply{};
  /// Empty if the manifest leaves it out.
  std::function<nlohmann::ordered_json(const Manifest&)> store{};
  /// For a field of a file that is not one value. The rest go into Settings::values.
  std::function<void(const nlohmann::ordered_json&, Settings&)> load{};
};

/// A row of the one table from which flags, configuration files, the manifest and its comparison
/// are all made.
struct Setting {
  /// Its name in files. The flag has dashes for underscores.
  std::string key;
  Scope scope;
  /// What stands for the flag's value in the help; empty if it takes none.
  std::string value;
  /// Empty if it has no flag.
  std::string help;
  Binding binding{};
  /// The strictest joining that a difference does not prevent. By default it prevents all, so a new
  /// setting cannot mix games that do not belong together.
  std::optional<Joining> may_differ_in{};
  /// Whether, even so, the earlier games can be reused.
  bool (*is_harmless)(const Manifest& earlier, const Manifest& now) = nullptr;

  [[nodiscard]] std::string flag() const;
  /// In files, these stand inside the field `sprt`.
  [[nodiscard]] bool is_part_of_sprt() const { return scope == Scope::Sprt && key != "sprt"; }
};

const std::vector<Setting>& all_settings();

}  // namespace roundrobin
