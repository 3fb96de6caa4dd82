#include "strategies/core/python_spec.hpp"

#include <fmt/format.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"
#include "strategies/core/spec_text.hpp"

namespace roundrobin {
namespace {

/// Where the options begin, which is not after the drive of `C:\agent.py`.
std::size_t colon_in(std::string_view spec) {
  const bool has_drive = kIsWindows && spec.find(':') == 1 && has_folder(spec.substr(2, 1));
  return spec.find(':', has_drive ? 2 : 0);
}

std::string_view strategy_in(std::string_view spec) { return trim(spec.substr(0, colon_in(spec))); }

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
    if (const std::size_t colon = colon_in(spec); colon < spec.size()) whole[colon] = ',';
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
