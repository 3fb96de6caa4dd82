#include "engine/platform/system.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/windows/win32.hpp"

namespace roundrobin {

std::string environment_variable(const std::string& name) {
  std::wstring value(GetEnvironmentVariableW(to_wide(name).c_str(), nullptr, 0), L'\0');
  value.resize(GetEnvironmentVariableW(to_wide(name).c_str(), value.data(),
                                       static_cast<DWORD>(value.size())));
  return to_narrow(value);
}

std::string home_folder() { return environment_variable("USERPROFILE"); }

std::string users_path() { return replaced(environment_variable("PATH"), "\"", ""); }

std::vector<std::string> names_of_program(const std::string& word) {
  // python.org's installer and a venv make no python3, which rosters and adapters ask for.
  if (word == "python3") return {"python.exe", "python3.exe", "py.exe"};
  return {word, word + ".exe"};
}

std::vector<std::string> shell_words(const std::filesystem::path& folder,
                                     const std::string& command) {
  return {environment_variable("COMSPEC"), "/d", "/s", "/c",
          "pushd \"" + folder.string() + "\" && " + command};
}

bool may_have_sandbox() { return false; }

}  // namespace roundrobin
