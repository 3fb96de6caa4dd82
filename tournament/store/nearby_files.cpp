#include "tournament/store/nearby_files.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// Runs of letters, in lower case: `Book_v2.bin` has book, v and bin.
std::set<std::string> words_in(std::string_view text) {
  std::set<std::string> words;
  std::string word;
  for (const char letter : lower(text) + ' ') {
    if ((letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80) {
      word += letter;
    } else if (!word.empty()) {
      words.insert(std::exchange(word, {}));
    }
  }
  return words;
}

/// Runs of letters, digits, `_` and `-`. With `only_paths`, those beside a quote or a slash, or on
/// a line that imports.
std::set<std::string> names_in(std::string_view text, bool only_paths) {
  const auto is_part = [](char letter) {
    return is_digit(letter) || (lower(letter) >= 'a' && lower(letter) <= 'z') || letter == '_' ||
           letter == '-' || static_cast<unsigned char>(letter) >= 0x80;
  };
  constexpr std::string_view kEdges = "\"'/";
  std::set<std::string> names;
  for (const std::string_view line : split(text, '\n')) {
    const bool imports = line.find("import") != std::string_view::npos;
    for (std::size_t begin = 0, end = 0; begin < line.size(); begin = ++end) {
      while (end < line.size() && is_part(line[end])) ++end;
      const bool is_path = (begin > 0 && kEdges.find(line[begin - 1]) != std::string_view::npos) ||
                           (end < line.size() && kEdges.find(line[end]) != std::string_view::npos);
      if (end > begin && (!only_paths || imports || is_path))
        names.emplace(line.substr(begin, end - begin));
    }
  }
  return names;
}

/// Also those inside a word, as in `sh -c 'cd /class/ada && python3 bot.py'`.
std::vector<std::string> paths_in(const CommandLine& command) {
  std::vector<std::string> paths = command.files();
  for (const std::string& word : command.words()) {
    for (const std::string_view piece : split(word, ' ')) {
      const fs::path path = piece.substr(0, piece.find_first_of(";&\"'"));
      if (std::error_code ignored; piece != word && path.is_absolute() &&
                                   path.has_relative_path() && fs::exists(path, ignored))
        paths.push_back(path.lexically_normal().string());
    }
  }
  return paths;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return (path / "").string().starts_with((folder / "").string());
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

/// A venv or a conda environment.
bool is_environment(const fs::path& folder) {
  return is_there(folder / "pyvenv.cfg") || is_there(folder / "conda-meta");
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error))
    entries.push_back(entry->path());
  std::ranges::sort(entries);
  return entries;
}

/// Hidden files, compiled caches, installed packages and our own results.
bool is_never_part(const fs::path& path) {
  static const std::set<fs::path> extensions = {".pyc", ".fasl", ".log", ".tmp", ".swp", ".part"};
  const std::string name = path.filename().string();
  return (name.starts_with('.') && name != ".env") || name.ends_with('~') ||
         name == "__pycache__" || name == "node_modules" || extensions.contains(path.extension()) ||
         is_environment(path) || is_there(path / "games.jsonl") ||
         is_there(path / "answers.jsonl") || is_there(path / "tuning.json");
}

bool sounds_like_output(const fs::path& relative) {
  const std::set<std::string> words = words_in(relative.string());
  return !is_source_or_library(relative) &&
         std::ranges::any_of(std::array{"log", "logs", "cache"},
                             [&](const char* word) { return words.contains(word); });
}

bool is_installed_file(const fs::path& file) {
  if (is_within(file, "/usr") || is_within(file, "/bin") || is_within(file, "/dev")) return true;
  const fs::path folder = file.parent_path();
  const fs::path prefix = folder.parent_path();
  // On Windows, Python is at the top of its installation, and a venv's is among the scripts.
  if (file.extension() == ".exe") return is_there(folder / "Lib/os.py") || is_environment(prefix);
  if (folder.filename() == "shims") return is_there(prefix / "versions");  // pyenv's
  std::error_code ignored;
  // A Python's standard library is named after it, as lib/python3.12 is.
  const fs::path library = prefix / "lib" / fs::canonical(file, ignored).filename();
  return folder.filename() == "bin" && (is_environment(prefix) || is_there(library / "os.py"));
}

fs::path folder_of(const fs::path& named) {
  std::error_code ignored;
  return (fs::is_directory(named, ignored) ? named / "" : named).parent_path();
}

/// Gathers a program's files, and the words in them that may name more.
class Search {
 public:
  Search(const CommandLine& command, const Limits& limits)
      : limits_(limits), given_(command.folder().parent_path()) {
    for (const std::string& word : command.words())
      learn(fs::path(word).is_absolute() ? fs::path(word).filename().string() : word);
    for (const fs::path file : command.files()) named_.insert(file);
    for (const fs::path path : paths_in(command)) {
      if (is_installed_file(path)) continue;
      read(path);
      folders_.insert(folder_of(path));
      // A script that is a link finds its modules beside the target.
      std::error_code ignored;
      if (fs::is_symlink(path, ignored) && !is_installed_file(fs::canonical(path, ignored)))
        folders_.insert(folder_of(fs::canonical(path, ignored)));
    }
  }

  NearbyFiles run(bool may_take_whole_folders) {
    std::vector<fs::path> candidates;
    for (const fs::path& folder : folders_) {
      const bool takes_all = may_take_whole_folders && (folder == given_ || is_own(folder));
      for (const fs::path& entry : entries_of(folder)) {
        if (takes_all) {
          take(entry, entry.filename());
        } else {
          candidates.push_back(entry);
        }
      }
    }
    for (const fs::path& folder : folders_) {
      if (looks_upwards_) add_entries_above(folder, candidates);
    }
    // Each file that is taken may mention more.
    while (std::erase_if(candidates, [&](const fs::path& entry) {
             if (!is_mentioned(entry)) return false;
             take(entry, entry.filename());
             return true;
           }) > 0) {
    }
    return found_;
  }

 private:
  static constexpr int kDeepest = 8;

  /// The home folder, /tmp, or one above them.
  static bool is_common(const fs::path& folder) {
    const std::string home = home_folder();
    return is_within("/tmp", folder) || (!home.empty() && is_within(home, folder));
  }

  [[nodiscard]] bool is_rivals(const fs::path& file) const {
    return !named_.contains(file) && std::ranges::count(limits_.program_files, file.string()) > 0;
  }

  [[nodiscard]] bool is_own(const fs::path& folder) const {
    const auto is_foreign = [&](const fs::path& path) {
      return !named_.contains(path) && is_within(path, folder);
    };
    return !is_common(folder) && !is_within(fs::current_path(), folder) &&
           std::ranges::none_of(limits_.program_files, is_foreign) &&
           std::ranges::none_of(limits_.result_folders, is_foreign);
  }

  static bool looks_upwards(const std::string& text, const std::set<std::string>& words) {
    return words.contains("parent") || words.contains("parents") || words.contains("dirname") ||
           text.find("../") != std::string::npos || text.find("..\"") != std::string::npos ||
           text.find("..'") != std::string::npos;
  }

  /// Of the two folders above, but for those that hold this program or a rival.
  void add_entries_above(fs::path folder, std::vector<fs::path>& entries) const {
    for (int level = 0; level < 2 && !is_common(folder.parent_path()); ++level) {
      const fs::path below = std::exchange(folder, folder.parent_path());
      for (const fs::path& entry : entries_of(folder)) {
        const auto is_inside = [&](const fs::path& file) {
          return file != entry && is_within(file, entry);
        };
        if (entry != below && std::ranges::none_of(limits_.program_files, is_inside))
          entries.push_back(entry);
      }
    }
  }

  [[nodiscard]] bool is_mentioned(const fs::path& entry) const {
    const std::string stem = entry.stem().string();
    // Rivals often have names as short as `a`, which any text would seem to mention.
    if (is_rivals(entry)) {
      return std::ranges::any_of(
          std::array{"import " + stem + '\n', "import " + stem + '\r', "import " + stem + ' ',
                     "import " + stem + ',', "from " + stem + ' ', '"' + entry.filename().string(),
                     '\'' + entry.filename().string(), '/' + entry.filename().string()},
          [&](const std::string& phrase) { return text_.find(phrase) != std::string::npos; });
    }
    const auto has_all = [](const std::set<std::string>& known,
                            const std::set<std::string>& needed) {
      return !needed.empty() && std::ranges::includes(known, needed);
    };
    if (std::error_code ignored; fs::is_directory(entry, ignored))
      return has_all(paths_, names_in(entry.filename().string(), false));
    // A module is named without its extension, and an inner Java class after its outer one. The
    // class's name follows its length, which may look like a letter.
    if (entry.extension() == ".class")
      return text_.find(stem.substr(0, stem.find('$'))) != std::string::npos;
    if (is_source_or_library(entry)) return has_all(names_, names_in(stem, false));
    // The name of data may be put together, as in f"book_v{n}.bin".
    return has_all(words_, words_in(entry.filename().string()));
  }

  void take(const fs::path& path, const fs::path& relative, int depth = 0) {
    if (!found_.are_all || named_.contains(path) || is_never_part(path)) return;
    std::error_code error;
    if (fs::is_directory(path, error) && depth < kDeepest) {
      for (const fs::path& entry : entries_of(path))
        take(entry, relative / entry.filename(), depth + 1);
      return;
    }
    const std::uintmax_t size = fs::file_size(path, error);
    // An empty file is usually one that a shell is about to fill with our output.
    if (error || (size == 0 && !is_source_or_library(path)) || sounds_like_output(relative) ||
        found_.files.contains(path))
      return;
    bytes_ += size;
    found_.are_all = found_.files.size() < kMostNearbyFiles && bytes_ <= kMostNearbyBytes;
    if (!found_.are_all) return;
    found_.files.insert(path);
    constexpr std::uintmax_t kLargestSettings = 4096;
    if (is_source_or_library(path) || size <= kLargestSettings) read(path);
  }

  void read(const fs::path& file) {
    constexpr std::uintmax_t kMostRead = std::uintmax_t{1} << 24;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error || text_.size() >= kMostRead) return;
    std::string text(std::min(size, kMostRead), '\0');
    std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text));
    // Every program from MinGW holds the paths of its library's sources, which begin with ../
    const bool before = looks_upwards_;
    learn(text);
    if (file.extension() == ".exe") looks_upwards_ = before;
  }

  void learn(const std::string& text) {
    std::set<std::string> words = words_in(text);
    looks_upwards_ |= looks_upwards(text, words);
    words_.merge(words);
    names_.merge(names_in(text, false));
    paths_.merge(names_in(text, true));
    text_ += text + '\n';
  }

  const Limits& limits_;
  /// Its `dir`.
  fs::path given_;
  std::set<fs::path> named_;
  std::set<fs::path> folders_;
  std::set<std::string> words_;
  std::set<std::string> names_;
  std::set<std::string> paths_;
  std::string text_;
  bool looks_upwards_ = false;
  NearbyFiles found_;
  std::uintmax_t bytes_ = 0;
};

}  // namespace

bool is_source_or_library(const fs::path& file) {
  static const std::set<fs::path> extensions = {
      ".bash", ".cjs",  ".class", ".clj", ".dll", ".hs",  ".jar", ".java", ".jl",
      ".js",   ".lisp", ".lsp",   ".lua", ".mjs", ".php", ".pl",  ".pm",   ".py",
      ".r",    ".R",    ".rb",    ".rkt", ".scm", ".sh",  ".so",  ".ts"};
  return extensions.contains(file.extension());
}

fs::path home_of(const CommandLine& command) {
  for (const fs::path file : paths_in(command)) {
    if (!is_installed_file(file)) return folder_of(file);
  }
  return {};
}

NearbyFiles files_beside(const CommandLine& command, const Limits& limits) {
  const NearbyFiles found = Search(command, limits).run(true);
  // A folder as full as that is not a program's alone.
  return found.are_all ? found : Search(command, limits).run(false);
}

}  // namespace roundrobin
