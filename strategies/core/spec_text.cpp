#include "strategies/core/spec_text.hpp"

#include "engine/core/text.hpp"

namespace roundrobin {

std::size_t start_of_rest(std::string_view spec, std::string_view option) {
  const std::string lowered = lower(spec);
  const std::string key = lower(option) + '=';
  for (std::size_t at = lowered.find(key); at != std::string::npos;
       at = lowered.find(key, at + 1)) {
    const std::string_view before = trim(spec.substr(0, at));
    if (before.ends_with(':') || before.ends_with(',')) return at;
  }
  return spec.size();
}

std::optional<std::string> command_in(std::string_view spec) {
  const std::size_t start = start_of_rest(spec);
  if (start == spec.size()) return std::nullopt;
  return std::string(spec.substr(spec.find('=', start) + 1));
}

std::string_view value_in(std::string_view spec, std::string_view option) {
  const std::size_t start = start_of_rest(spec, option);
  if (start >= start_of_rest(spec)) return spec.substr(spec.size());
  const std::string_view rest = spec.substr(start + option.size() + 1);
  return trim(rest.substr(0, rest.find(',')));
}

std::pair<std::optional<std::uint64_t>, std::string> split_off_depth(std::string spec) {
  const std::size_t start = start_of_rest(spec, "depth");
  if (start >= start_of_rest(spec)) return {std::nullopt, spec};
  const std::size_t value = spec.find('=', start) + 1;
  const std::size_t end = std::min(spec.find(',', start), spec.size());
  const std::int64_t depth = to_integer(spec.substr(value, end - value)).value_or(0);
  spec.erase(end == spec.size() ? start - 1 : start, end - start + 1);
  return {depth > 0 ? std::optional<std::uint64_t>(depth) : std::nullopt, spec};
}

std::optional<std::string> without_random_ties(std::string spec) {
  constexpr std::string_view kRandomTies = "ties=random";
  const std::size_t at = spec.find(kRandomTies);
  if (at == std::string::npos) return std::nullopt;
  return spec.replace(at, kRandomTies.size(), "ties=first");
}

}  // namespace roundrobin
