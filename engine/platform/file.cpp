#include "engine/platform/file.hpp"

#include <fmt/format.h>

#include <system_error>

namespace roundrobin {

void remove_tree(const std::filesystem::path& path) {
  std::error_code error;
  remove_tree(path, error);
  if (error) throw std::filesystem::filesystem_error("cannot remove", path, error);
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
