#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace roundrobin {

/// One typed setting of a strategy or of a game's rules. Parsing, help and error messages all
/// come from this declaration.
struct Option {
  using Choices = std::function<std::vector<std::string>()>;

  static Option integer(std::string name, std::string help, std::int64_t fallback,
                        std::int64_t least, std::int64_t most);
  /// An integer whose default, `auto`, leaves it to the strategy.
  static Option automatic(std::string name, std::string help, std::int64_t least,
                          std::int64_t most);
  static Option real(std::string name, std::string help, double fallback, double least,
                     double most);
  /// Any text without a comma.
  static Option text(std::string name, std::string help, std::string fallback = {});
  /// A file, which must exist. It has no default.
  static Option path(std::string name, std::string help);
  /// A time such as `100ms`, or by default `none`.
  static Option duration(std::string name, std::string help);
  /// The first choice is the default.
  static Option choice(std::string name, std::string help, std::vector<std::string> choices);
  /// For choices that other files may still register.
  static Option open_choice(std::string name, std::string help, Choices choices);
  /// Off by default.
  static Option flag(std::string name, std::string help);

  /// Any text, with no default. One called `cmd` is an outside program's command, and takes the
  /// rest of a spec, commas included.
  static Option rest(std::string name, std::string help);

  /// What an option means to commands that serve every strategy, such as `compare --depth`. Options
  /// called `depth` and `ties` have these roles already.
  enum class Role : std::uint8_t { None, Depth, Ties };
  [[nodiscard]] Option as(Role given) const;

  /// What may be given, such as `1..60` or `first|random`.
  [[nodiscard]] std::string domain() const;
  [[nodiscard]] std::string default_value() const;

  enum class Kind : std::uint8_t { Integer, Choice, Flag, Rest, Duration, Real, Text, Path };

  Kind kind = Kind::Integer;
  std::string name{};
  std::string help{};
  std::int64_t fallback = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  Choices choices{};
  Role role = Role::None;
  /// The default of a real number or a text.
  std::string fallback_text{};
  double least_real = 0;
  double most_real = 0;
  /// Throws InputError if a text will not do.
  std::function<void(const std::string&)> check{};
  /// The options that come with a choice or a text, as an evaluation's own do.
  std::function<std::vector<Option>(const std::string& choice)> brings{};
  /// Turns a text as typed into the one to keep, as a file's name into its contents. What it puts
  /// in square brackets at the end is left out of labels. Throws InputError.
  std::function<std::string(const std::string&)> expand{};
  /// An integer that may be `auto` besides its default.
  bool may_be_auto = false;
  /// At its default it is not spelled out, so that specs from before it existed stay as they were.
  bool is_quiet = false;
};

/// A checked value for each option of a declaration.
class Options {
 public:
  struct Setting {
    Option option;
    std::string text;
    std::int64_t number;  // the integer, the index of the choice, 0 or 1, or milliseconds
  };

  Options() = default;
  /// Every option at its default.
  explicit Options(const std::vector<Option>& declared);

  /// Takes `key=value`, or a flag's bare name. Throws InputError.
  void set(std::string_view assignment);

  /// Throws InputError if it lacks this option only because another choice brings it.
  void refuse_if_brought(const std::string& name) const;

  /// Once all are set. Throws InputError if a text or a file will not do.
  void check() const;

  [[nodiscard]] bool has(std::string_view name) const;
  /// Null if none has the role.
  [[nodiscard]] const Setting* with_role(Option::Role role) const;
  [[nodiscard]] double real(std::string_view name) const;
  [[nodiscard]] std::int64_t integer(std::string_view name) const { return find(name).number; }
  /// Empty for `auto`.
  [[nodiscard]] std::optional<std::int64_t> given(std::string_view name) const;
  [[nodiscard]] std::optional<std::chrono::duration<double>> duration(std::string_view name) const;
  [[nodiscard]] bool flag(std::string_view name) const { return find(name).number != 0; }
  [[nodiscard]] const std::string& text(std::string_view name) const { return find(name).text; }

  /// A choice as an enumeration whose members are in the declared order.
  template <class Enum>
    requires std::is_enum_v<Enum>
  [[nodiscard]] Enum choice(std::string_view name) const {
    return static_cast<Enum>(find(name).number);
  }

  [[nodiscard]] const std::vector<Setting>& settings() const { return settings_; }

  /// `key=value,...` for every option, but for quiet ones at their defaults.
  [[nodiscard]] std::string to_string() const;

 private:
  [[nodiscard]] const Setting& find(std::string_view name) const;

  void add(const Option& option);

  std::vector<Setting> settings_;
};

}  // namespace roundrobin
