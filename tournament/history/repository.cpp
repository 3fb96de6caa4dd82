#include "tournament/history/repository.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "strategies/external/command.hpp"
#include "tournament/run/build.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

/// What git prints. If it fails, throws InputError with its complaint between `cause` and `cure`.
std::string git(const fs::path& folder, std::vector<std::string> words, std::string_view cause,
                std::string_view cure, std::map<std::string, std::string> variables = {}) {
  const std::string program = find_program("git", users_path());
  if (program.empty()) throw InputError("history needs git, which is not found; install it");
  words.insert(words.begin(), {program, "-C", folder.string()});
  Child child({.words = std::move(words), .variables = std::move(variables)}, 0);
  std::string output;
  std::string errors;
  const auto end = await_end(child, std::chrono::hours(1), [&] {
    const bool has_read = child.read_output(output);
    return child.read_errors(errors) || has_read;
  });
  if (end && has_succeeded(*end)) return output;
  throw InputError(
      fmt::format("{} (git says: {:.200}); {}", cause, split(errors, '\n').front(), cure));
}

std::vector<std::string> pieces_of(const std::string& text, char ending) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, ending);) pieces.push_back(piece);
  return pieces;
}

}  // namespace

Repository::Repository(const fs::path& folder) {
  const std::vector<std::string> lines =
      pieces_of(git(folder, {"rev-parse", "--show-toplevel", "--show-prefix", "--absolute-git-dir"},
                    "this folder is not in a git repository",
                    "run history inside the repository of your player"),
                '\n');
  top_ = lines.at(0);
  prefix_ = lines.at(1);
  git_folder_ = lines.at(2);
}

std::vector<Commit> Repository::listed(const std::string& range) const {
  const std::vector<std::string> lines = pieces_of(
      git(top_,
          {"rev-list", "--first-parent", fmt::format("--max-count={}", kMostCommits + 1),
           "--date=short", "--encoding=UTF-8", "--format=%T%n%cd%n>%s", range, "--"},
          quote(range) + " is no range of this repository's commits",
          "give one such as HEAD~10..HEAD, and in a shallow clone fetch the commits first"),
      '\n');
  std::vector<Commit> commits;
  for (std::size_t line = 0; line + 3 < lines.size(); line += 4)
    commits.push_back({.id = lines[line].substr(lines[line].find(' ') + 1),
                       .tree = lines[line + 1],
                       .date = lines[line + 2],
                       .subject = as_utf8(lines[line + 3].substr(1))});
  std::ranges::reverse(commits);
  return commits;
}

std::vector<Commit> Repository::commits(const std::string& range) const {
  if (trim(range).empty() || range.starts_with('-'))
    throw InputError(fmt::format(
        "the range {} is empty or no range; give one such as HEAD~10..HEAD", quote(range)));
  std::vector<Commit> found = listed(range);
  if (found.size() > kMostCommits)
    throw InputError(
        fmt::format("{} has more than {} commits; give a shorter range, such as HEAD~100..HEAD",
                    quote(range), kMostCommits));
  if (!found.empty()) return found;
  if (const std::size_t dots = range.find("..");
      dots != std::string::npos && range.find("...") != dots) {
    const std::string turned = range.substr(dots + 2) + ".." + range.substr(0, dots);
    if (!listed(turned).empty())
      throw InputError(
          fmt::format("the range {} is reversed, so it has no commits; put the older one first: {}",
                      quote(range), turned));
  }
  throw InputError(
      fmt::format("the range {} is empty, since OLD..NEW has only the commits after OLD; give one "
                  "such as HEAD~10..HEAD",
                  quote(range)));
}

bool Repository::has_uncommitted_changes() const {
  return !git(top_, {"--no-optional-locks", "status", "--porcelain", "--untracked-files=no"},
              "the working tree cannot be read", "fix that")
              .empty();
}

void Repository::copy_out(const std::string& commit, const fs::path& folder) const {
  const std::string cause = "commit " + commit + " cannot be read";
  // A build may ask git for its version. It finds this clone, which copies no objects.
  git(top_, {"clone", "--quiet", "--shared", "--no-checkout", "--template=", ".", folder.string()},
      cause, "fetch it");
  replace_file(folder / ".git" / "HEAD", commit + '\n');
  // The original can fetch what it lacks. Another index, and no hooks, leave it as it is.
  git(folder,
      {"--git-dir", git_folder_.string(), "--work-tree=.", "-c", "core.sparseCheckout=false", "-c",
       "core.splitIndex=false", "-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null",
       "read-tree", "--reset", "-u", "--no-recurse-submodules", commit},
      cause, "fetch it", {{"GIT_INDEX_FILE", (folder / ".git" / "index").string()}});
  constexpr std::string_view kSubmodule = "160000 commit ";
  for (const std::string& entry :
       pieces_of(git(top_, {"ls-tree", "-rz", commit}, cause, "fetch it"), '\0')) {
    if (!entry.starts_with(kSubmodule)) continue;
    const std::size_t tab = entry.find('\t');
    const fs::path path = entry.substr(tab + 1);
    if (fs::exists(top_ / path / ".git"))
      Repository(top_ / path)
          .copy_out(entry.substr(kSubmodule.size(), tab - kSubmodule.size()), folder / path);
  }
}

}  // namespace roundrobin
