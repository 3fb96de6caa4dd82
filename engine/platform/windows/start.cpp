#include "engine/platform/windows/start.hpp"

#include <map>
#include <memory>
#include <vector>

#include "engine/platform/file.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// As the C library of the program will read it back.
std::string argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?") == std::string::npos) return word;
  std::string text = "\"";
  // Backslashes count as escapes only before a quote.
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, '\\') + '"';
}

std::wstring command_line(const fs::path& program, const std::vector<std::string>& words) {
  std::string line = argument(program.string());
  for (std::size_t i = 1; i < words.size(); ++i) {
    // With /s, cmd.exe takes off the outer quotes and nothing else.
    const bool is_for_shell = i > 2 && words[i - 2] == "/s" && words[i - 1] == "/c";
    line += ' ' + (is_for_shell ? '"' + words[i] + '"' : argument(words[i]));
  }
  return to_wide(line);
}

std::wstring environment_block(const Launch& launch) {
  // By name in capitals, which is how Windows compares and sorts them.
  std::map<std::wstring, std::wstring> all;
  const auto set = [&](const std::wstring& variable) {
    std::wstring name = variable.substr(0, variable.find(L'=', 1));
    CharUpperW(name.data());
    all[name] = variable;
  };
  set(L"PYTHONIOENCODING=utf-8");  // or Python would read our requests in the system's code page
  if (!launch.folder.empty()) set(L"NODE_PATH=" + (launch.folder / "node_modules").native());
  const std::unique_ptr<wchar_t, BOOL (*)(wchar_t*)> ours(GetEnvironmentStringsW(),
                                                          FreeEnvironmentStringsW);
  for (const wchar_t* each = ours.get(); *each != L'\0'; each += std::wcslen(each) + 1) set(each);
  for (const auto& [name, value] : launch.variables) set(to_wide(name) + L'=' + to_wide(value));
  std::wstring block;
  for (const auto& [name, variable] : all) block.append(variable) += L'\0';
  return block;
}

/// A venv is not in the copy.
fs::path program_of(const Launch& launch, const fs::path& folder) {
  const fs::path in_copy = folder / launch.words[0];
  return (is_executable(in_copy) ? in_copy : launch.folder / launch.words[0]).lexically_normal();
}

}  // namespace

Handle start_in_job(const Launch& launch, const fs::path& folder, const Job& job,
                    std::array<HANDLE, 3> streams) {
  constexpr DWORD_PTR kJobList =
      ProcThreadAttributeValue(13, FALSE, TRUE, FALSE);  // MinGW lacks its name
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];

  // It is born in the job, so there is no moment at which it could be left behind.
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<std::byte> bytes(size);
  auto* const attributes = start.lpAttributeList =
      reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes.data());
  check_start(InitializeProcThreadAttributeList(attributes, 2, 0, &size) != FALSE);
  HANDLE jobs = job.handle();
  const auto add = [&](DWORD_PTR kind, HANDLE* handles, std::size_t count) {
    check_start(UpdateProcThreadAttribute(attributes, 0, kind, static_cast<void*>(handles),
                                          count * sizeof(HANDLE), nullptr, nullptr) != FALSE);
  };
  add(kJobList, &jobs, 1);
  add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), streams.size());

  // In a group of its own, Ctrl-C reaches only the manager. With no console to share, it would open
  // one.
  const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT |
                      CREATE_NEW_PROCESS_GROUP | (GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0);
  // It inherits this, so that a missing DLL ends it, where it would have shown a dialog.
  SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
  const fs::path program = program_of(launch, folder);
  std::wstring line = command_line(program, launch.words);
  std::wstring environment = environment_block(launch);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags,
                     environment.data(), folder.c_str(), &start.StartupInfo, &started) != FALSE)
    CloseHandle(started.hThread);
  DeleteProcThreadAttributeList(attributes);
  return Handle(started.hProcess);
}

}  // namespace roundrobin
