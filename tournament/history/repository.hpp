#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace roundrobin {

inline constexpr std::size_t kMostCommits = 1000;

struct Commit {
  std::string id;
  /// Equal for two commits that have the same files.
  std::string tree;
  std::string date;
  std::string subject;

  [[nodiscard]] std::string short_id() const { return id.substr(0, 7); }
};

/// A git repository, which is only read. The members throw InputError.
class Repository {
 public:
  /// The one that this folder is in.
  explicit Repository(const std::filesystem::path& folder);

  /// Those of a range as git writes it, oldest first, without those inside merged branches.
  [[nodiscard]] std::vector<Commit> commits(const std::string& range) const;

  [[nodiscard]] bool has_uncommitted_changes() const;

  /// Writes a commit's files into a new folder, with those of any submodule that is checked out.
  void copy_out(const std::string& commit, const std::filesystem::path& folder) const;

  /// Of the working tree.
  [[nodiscard]] const std::filesystem::path& top() const { return top_; }
  /// The folder that it was opened from, as seen from there.
  [[nodiscard]] const std::filesystem::path& prefix() const { return prefix_; }
  [[nodiscard]] const std::filesystem::path& git_folder() const { return git_folder_; }

 private:
  [[nodiscard]] std::vector<Commit> listed(const std::string& range) const;

  std::filesystem::path top_;
  std::filesystem::path prefix_;
  std::filesystem::path git_folder_;
};

}  // namespace roundrobin
