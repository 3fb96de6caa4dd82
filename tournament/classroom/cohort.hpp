#pragma once

#include <atomic>

#include "engine/core/workers.hpp"
#include "tournament/roundrobin.hpp"
#include "tournament/settings/roster.hpp"

namespace roundrobin {

/// Why a student has no games.
struct Obstacle {
  /// One of status.hpp's.
  std::string_view status;
  std::string cause;
};

/// A class whose students are tried one by one, all on the same terms.
class Cohort {
 public:
  /// Every student plays under this name. A name seeds a player's chance, and must not change a
  /// mark.
  static constexpr const char* kStudent = "student";

  /// `others` are the programs that they will meet. Tells the observer of any warnings. Throws
  /// InputError.
  Cohort(Config terms, std::vector<RosterRow> students, const std::vector<Spec>& others,
         const std::filesystem::path& out, const Observer& observer);

  [[nodiscard]] const std::vector<RosterRow>& students() const { return students_; }
  [[nodiscard]] const Config& terms() const { return terms_; }

  /// The terms, with this student as the only player.
  [[nodiscard]] Config alone(const RosterRow& student) const;
  /// Tries to start the student's program.
  [[nodiscard]] std::optional<Obstacle> obstacle_to(const RosterRow& student) const;

  /// What `work` makes of each student, several at a time. Throws Stopped, and what `work` throws.
  template <std::invocable<const RosterRow&> Work>
  [[nodiscard]] auto for_each(const Observer& observer, Work work) const {
    using Result = std::invoke_result_t<Work, const RosterRow&>;
    std::vector<Result> results;
    std::atomic<std::size_t> done = 0;
    Workers<Result> workers(students_.size(), at_once_, [&](std::size_t index, Result& result) {
      result = work(students_[index]);
      ++done;
    });
    while (!workers.finished()) {
      observer.progress(progress_after(done));
      throw_if_stopped();
      workers.read_some([&](const Result& result) {
        results.push_back(result);
        return true;
      });
    }
    return results;
  }

 private:
  [[nodiscard]] Progress progress_after(std::size_t done) const;

  Config terms_;
  std::vector<RosterRow> students_;
  unsigned at_once_;
};

/// A roster's students. Adds to the configuration's warnings. Throws InputError.
Roster read_class(const std::filesystem::path& path, Config& config);

}  // namespace roundrobin
