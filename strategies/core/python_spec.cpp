#include "strategies/core/python_spec.hpp"

#include <fmt/format.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "strategies/core/spec_text.hpp"

namespace roundrobin {
namespace {

std::string_view strategy_in(std::string_view spec) { return trim(spec.substr(0, spec.find(':'))); }

}  // namespace

std::optional<std::string> python_file_in(std::string_view code) {
  for (const std::string_view file : {code, code.substr(0, code.rfind('@'))}) {
    if (lower(file).ends_with(".py")) return std::string(file);
  }
  return std::nullopt;
}

std::string with_python_spelled_out(std::string_view spec) {
  std::string whole(spec);
  if (python_file_in(strategy_in(spec))) {
    if (const std::size_t colon = spec.find(':'); colon < spec.size()) whole[colon] = ',';
    return fmt::format("{}:{}={}", kPython, kCode, whole);
  }
  if (const std::string_view eval = value_in(spec, "eval"); python_file_in(eval))
    whole.insert(static_cast<std::size_t>(eval.data() - spec.data()),
                 fmt::format("{},{}=", kPython, kCode));
  return whole;
}

std::optional<std::string> python_code_in(std::string_view spec) {
  const std::string_view code = value_in(spec, kCode);
  const bool is_python =
      lower(strategy_in(spec)) == kPython || lower(value_in(spec, "eval")) == kPython;
  return is_python && !code.empty() ? std::optional(std::string(code)) : std::nullopt;
}

void refuse_python(std::string_view code) {
  throw InputError(
      fmt::format("{} is Python code, and this build has no Python; use the roundrobin that `pip "
                  "install` gives or, for a program, write 'bot:cmd=python3 {}'",
                  quote(code), python_file_in(code).value_or("FILE")));
}

}  // namespace roundrobin
