#include "tournament/classroom/intake.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "engine/platform/file.hpp"
#include "strategies/external/adapter.hpp"
#include "tournament/classroom/archive.hpp"
#include "tournament/classroom/assemble.hpp"
#include "tournament/classroom/class_list.hpp"
#include "tournament/classroom/status.hpp"
#include "tournament/commands/plan.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/run/build.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/store/aliases.hpp"
#include "tournament/store/dialogues.hpp"
#include "tournament/store/program_files.hpp"
#include "tournament/store/workplace.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;

constexpr const char* kIntakeRecord = ".intake.json";

/// Hashes, which are empty until a submission has been taken in.
struct Receipt {
  /// Of what was handed in. An archive's bytes may differ from one download to the next.
  std::string uploads{};
  /// Of its files once unpacked, where their places depend on the recipe.
  std::string files{};
  /// Of how they were built and are started.
  std::string recipe{};
  /// Of the folder as it was made, by which a later fix is known.
  std::string made{};

  [[nodiscard]] bool has_inputs_of(const Receipt& other) const {
    return files == other.files && recipe == other.recipe;
  }
};

/// One student's part of the work.
struct Delivery {
  std::string folder{};
  Receipt receipt{};
  bool is_unchanged = false;
  std::string command{};
  std::string problem{};
  std::vector<std::string> warnings{};
};

std::string hash_text(Hash hash) { return fmt::format("{:016x}", hash); }

Hash hash_of_uploads(const Submission& submission) {
  Hash sum = 0;  // in any order
  for (const Upload& each : submission.uploads) {
    const fs::file_status status = fs::symlink_status(each.path);
    if (fs::is_directory(status)) sum += hash_of(each.name, hash_of_folder(each.path));
    if (fs::is_regular_file(status)) sum += hash_of(each.name, hash_contents(each.path));
  }
  return sum;
}

/// A comma would end the `dir=` of a spec, and a table would guard a formula with an apostrophe.
std::string folder_for(const std::string& name) {
  std::string bare(trim(replaced(name, ",", "")));
  bare.erase(0, bare.find_first_not_of("=+-@ "));
  bare.erase(bare.find_last_not_of(". ") + 1);  // as Windows would
  return bare.empty() ? "student" : folder_name_of(bare);
}

/// Removed with all in it, unless it is told to stay.
class ScratchFolder {
 public:
  explicit ScratchFolder(fs::path where) : path_(std::move(where)) {}
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    if (!path_.empty()) remove_tree(path_, ignored);
  }

  void keep() { path_.clear(); }

 private:
  fs::path path_;
};

class Intake {
 public:
  Intake(const IntakePlan& plan, const Observer& observer)
      : plan_(plan), observer_(observer), workplace_(plan.out, kIntakeRecord, "intake") {
    remove_tree(scratch());
  }

  /// Reads all that may be refused.
  void read_inputs() {
    if (fs::exists(roster_file()))
      read_table(TextFile(roster_file()), {{"name"}}, [](const auto&, std::size_t) {}, &roster_);
    if (plan_.students) roster_ = merged(read_class_list(*plan_.students), roster_);
    std::vector<std::string> warnings;
    fs::path download = plan_.download;
    in_context([&] { return quote(plan_.download.string()); },
               [&] {
                 if (Allowance allowance(100'000, 2000); !fs::is_directory(download))
                   unpack(plan_.download, download = scratch() / "download", allowance, warnings);
                 submissions_ = submissions_in(download, plan_.recipe, warnings);
                 if (submissions_.empty())
                   throw InputError(
                       "it holds no submission; give what Canvas, Moodle or GitHub Classroom "
                       "downloads, or a folder with one for each student");
                 check_field_size(submissions_.size());
               });
    const std::size_t listed = roster_.rows.size();
    rows_ = enrol(submissions_, roster_, warnings);
    for (std::size_t row = listed; plan_.students && row < roster_.rows.size(); ++row)
      warnings.push_back(
          fmt::format("{} matches no one student of the class list, and gets a row of its own",
                      quote(roster_.get(row, "name"))));
    tell_warnings(warnings, observer_);
  }

  Document deliver_all() {
    std::vector<Delivery> earlier = claim_folders();
    std::vector<bool> settled;
    settled.reserve(rows_.size());
    for (const std::size_t row : rows_) settled.push_back(is_settled(row));
    std::vector<std::string> changes(roster_.rows.size(), "absent");
    std::size_t done = 0;
    Workers<Delivery>(rows_.size(), plan_.threads, [&](std::size_t index, Delivery& made) {
      made = deliver(index, earlier[index], settled[index]);
    }).read_all([&](const Delivery& made) {
      const Receipt& before = earlier[done].receipt;
      changes[rows_[done]] = made.receipt.has_inputs_of(before) ? "unchanged" : "changed";
      if (before.files.empty()) changes[rows_[done]] = "new";
      enter(done, made);
      observer_.progress(
          {.done = 0, .status = fmt::format("{} of {} submissions", ++done, rows_.size())});
    });
    complete_roster();
    replace_file(roster_file(), csv_text(roster_));
    workplace_.save();
    return report(changes);
  }

 private:
  [[nodiscard]] fs::path scratch() const { return plan_.out / ".intake.part"; }
  [[nodiscard]] fs::path roster_file() const { return plan_.out / "roster.csv"; }

  /// It has a command, or a problem in the user's own words, such as "withdrawn".
  [[nodiscard]] bool is_settled(std::size_t row) const {
    const std::string problem = roster_.get(row, "problem");
    return !roster_.get(row, "command").empty() ||
           (!problem.empty() && !problem.starts_with(kDidNotBuild) &&
            !problem.starts_with(kCannotStart));
  }

  /// Before any is written, so that a later `intake` knows them from the user's own.
  std::vector<Delivery> claim_folders() {
    Json& record = workplace_.record;
    std::set<std::string> taken = {"roster.csv"};
    for (const Json& each : record) taken.insert(lower(each.value("folder", "")));
    std::vector<Delivery> claimed;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      Json& entry = record[submissions_[index].id];
      const std::string wanted = folder_for(roster_.get(rows_[index], "name"));
      for (int number = 1; entry.is_null(); ++number) {
        const std::string name = number == 1 ? wanted : fmt::format("{}-{}", wanted, number);
        if (!name.ends_with(".log") && !fs::exists(plan_.out / name) &&
            taken.insert(lower(name)).second)
          entry = {{"folder", name}};
      }
      const std::string folder = entry.value("folder", "");
      if (folder.empty() || folder.starts_with('.') || fs::path(folder).has_parent_path())
        throw InputError(
            fmt::format("{} is damaged; give another --out", (plan_.out / kIntakeRecord).string()));
      claimed.push_back({.folder = folder,
                         .receipt = {.uploads = entry.value("uploads", ""),
                                     .files = entry.value("files", ""),
                                     .recipe = entry.value("recipe", ""),
                                     .made = entry.value("made", "")}});
    }
    workplace_.save();
    return claimed;
  }

  [[nodiscard]] Delivery deliver(std::size_t index, const Delivery& earlier,
                                 bool is_settled) const {
    const fs::path work = scratch() / std::to_string(index);
    const ScratchFolder removed(work);
    const fs::path folder = plan_.out / earlier.folder;
    Delivery made{.folder = earlier.folder};
    try {
      assemble(submissions_[index], plan_.recipe, work / "files", work, made.warnings);
    } catch (const InputError& error) {
      made.problem = fmt::format("{}: {}", kDidNotBuild, error.what());
      remove_tree(work / "files");
      fs::create_directory(work / "files");
    }
    const Receipt& before = earlier.receipt;
    // One that was refused may be too large to read.
    const Hash uploads = made.problem.empty() ? hash_of_uploads(submissions_[index]) : 0;
    made.receipt = {.uploads = hash_text(uploads),
                    .files = hash_text(hash_of_folder(work / "files")),
                    .recipe = recipe_,
                    .made = before.made};
    made.is_unchanged = made.receipt.has_inputs_of(before) && is_settled && fs::exists(folder);
    if (made.is_unchanged) return made;
    fs::remove(build_log_of(folder));
    const bool has_fix = !before.made.empty() && fs::exists(folder) &&
                         hash_text(hash_of_folder(folder)) != before.made;
    if (has_fix && (made.receipt.files == before.files || made.receipt.uploads == before.uploads)) {
      made.warnings.emplace_back(
          "its folder has been changed, and is built as it stands; delete it to begin afresh");
      made.problem.clear();
      prepare(folder, made);
      return made;
    }
    if (has_fix)
      made.warnings.emplace_back("a new submission replaces the folder that you changed");
    remove_tree(folder);
    move_path(work / "files", folder);
    if (made.problem.empty()) prepare(folder, made);
    made.receipt.made = hash_text(hash_of_folder(folder));
    return made;
  }

  void prepare(const fs::path& folder, Delivery& made) const {
    if (const auto build = plan_.recipe.build_for(folder)) {
      Limits limits = plan_.limits;
      // So that the sandbox shows no folder that holds other students' files.
      limits.program_files = {fs::absolute(plan_.out).string(),
                              fs::absolute(plan_.download).string()};
      if (const auto failure = build_in(folder, *build, plan_.build_time, limits)) {
        replace_file(build_log_of(folder), failure->log);
        made.problem = fmt::format("{}: {}", kDidNotBuild, failure->cause);
        return;
      }
    }
    made.command = plan_.recipe.command_for(folder).value_or("");
    if (!made.command.empty()) return;
    std::vector<std::string> sought;
    for (const fs::path& file : plan_.recipe.sought()) sought.push_back(file.generic_string());
    made.problem = fmt::format("{}: it has none of {}", kCannotStart, join(sought, ", "));
  }

  void enter(std::size_t index, const Delivery& made) {
    const std::size_t row = rows_[index];
    for (const std::string& warning : made.warnings)
      observer_.warning(fmt::format("{}: {}", roster_.get(row, "name"), warning));
    workplace_.record[submissions_[index].id].update({{"uploads", made.receipt.uploads},
                                                      {"files", made.receipt.files},
                                                      {"recipe", made.receipt.recipe},
                                                      {"made", made.receipt.made}});
    roster_.set(row, "late", submissions_[index].is_late ? "yes" : "");
    if (made.is_unchanged) return;
    roster_.set(row, "folder", made.folder);
    const bool is_spec = bare_command(made.command) != made.command;
    if (!plan_.adapter.empty() || roster_.find("adapter"))
      roster_.set(row, "adapter", is_spec ? "" : adapter_for_roster());
    roster_.set(row, "command", made.command);
    roster_.set(row, "problem", printable(made.problem));
  }

  /// A roster's paths are from its own folder.
  [[nodiscard]] std::string adapter_for_roster() const {
    if (!names_a_file(plan_.adapter)) return plan_.adapter;
    return fs::relative(plan_.adapter, plan_.out).generic_string();
  }

  void complete_roster() {
    std::set<std::string> taken;
    for (std::size_t row = 0; row < roster_.rows.size(); ++row)
      taken.insert(roster_.get(row, "alias"));
    for (std::size_t row = 0; row < roster_.rows.size(); ++row) {
      if (roster_.get(row, "alias").empty())
        roster_.set(row, "alias", *taken.insert(new_alias(taken)).first);
      if (roster_.get(row, "command").empty() && roster_.get(row, "problem").empty())
        roster_.set(row, "problem", std::string(kNotSubmitted));
    }
  }

  [[nodiscard]] Document report(const std::vector<std::string>& changes) const {
    Table table{.key = "students",
                .columns = {{"name", "student", Align::Left},
                            {"submission", "submission", Align::Left},
                            {"late"},
                            {"folder"},
                            {"command"},
                            {"problem"},
                            {"", "command or problem", Align::Left}}};
    Count ready = 0;
    for (std::size_t row = 0; row < roster_.rows.size(); ++row) {
      const auto cell = [&](const char* column) { return text_cell(roster_.get(row, column)); };
      const bool is_ready = !roster_.get(row, "command").empty();
      const bool is_late = !roster_.get(row, "late").empty();
      ready += Count{is_ready};
      table.rows.push_back(
          {cell("name"),
           {.text = changes[row] + (is_late ? ", late" : ""), .datum = changes[row]},
           {.datum = is_late},
           cell("folder"),
           cell("command"),
           cell("problem"),
           cell(is_ready ? "command" : "problem")});
    }
    Document document{.fields = {{"roster", roster_file().string()}}};
    document.add(std::move(table));
    document.say(fmt::format("{} of {} can be tried: roundrobin doctor --roster {}", ready,
                             counted(roster_.rows.size(), "student"),
                             shell_quoted(roster_file().string())));
    return document;
  }

  const IntakePlan& plan_;
  const Observer& observer_;
  std::string recipe_ = hash_text(hash_of(plan_.adapter, plan_.recipe.hash()));
  Workplace workplace_;
  ScratchFolder scratch_{scratch()};
  WholeTable roster_{.columns = {"name"}};
  std::vector<Submission> submissions_;
  /// By submission.
  std::vector<std::size_t> rows_;
};

void check_plan(const IntakePlan& plan) {
  if (!fs::exists(plan.download))
    throw InputError(fmt::format("there is no file or folder {}; check its name",
                                 quote(plan.download.string())));
  if (contains(plan.download, plan.out))
    throw InputError("--out would lie among the submissions; give a folder beside them");
  if (!plan.adapter.empty()) std::ignore = Adapter(plan.adapter);
  if (plan.limits.sandbox) check_sandbox(plan.limits);
}

}  // namespace

Results intake(const IntakePlan& plan, const Observer& observer) {
  check_plan(plan);
  ScratchFolder if_refused(fs::exists(fs::symlink_status(plan.out)) ? "" : plan.out);
  Intake work(plan, observer);
  work.read_inputs();
  if_refused.keep();
  Results results = results_of(work.deliver_all());
  observer.results(results);
  return results;
}

}  // namespace roundrobin
