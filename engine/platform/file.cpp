#include "engine/platform/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"

namespace roundrobin {

void remove_tree(const std::filesystem::path& path) {
  std::error_code error;
  remove_tree(path, error);
  if (error) throw std::filesystem::filesystem_error("cannot remove", path, error);
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
  std::filesystem::path whole = std::filesystem::absolute(path);
  if (kIsWindows && (path.string().starts_with(R"(\\)") || whole.string().starts_with(R"(\\)")))
    throw InputError(
        fmt::format("{} is on a network share; map that to a drive letter, and use the letter",
                    quote(path.string())));
  return whole;
}

// It would drop a last dot or space, and take these for devices whatever follows a dot.
bool windows_allows(std::string_view name) {
  constexpr std::array<std::string_view, 4> kDevices = {"con", "prn", "aux", "nul"};
  const std::string stem = lower(trim(name.substr(0, name.find('.'))));
  const bool is_port =
      stem.size() == 4 && is_digit(stem[3]) && (stem.starts_with("com") || stem.starts_with("lpt"));
  return !is_port && std::ranges::count(kDevices, stem) == 0 && !name.ends_with('.') &&
         !name.ends_with(' ') && name.find_first_of(R"(<>:"|?*)") == std::string_view::npos &&
         std::ranges::none_of(name, [](unsigned char letter) { return letter < ' '; });
}

void check_writable(const std::filesystem::path& path) {
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  std::error_code ignored;
  const bool is_special =
      std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored);
  if (path.has_filename() && !is_special && is_writable(folder)) return;
  throw InputError(
      fmt::format("cannot write {}; give an ordinary file in a folder that exists", path.string()));
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
  replace_file(path, [&](const OutputFile& file) { file.append(contents); });
}

void replace_file(const std::filesystem::path& path,
                  const std::function<void(const OutputFile&)>& write) {
  const std::filesystem::path draft = path.string() + ".part";
  try {
    {
      const OutputFile file(draft);
      file.truncate(0);
      write(file);
      file.sync();
    }
    move_path(draft, path);
  } catch (const std::exception&) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw;
  }
}

}  // namespace roundrobin
