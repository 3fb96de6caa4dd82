#include "tournament/classroom/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/encoding.hpp"
#include "engine/platform/file.hpp"
#include "engine/platform/machine.hpp"
#include "engine/platform/system.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kBlock = std::size_t{1} << 16;

/// Empty if it is not in the encoding that libarchive was told, which happens only on Windows.
std::string name_in(archive_entry* entry) {
#ifdef _WIN32
  const wchar_t* const name = archive_entry_pathname_w(entry);
  return name == nullptr ? "" : fs::path(name).string();
#else
  const char* const bytes = archive_entry_pathname(entry);
  const std::string name = bytes == nullptr ? "" : bytes;
  return is_utf8(name) ? name : to_utf8(name, Encoding::Dos850).value_or("");
#endif
}

/// An archive's entries, one at a time. A name that is not UTF-8 is taken to be in the code page in
/// which Explorer writes them in Western Europe. Every member throws InputError.
class ArchiveReader {
 public:
  explicit ArchiveReader(fs::path file) : file_(std::move(file)) { open("hdrcharset=UTF-8"); }

  bool next() {
    if (!read_header()) return false;
    ++entries_;
    if (kIsWindows && name_.empty() && !std::exchange(has_old_names_, true)) {
      open("hdrcharset=CP850");
      for (std::size_t entry = 0; entry < entries_; ++entry) read_header();
    }
    return true;
  }

  [[nodiscard]] fs::path name() const { return replaced(composed(name_), "\\", "/"); }
  [[nodiscard]] bool is_folder() const { return archive_entry_filetype(entry_) == AE_IFDIR; }
  [[nodiscard]] bool is_file() const {
    return archive_entry_filetype(entry_) == AE_IFREG && archive_entry_hardlink(entry_) == nullptr;
  }
  [[nodiscard]] bool is_executable() const { return (archive_entry_perm(entry_) & 0100) != 0; }
  [[nodiscard]] std::uintmax_t stated_size() const {
    return static_cast<std::uintmax_t>(archive_entry_size(entry_));
  }

  /// Empty at the end of the entry.
  std::string_view read() {
    const la_ssize_t size = archive_read_data(archive_.get(), block_.data(), block_.size());
    if (size < 0) check(ARCHIVE_FATAL);
    return {block_.data(), static_cast<std::size_t>(size)};
  }

 private:
  void open([[maybe_unused]] const char* windows_options) {
    archive_.reset(archive_read_new());
    // Only those that libarchive reads itself: for others it would start programs.
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                               archive_read_support_filter_zstd})
      support(archive_.get());
#ifdef _WIN32
    archive_read_set_options(archive_.get(), windows_options);
    check(archive_read_open_filename_w(archive_.get(), file_.c_str(), kBlock));
#else
    check(archive_read_open_filename(archive_.get(), file_.c_str(), kBlock));
#endif
  }

  bool read_header() {
    int status = ARCHIVE_OK;
    with_utf8_names([&] {
      status = check(archive_read_next_header(archive_.get(), &entry_));
      if (status != ARCHIVE_EOF) name_ = name_in(entry_);
    });
    return status != ARCHIVE_EOF;
  }

  int check(int status) {
    if (status >= ARCHIVE_WARN) return status;
    const char* const cause = archive_error_string(archive_.get());
    throw InputError(fmt::format("it cannot be unpacked ({}); get a whole copy, with no password",
                                 trim(cause == nullptr ? "it is damaged" : cause)));
  }

  fs::path file_;
  std::size_t entries_ = 0;
  bool has_old_names_ = false;
  std::unique_ptr<archive, int (*)(archive*)> archive_{nullptr, archive_read_free};
  archive_entry* entry_ = nullptr;
  std::string name_;
  std::string block_ = std::string(kBlock, '\0');
};

std::string left_out(const fs::path& name, std::string_view reason) {
  return fmt::format("{} is left out, as {}", quote(name.string()), reason);
}

constexpr std::string_view kNotPlain = "it is a link or a device";

std::optional<std::string_view> objection_to(const ArchiveReader& entry) {
  constexpr std::size_t kLongestPath = 1000;
  constexpr std::ptrdiff_t kDeepest = 32;
  const fs::path name = entry.name();
  if (name.has_root_path() || std::count(name.begin(), name.end(), "..") > 0)
    return "it would lie outside the folder";
  if (!entry.is_file() && !entry.is_folder()) return kNotPlain;
  const auto is_allowed = [](const fs::path& part) {
    return part == "." || windows_allows(part.string());
  };
  if (kIsWindows && !std::ranges::all_of(name, is_allowed))
    return "Windows does not allow its name";
  if (name.native().size() > kLongestPath || std::distance(name.begin(), name.end()) > kDeepest ||
      std::ranges::any_of(name, [](const fs::path& part) { return part.native().size() > 255; }))
    return "its name is too long";
  return std::nullopt;
}

bool lies_in_litter(const fs::path& name) { return std::ranges::any_of(name, is_litter); }

void write_entry(ArchiveReader& entry, const fs::path& path, Allowance& allowance) {
  const OutputFile file(path);
  file.truncate(0);
  for (std::string_view block = entry.read(); !block.empty(); block = entry.read()) {
    allowance.spend(0, block.size());  // the size that it stated may be false
    file.append(block);
  }
  if (entry.is_executable()) fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
}

void add_within(std::uintmax_t megabytes, std::uintmax_t bytes, std::uintmax_t& total) {
  if (bytes > (megabytes * 1'000'000) - total)
    throw InputError(fmt::format("it holds over {} MB, which is the limit; take some out",
                                 with_commas(megabytes)));
  total += bytes;
}

}  // namespace

void Allowance::spend(std::uintmax_t files, std::uintmax_t bytes) {
  files_ += files;
  if (files_ > most_files_)
    throw InputError(fmt::format("it holds over {} files, which is the limit; take some out",
                                 with_commas(most_files_)));
  add_within(most_megabytes_, bytes, bytes_);
}

void Allowance::pass_over(std::uintmax_t bytes) {
  add_within(8 * most_megabytes_, bytes, bytes_passed_);
}

bool is_litter(const fs::path& name) {
  constexpr std::array<std::string_view, 8> kLitter = {
      "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", "__pycache__", "venv", ".venv"};
  return name.string().starts_with("._") || std::ranges::count(kLitter, name.string()) > 0;
}

bool is_archive(const fs::path& file) {
  constexpr std::array kEndings = {".zip", ".tar",     ".tgz",    ".tar.gz", ".7z",
                                   ".rar", ".tar.bz2", ".tar.xz", ".tar.zst"};
  const std::string name = lower(file.filename().string());
  return std::ranges::any_of(kEndings, [&](const char* ending) { return name.ends_with(ending); });
}

void unpack(const fs::path& archive, const fs::path& folder, Allowance& allowance,
            std::vector<std::string>& warnings) {
  Allowance stated = allowance;
  for (ArchiveReader entry(archive); entry.next();) {
    if (lies_in_litter(entry.name())) {
      allowance.pass_over(entry.stated_size());
    } else {
      stated.spend(1, entry.stated_size());
    }
  }

  fs::create_directories(folder);
  std::set<fs::path> written;
  for (ArchiveReader entry(archive); entry.next();) {
    const fs::path name = entry.name();
    if (lies_in_litter(name)) continue;
    allowance.spend(1, 0);
    if (const auto objection = objection_to(entry)) {
      warnings.push_back(left_out(name, *objection));
      continue;
    }
    const fs::path path = folder / name;
    std::error_code error;
    fs::create_directories(entry.is_folder() ? path : path.parent_path(), error);
    if (error == std::errc::not_a_directory || error == std::errc::file_exists ||
        (entry.is_file() && fs::is_directory(path))) {
      warnings.push_back(left_out(name, "a file and a folder have one name"));
    } else if (entry.is_file() && !written.contains(path.lexically_normal()) && fs::exists(path)) {
      warnings.push_back(left_out(name, "this system takes its name for another file's"));
    } else if (entry.is_file()) {
      write_entry(entry, path, allowance);
      written.insert(path.lexically_normal());
    }
  }
}

void copy_plain(const fs::path& from, const fs::path& to, Allowance& allowance,
                std::vector<std::string>& warnings) {
  const fs::file_status status = fs::symlink_status(from);
  if (fs::is_regular_file(status)) {
    allowance.spend(1, fs::file_size(from));
    fs::copy_file(from, to);
    fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
  } else if (fs::is_directory(status)) {
    allowance.spend(1, 0);
    fs::create_directory(to);
    for (const fs::path& each : contents_of(from))
      copy_plain(each, to / each.filename(), allowance, warnings);
  } else {
    warnings.push_back(left_out(from.filename(), kNotPlain));
  }
}

std::vector<fs::path> contents_of(const fs::path& folder) {
  std::vector<fs::path> contents;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!is_litter(entry.path().filename())) contents.push_back(entry.path());
  }
  std::ranges::sort(contents);
  return contents;
}

}  // namespace roundrobin
