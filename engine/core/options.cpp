#include "engine/core/options.hpp"

#include <fmt/format.h>

#include <utility>

#include <algorithm>
#include <cmath>
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

constexpr std::int64_t kNotGiven = std::numeric_limits<std::int64_t>::min();

std::int64_t parse_value(const Option& option, std::string_view text) {
  if (option.fallback == kNotGiven && lower(text) == option.default_value()) return kNotGiven;
  switch (option.kind) {
    case Option::Kind::Integer: return parse_integer(option.name, text, option.least, option.most);
    case Option::Kind::Choice:
      return static_cast<std::int64_t>(choose_name(option.name, text, option.choices()));
    case Option::Kind::Duration:
      return std::llround(1000 * parse_seconds(option.name, text, 0.001));
    case Option::Kind::Rest: return 0;
    case Option::Kind::Flag: break;
  }
  static const std::vector<std::string> spellings = {"false", "true", "no", "yes",
                                                     "off",   "on",   "0",  "1"};
  return static_cast<std::int64_t>(choose_name(option.name + " value", text, spellings) % 2);
}

std::string value_text(const Option& option, std::int64_t number) {
  if (option.kind == Option::Kind::Duration)
    return number == kNotGiven ? "none" : fmt::format("{}ms", number);
  if (number == kNotGiven) return "auto";
  if (option.kind == Option::Kind::Integer) return std::to_string(number);
  return option.kind == Option::Kind::Rest ? ""
                                           : option.choices().at(static_cast<std::size_t>(number));
}

}  // namespace

Option Option::integer(std::string name, std::string help, std::int64_t fallback,
                       std::int64_t least, std::int64_t most) {
  return {.name = std::move(name),
          .help = std::move(help),
          .fallback = fallback,
          .least = least,
          .most = most};
}

Option Option::automatic(std::string name, std::string help, std::int64_t least,
                         std::int64_t most) {
  return integer(std::move(name), std::move(help), kNotGiven, least, most);
}

Option Option::duration(std::string name, std::string help) {
  return {.kind = Kind::Duration,
          .name = std::move(name),
          .help = std::move(help),
          .fallback = kNotGiven};
}

Option Option::choice(std::string name, std::string help, std::vector<std::string> choices) {
  return open_choice(std::move(name), std::move(help),
                     [fixed = std::move(choices)] { return fixed; });
}

Option Option::open_choice(std::string name, std::string help, Choices choices) {
  return {.kind = Kind::Choice,
          .name = std::move(name),
          .help = std::move(help),
          .choices = std::move(choices)};
}

Option Option::flag(std::string name, std::string help) {
  Option option = choice(std::move(name), std::move(help), {"false", "true"});
  option.kind = Kind::Flag;
  return option;
}

Option Option::rest(std::string name, std::string help) {
  return {.kind = Kind::Rest, .name = std::move(name), .help = std::move(help)};
}

std::string Option::domain() const {
  if (kind == Kind::Rest) return "any text";
  if (kind == Kind::Duration) return "a time, such as 100ms";
  return kind == Kind::Integer ? fmt::format("{}..{}", least, most) : join(choices(), "|");
}

std::string Option::default_value() const { return value_text(*this, fallback); }

Options::Options(const std::vector<Option>& declared) {
  for (const Option& option : declared) {
    settings_.push_back(
        {.option = option, .text = option.default_value(), .number = option.fallback});
  }
}

void Options::set(std::string_view assignment) {
  std::vector<std::string> names;
  names.reserve(settings_.size());
  for (const Setting& setting : settings_) names.push_back(setting.option.name);

  const std::size_t equals = assignment.find('=');
  Setting& setting = settings_[choose_name("option", trim(assignment.substr(0, equals)), names)];
  const Option& option = setting.option;
  if (equals != std::string_view::npos) {
    setting.number = parse_value(option, trim(assignment.substr(equals + 1)));
  } else if (option.kind == Option::Kind::Flag) {
    setting.number = 1;
  } else {
    throw InputError(
        fmt::format("{0} needs a value; write {0}={1}", option.name, option.default_value()));
  }
  setting.text = option.kind == Option::Kind::Rest
                     ? std::string(trim(assignment.substr(equals + 1)))
                     : value_text(option, setting.number);
}

bool Options::has(std::string_view name) const {
  return std::ranges::any_of(settings_,
                             [&](const Setting& each) { return each.option.name == name; });
}

std::optional<std::int64_t> Options::given(std::string_view name) const {
  return integer(name) == kNotGiven ? std::nullopt : std::optional(integer(name));
}

std::optional<std::chrono::duration<double>> Options::duration(std::string_view name) const {
  if (const auto milliseconds = given(name)) return std::chrono::milliseconds(*milliseconds);
  return std::nullopt;
}

std::string Options::to_string() const {
  std::vector<std::string> assignments;
  assignments.reserve(settings_.size());
  for (const Setting& setting : settings_) {
    assignments.push_back(setting.option.name + '=' + setting.text);
  }
  return join(assignments, ",");
}

const Options::Setting& Options::find(std::string_view name) const {
  for (const Setting& setting : settings_) {
    if (setting.option.name == name) return setting;
  }
  throw std::logic_error(fmt::format("the option {} was never declared", quote(name)));
}

}  // namespace roundrobin
