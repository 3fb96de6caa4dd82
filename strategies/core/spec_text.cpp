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

std::optional<std::string> without_random_ties(std::string spec) {
  constexpr std::string_view kRandomTies = "ties=random";
  const std::size_t at = spec.find(kRandomTies);
  if (at == std::string::npos) return std::nullopt;
  return spec.replace(at, kRandomTies.size(), "ties=first");
}

}  // namespace roundrobin
