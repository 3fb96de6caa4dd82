#pragma once

#include <map>
#include <vector>

#include "engine/platform/process_tree.hpp"
#include "engine/platform/windows/win32.hpp"

namespace roundrobin {

/// A job object. No process can leave it, and Windows ends them all when this process dies.
class Job final : public ProcessTree {
 public:
  /// Throws RunFailure.
  Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() override { end_all(); }

  [[nodiscard]] HANDLE handle() const { return job_.get(); }

  bool wants_to_run() override;
  /// `is_as_copied` sees such files here.
  bool writes_below(std::string_view /*folder*/) override { return false; }
  std::chrono::nanoseconds cpu_time() override;
  /// In bytes, of what is resident.
  [[nodiscard]] std::uint64_t memory() const;
  /// Returns once they have gone.
  void end_all();

 private:
  void stop_all() override;
  void continue_all() override;
  [[nodiscard]] std::vector<DWORD> members() const;

  Handle job_;
  std::map<DWORD, Handle> stopped_;
};

/// Throws RunFailure with the last error, unless it succeeded.
void check_start(bool succeeded);

}  // namespace roundrobin
