#include "tournament/tuning/tunable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.hpp"
#include "tournament/stats/rounding.hpp"

namespace roundrobin {
namespace {

bool is_whole_number(double value) { return value == std::floor(value); }

Parameter read_range(std::string_view text, std::string_view player) {
  constexpr double kLargest = 1e12;
  const std::size_t equals = text.find('=');
  const std::size_t dots = text.find("..", equals);
  const std::string name(trim(text.substr(0, equals)));
  if (dots == std::string_view::npos || name.empty())
    throw InputError(fmt::format(
        "--param {} is no range; write NAME=LOW..HIGH, as in corners=0..50", quote(text)));
  const auto end = [&](std::string_view which, std::string_view number) {
    return parse_number(fmt::format("the {} end of {}", which, quote(name)), trim(number),
                        -kLargest, kLargest);
  };
  const double low = end("low", text.substr(equals + 1, dots - equals - 1));
  const double high = end("high", text.substr(dots + 2));
  if (!(high - low >= 1 / kLargest))
    throw InputError(
        fmt::format("the range of --param {} is {}; write LOW..HIGH, with LOW below HIGH",
                    quote(text), high < low ? "reversed" : "empty"));
  Parameter parameter{.name = name,
                      .low = low,
                      .high = high,
                      .is_placeholder = player.find('{' + name + '}') != std::string_view::npos,
                      .is_whole = is_whole_number(low) && is_whole_number(high)};
  parameter.start = parameter.value_at(0.5);
  return parameter;
}

bool is_number(const Options::Setting& setting) {
  return setting.option.kind == Option::Kind::Integer || setting.option.kind == Option::Kind::Real;
}

}  // namespace

double Parameter::value_at(double place) const {
  double scale = 1;
  while (!is_whole && (high - low) * scale < 1000) scale *= 10;
  return std::clamp(rounded(low + (place * (high - low)), scale), low, high);
}

Tunable::Tunable(std::string game, std::string player, const std::vector<std::string>& ranges)
    : game_(std::move(game)), player_(std::move(player)) {
  if (ranges.empty()) throw InputError("there is nothing to tune; add --param NAME=LOW..HIGH");
  if (ranges.size() > kMostParameters)
    throw InputError(fmt::format("there are more than {} parameters; tune fewer", kMostParameters));
  for (const std::string& range : ranges) parameters_.push_back(read_range(range, player_));
  const Spec typed = with_placeholders(start());
  for (Parameter& parameter : parameters_) {
    if (!parameter.is_placeholder) bind_option(parameter, typed);
  }
  for (const Parameter& parameter : parameters_) {
    if (std::ranges::count(parameters_, parameter.name, &Parameter::name) > 1)
      throw InputError(fmt::format("--param names {} twice; keep one", quote(parameter.name)));
  }
  for (const double end : {0.0, 1.0}) {
    in_context([] { return "at an end of a --param range"; },
               [&] { std::ignore = with(values_at(Spsa::Place(parameters_.size(), end))); });
  }
}

void Tunable::bind_option(Parameter& parameter, const Spec& player) const {
  const std::string name = quote(parameter.name);
  if (player.command())
    throw InputError(
        fmt::format("the command has no parameter {}; write {{{}}} where its value goes", name,
                    parameter.name));
  const auto& settings = player.options().settings();
  // Python's keywords have underscores for our dashes.
  const auto plain = [](const std::string& text) { return replaced(lower(text), "_", "-"); };
  const auto found = std::ranges::find(settings, plain(parameter.name),
                                       [&](const auto& each) { return plain(each.option.name); });
  if (found == settings.end() || !is_number(*found)) {
    std::vector<std::string> numbers;
    for (const Options::Setting& each : settings) {
      if (is_number(each)) numbers.push_back(each.option.name);
    }
    in_context([] { return "--param"; },
               [&] { player.options().refuse_if_brought(lower(parameter.name)); });
    throw InputError(fmt::format(
        "{} has no numeric option {}; {}", quote(player_), name,
        numbers.empty() ? "give a player that has some, or a bot with {NAME} in its command"
                        : suggest(parameter.name, numbers)));
  }
  const bool is_whole = found->option.kind == Option::Kind::Integer;
  if (is_whole && !parameter.is_whole)
    throw InputError(fmt::format("{} takes only whole numbers; give it such a range{}", name,
                                 player.options().has("code") ? ", or a default such as 1.0" : ""));
  parameter.name = found->option.name;
  parameter.is_whole = is_whole;
  const std::optional<double> start = to_number(found->text);
  if (!start || *start < parameter.low || *start > parameter.high)
    throw InputError(fmt::format(
        "{0} starts at {1}, which is not within {2}..{3}; widen the range, or give the player "
        "another {0}=",
        parameter.name, found->text, parameter.low, parameter.high));
  parameter.start = *start;
}

void Tunable::try_out(const Trial& forfeit_of) {
  // The start, but with a fraction for those of these that may need none.
  const auto takes_fractions = [&](const std::vector<std::size_t>& chosen) {
    Values values = start();
    for (const std::size_t i : chosen) values[i] += values[i] < parameters_[i].high ? 0.5 : -0.5;
    try {
      return !forfeit_of(with(values));
    } catch (const InputError&) {
      return false;
    }
  };
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    if (parameters_[i].is_placeholder && parameters_[i].is_whole) open.push_back(i);
  }
  if (open.size() < 2 || !takes_fractions(open))
    std::erase_if(open, [&](std::size_t i) { return !takes_fractions({i}); });
  for (const std::size_t i : open) {
    parameters_[i].is_whole = false;
    parameters_[i].start = parameters_[i].value_at(0.5);
  }
  if (const auto cause = forfeit_of(with(start())))
    throw InputError(
        fmt::format("at its starting values the player forfeits ({}); fix it", *cause));
}

Values Tunable::start() const {
  Values values;
  for (const Parameter& parameter : parameters_) values.push_back(parameter.start);
  return values;
}

Values Tunable::values_at(const Spsa::Place& place) const {
  Values values;
  for (const Parameter& parameter : parameters_)
    values.push_back(parameter.value_at(place[values.size()]));
  return values;
}

Spec Tunable::with_placeholders(const Values& values) const {
  std::string text = player_;
  for (std::size_t i = 0; i < values.size(); ++i)
    text = replaced(text, '{' + parameters_[i].name + '}', fmt::format("{}", values[i]));
  return parse_spec(game_, text);
}

Spec Tunable::with(const Values& values) const {
  Spec player = with_placeholders(values);
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!parameters_[i].is_placeholder)
      player.set(fmt::format("{}={}", parameters_[i].name, values[i]));
  }
  // One name for all values, and so the same luck.
  return {game_, player.to_string(), "tuned"};
}

Spsa Tunable::search(Count steps, Random random) const {
  Spsa::Place from;
  Spsa::Place least_reach;
  for (const Parameter& each : parameters_) {
    from.push_back(each.place_of(each.start));
    // Or both places could round to one number.
    least_reach.push_back(each.is_whole ? each.place_of(each.low + 0.5) : 0);
  }
  return {from, least_reach, steps, random};
}

}  // namespace roundrobin
