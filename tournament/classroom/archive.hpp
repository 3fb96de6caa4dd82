#pragma once

// Archives and folders that came from other people. Only plain files are ever made from them.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace roundrobin {

/// How much may be unpacked.
class Allowance {
 public:
  Allowance(std::uintmax_t files, std::uintmax_t megabytes)
      : most_files_(files), most_megabytes_(megabytes) {}

  /// Throws InputError once either is spent.
  void spend(std::uintmax_t files, std::uintmax_t bytes);
  /// For what is not unpacked but takes time to read past, such as a venv. There may be eight times
  /// as much of that.
  void pass_over(std::uintmax_t bytes);

 private:
  std::uintmax_t most_files_;
  std::uintmax_t most_megabytes_;
  std::uintmax_t files_ = 0;
  std::uintmax_t bytes_ = 0;
  std::uintmax_t bytes_passed_ = 0;
};

/// What a system or a tool leaves among a person's files.
bool is_litter(const std::filesystem::path& name);

/// By its name.
bool is_archive(const std::filesystem::path& file);

/// Makes a new folder of an archive's files. One that says it holds too much is refused before
/// anything is written. Adds a warning for what it leaves out. Throws InputError or RunFailure.
void unpack(const std::filesystem::path& archive, const std::filesystem::path& folder,
            Allowance& allowance, std::vector<std::string>& warnings);

/// The same for a file or a folder that is not packed.
void copy_plain(const std::filesystem::path& from, const std::filesystem::path& to,
                Allowance& allowance, std::vector<std::string>& warnings);

/// All in a folder but litter, in the order of their names.
std::vector<std::filesystem::path> contents_of(const std::filesystem::path& folder);

}  // namespace roundrobin
