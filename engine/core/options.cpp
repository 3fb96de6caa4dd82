#include "engine/core/options.hpp"

#include <fmt/format.h>

#include <utility>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

constexpr std::int64_t kNotGiven = std::numeric_limits<std::int64_t>::min();

bool is_textual(const Option& option) {
  return option.kind == Option::Kind::Text || option.kind == Option::Kind::Path ||
         option.kind == Option::Kind::Rest;
}

Option with_usual_role(Option option, std::string_view name, Option::Role role) {
  if (option.name == name) option.role = role;
  return option;
}

std::int64_t parse_value(const Option& option, std::string_view text) {
  if (option.fallback == kNotGiven && lower(text) == option.default_value()) return kNotGiven;
  if (option.may_be_auto && lower(text) == "auto") return kNotGiven;
  switch (option.kind) {
    case Option::Kind::Integer: return parse_integer(option.name, text, option.least, option.most);
    case Option::Kind::Choice:
      return static_cast<std::int64_t>(choose_name(option.name, text, option.choices()));
    case Option::Kind::Duration:
      return std::llround(1000 * parse_seconds(option.name, text, 0.001));
    case Option::Kind::Real:
    case Option::Kind::Text:
    case Option::Kind::Path:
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
  return option.choices().at(static_cast<std::size_t>(number));
}

}  // namespace

Option Option::integer(std::string name, std::string help, std::int64_t fallback,
                       std::int64_t least, std::int64_t most) {
  return with_usual_role({.name = std::move(name),
                          .help = std::move(help),
                          .fallback = fallback,
                          .least = least,
                          .most = most},
                         "depth", Role::Depth);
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
  return with_usual_role(
      open_choice(std::move(name), std::move(help), [fixed = std::move(choices)] { return fixed; }),
      "ties", Role::Ties);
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

Option Option::real(std::string name, std::string help, double fallback, double least,
                    double most) {
  return {.kind = Kind::Real,
          .name = std::move(name),
          .help = std::move(help),
          .fallback_text = fmt::format("{}", fallback),
          .least_real = least,
          .most_real = most};
}

Option Option::text(std::string name, std::string help, std::string fallback) {
  return {.kind = Kind::Text,
          .name = std::move(name),
          .help = std::move(help),
          .fallback_text = std::move(fallback)};
}

Option Option::path(std::string name, std::string help) {
  Option option{.kind = Kind::Path, .name = std::move(name), .help = std::move(help)};
  option.check = [called = option.name](const std::string& file) {
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) return;
    throw InputError(fmt::format("there is no file {}; write {}=FILE", quote(file), called));
  };
  return option;
}

Option Option::as(Role given) const {
  Option option = *this;
  option.role = given;
  return option;
}

std::string Option::domain() const {
  if (kind == Kind::Path) return "a file";
  if (is_textual(*this)) return "any text";
  if (kind == Kind::Real) return fmt::format("a real number, {} to {}", least_real, most_real);
  if (kind == Kind::Duration) return "a time, such as 100ms";
  return kind == Kind::Integer ? fmt::format("{}..{}", least, most) : join(choices(), "|");
}

std::string Option::default_value() const {
  return kind == Kind::Real || is_textual(*this) ? fallback_text : value_text(*this, fallback);
}

Options::Options(const std::vector<Option>& declared) {
  for (const Option& option : declared) add(option);
}

void Options::add(const Option& option) {
  settings_.push_back(
      {.option = option, .text = option.default_value(), .number = option.fallback});
  if (!option.brings) return;
  for (const Option& brought : option.brings(option.default_value())) add(brought);
}

void Options::set(std::string_view assignment) {
  std::vector<std::string> names;
  names.reserve(settings_.size());
  for (const Setting& setting : settings_) names.push_back(setting.option.name);

  const std::size_t equals = assignment.find('=');
  const std::string_view name = trim(assignment.substr(0, equals));
  refuse_if_brought(lower(name));
  Setting& setting = settings_[choose_name("option", name, names)];
  const Option option = setting.option;
  if (equals == std::string_view::npos && option.kind != Option::Kind::Flag) {
    throw InputError(
        fmt::format("{0} needs a value; write {0}={1}", option.name, option.default_value()));
  }
  const std::string_view value =
      equals == std::string_view::npos ? "true" : trim(assignment.substr(equals + 1));
  const std::string before = setting.text;
  setting.number = parse_value(option, value);
  if (option.kind == Option::Kind::Real) {
    setting.text =
        fmt::format("{}", parse_number(option.name, value, option.least_real, option.most_real));
  } else {
    setting.text = is_textual(option) ? std::string(value) : value_text(option, setting.number);
  }
  if (option.expand) setting.text = option.expand(setting.text);
  if (!option.brings || setting.text == before) return;
  const std::vector<Option> brought = option.brings(setting.text);
  for (const Option& gone : option.brings(before))
    std::erase_if(settings_, [&](const Setting& each) { return each.option.name == gone.name; });
  for (const Option& each : brought) {
    if (has(each.name))
      throw InputError(fmt::format("{} brings a second option called {}; rename it",
                                   quote(assignment), each.name));
    add(each);
  }
}

void Options::refuse_if_brought(const std::string& name) const {
  if (has(name)) return;
  for (const auto& [option, text, number] : settings_) {
    if (!option.brings || !option.choices) continue;
    for (const std::string& choice : option.choices()) {
      if (std::ranges::count(option.brings(choice), name, &Option::name) > 0)
        throw InputError(fmt::format("unknown option {}; it comes with {}={}", quote(name),
                                     option.name, choice));
    }
  }
}

void Options::check() const {
  for (const Setting& setting : settings_) {
    if (setting.option.check) setting.option.check(setting.text);
  }
}

const Options::Setting* Options::with_role(Option::Role role) const {
  const auto found =
      std::ranges::find(settings_, role, [](const Setting& each) { return each.option.role; });
  return found == settings_.end() ? nullptr : &*found;
}

double Options::real(std::string_view name) const { return to_number(text(name)).value_or(0); }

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
    if (setting.option.is_quiet && setting.text == setting.option.default_value()) continue;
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
