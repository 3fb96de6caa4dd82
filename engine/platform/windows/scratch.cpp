#include "engine/platform/windows/scratch.hpp"

#include <fmt/format.h>

#include "engine/platform/file.hpp"
#include "engine/platform/windows/win32.hpp"
#include "engine/platform/work_folder.hpp"

namespace roundrobin {

Scratch::~Scratch() {
  std::error_code ignored;
  remove_tree(folder_, ignored);
}

std::filesystem::path Scratch::fill(const Launch& launch) const {
  try {
    std::filesystem::create_directory(folder_);
    for (const auto& [name, text] : launch.files) OutputFile(folder_ / name).append(text);
    if (launch.folder.empty()) return folder_;
    copy_for_work(launch.folder, folder_ / kWorkFolder);
    return folder_ / kWorkFolder;
  } catch (const std::filesystem::filesystem_error& error) {
    throw RunFailure(fmt::format("cannot copy {} to a scratch folder: {}", error.path1().string(),
                                 cause_of(error.code())));
  }
}

}  // namespace roundrobin
