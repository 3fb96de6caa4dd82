#include "tournament/classroom/recipe.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "strategies/core/spec_text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/settings/roster.hpp"
#include "tournament/store/nearby_files.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// The files that a command would read from the folder where it runs.
std::vector<fs::path> files_named_in(const std::string& command) {
  const std::vector<std::string> words = CommandLine(command, ".").words();
  const bool is_java = fs::path(words[0]).filename() == "java";
  std::vector<fs::path> files;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    const std::string before = index > 0 ? words[index - 1] : "";
    const fs::path path = fs::path(word.substr(0, word.find(';'))).lexically_normal();
    if (before == "-o" || word.starts_with('-') || path.empty() || path.is_absolute() ||
        path == "." || *path.begin() == ".." || to_number(word))
      continue;
    if (word == "make") files.insert(files.end(), {"Makefile", "makefile"});
    if (word == "cmake") files.emplace_back("CMakeLists.txt");
    if (is_java && index > 0) files.emplace_back(replaced(word, ".", "/") + ".class");
    if (before == "-m") files.emplace_back(replaced(word, ".", "/") + ".py");
    if (word.find_first_of("./") != std::string::npos) files.push_back(path);
    if (kIsWindows && index == 0 && has_folder(word) && !path.has_extension())
      files.push_back(fs::path(path) += ".exe");
  }
  return files;
}

bool has_any(const fs::path& folder, const std::vector<fs::path>& patterns) {
  return std::ranges::any_of(patterns, [&](const fs::path& pattern) {
    std::error_code ignored;
    const fs::directory_iterator entries(folder / pattern.parent_path(), ignored);
    return std::any_of(begin(entries), end(entries), [&](const fs::directory_entry& entry) {
      return matches_wildcards(pattern.filename(), entry.path().filename()) &&
             entry.is_regular_file(ignored);
    });
  });
}

/// Those that are run as they came, where a program or a class may be left from the student's own
/// machine.
std::vector<fs::path> scripts_of(const std::string& command) {
  std::vector<fs::path> files = files_named_in(command);
  std::erase_if(files, [](const fs::path& file) {
    const fs::path kind = file.extension();
    return kind.empty() || kind == ".class" || kind == ".jar" || kind == ".out" || kind == ".exe" ||
           kind == ".sh";
  });
  return files;
}

/// Otherwise the command may well be right without any file that it seems to name.
bool names_code(const std::string& command) {
  const std::vector<std::string> words = CommandLine(command, ".").words();
  return std::ranges::any_of(scripts_of(command), [&](const fs::path& file) {
    return is_source_or_library(file) && std::ranges::any_of(words, [&](const std::string& word) {
             return word == file.string() || word == file.generic_string();
           });
  });
}

}  // namespace

std::string bare_command(const std::string& command) {
  return command_in(spec_of_row(command, "", "")).value_or(command);
}

Recipe::Recipe(std::vector<std::string> commands, std::vector<std::string> builds)
    : commands_(std::move(commands)), builds_(std::move(builds)) {
  if (commands_.empty())
    throw InputError("say how a student's program is run, as in --command 'python3 player.py'");
  const auto is_blank = [](const std::string& line) { return trim(line).empty(); };
  if (std::ranges::any_of(commands_, is_blank) || std::ranges::any_of(builds_, is_blank))
    throw InputError("a --command or a --build is empty; fill it in, or leave it out");
  in_context([] { return "--command or --build"; }, [&] { return sought(); });
}

std::vector<fs::path> Recipe::sought() const {
  std::vector<fs::path> files;
  for (const std::string& command : commands_)
    std::ranges::copy(files_named_in(bare_command(command)), std::back_inserter(files));
  for (const std::string& build : builds_)
    std::ranges::copy(files_named_in(build), std::back_inserter(files));
  return files;
}

Hash Recipe::hash() const {
  Hash hash = hash_of(join(commands_, "\n") + "\n\n" + join(builds_, "\n"));
  for (const std::string& build : builds_) {
    const CommandLine line(build, ".");
    for (const std::string& word : line.words()) {
      std::error_code ignored;
      if (fs::path(word).is_absolute() && fs::is_regular_file(word, ignored) && is_readable(word))
        hash = hash_of(read_bytes(word), hash);
    }
  }
  return hash;
}

bool Recipe::fits(const fs::path& folder) const { return has_any(folder, sought()); }

std::optional<std::string> Recipe::build_for(const fs::path& folder) const {
  if (builds_.size() == 1 && commands_.size() == 1) return builds_[0];
  for (const std::string& command : commands_) {
    if (has_any(folder, scripts_of(bare_command(command))) && commands_.size() > 1)
      return std::nullopt;
  }
  for (const std::string& build : builds_) {
    if (has_any(folder, files_named_in(build))) return build;
  }
  // Such as a script of the instructor's, which knows what to do.
  for (const std::string& build : builds_) {
    if (files_named_in(build).empty()) return build;
  }
  return std::nullopt;
}

std::optional<std::string> Recipe::command_for(const fs::path& folder) const {
  for (const std::string& command : commands_) {
    const std::string bare = bare_command(command);
    if (has_any(folder, files_named_in(bare)) || (commands_.size() == 1 && !names_code(bare)))
      return command;
  }
  return std::nullopt;
}

void Recipe::make_runnable(const fs::path& folder) const {
  for (const auto* const lines : {&commands_, &builds_}) {
    for (const std::string& line : *lines) {
      const fs::path program = folder / CommandLine(bare_command(line), ".").words()[0];
      if (fs::is_regular_file(program) && contains(folder, program))
        fs::permissions(program, fs::perms::owner_exec, fs::perm_options::add);
    }
  }
}

}  // namespace roundrobin
