#include "engine/platform/child.hpp"

#include <fmt/format.h>

#include "engine/platform/windows/pipes.hpp"
#include "engine/platform/windows/scratch.hpp"
#include "engine/platform/windows/start.hpp"

namespace roundrobin {
namespace {

namespace fs = std::filesystem;
using std::chrono::steady_clock;

constexpr std::chrono::milliseconds kMemoryCheckInterval{20};

Ending ending_of(DWORD status) {
  constexpr DWORD kFirstFault = 0xC0000000;
  constexpr DWORD kLastFault = 0xC000FFFF;
  constexpr DWORD kNoLibrary = 0xC0000135;
  if (status == STATUS_CONTROL_C_EXIT) return {Blame::Signal, "it was stopped from the console"};
  if (status == STATUS_ACCESS_VIOLATION || status == STATUS_STACK_OVERFLOW)
    return {Blame::Program, "it crashed with a segmentation fault"};
  if (status == kNoLibrary) return {Blame::Program, "a DLL that it needs is not found"};
  if (status >= kFirstFault && status <= kLastFault)
    return {Blame::Program, fmt::format("it crashed with code 0x{:X}", status)};
  return {Blame::Program, fmt::format("it exited with status {}", static_cast<int>(status))};
}

Ending failure_to_start(std::error_code error) {
  const bool is_machines = error == std::errc::not_enough_memory ||
                           error.value() == ERROR_COMMITMENT_LIMIT ||
                           error.value() == ERROR_NO_SYSTEM_RESOURCES;
  return {is_machines ? Blame::Machine : Blame::Program,
          "Windows cannot run it (" + cause_of(error) + ')'};
}

}  // namespace

struct Child::Parts {
  Parts(const fs::path& folder, std::uint64_t limit) : scratch(folder), memory(limit) {}

  /// A program runs only while someone waits for it, so that is when it is watched.
  void look() {
    if (ending) return;
    if (DWORD status = 0; WaitForSingleObject(program.get(), 0) == WAIT_OBJECT_0 &&
                          GetExitCodeProcess(program.get(), &status) != FALSE) {
      ending = ending_of(status);
    } else if (memory > 0 && steady_clock::now() - weighed >= kMemoryCheckInterval) {
      weighed = steady_clock::now();
      if (job.memory() > memory) ending = Ending::over_memory(memory);
    }
    if (ending) job.end_all();  // which closes the pipes that its children held
  }

  Scratch scratch;
  std::array<Handle, 3> its_ends;
  Port port;
  PipeWriter input{port, its_ends[0]};
  PipeReader output{port, its_ends[1]};
  PipeReader errors{port, its_ends[2]};
  /// After the scratch folder, which cannot be removed while a process is in it.
  Job job;
  Handle program;
  std::uint64_t memory;
  steady_clock::time_point weighed;
  std::optional<Ending> ending;
};

Child::Child(const Launch& launch, std::uint64_t memory)
    : scratch_(new_scratch_name()), parts_(std::make_unique<Parts>(scratch_, memory)) {
  const std::array<Handle, 3> ends = std::move(parts_->its_ends);
  parts_->program = start_in_job(launch, parts_->scratch.fill(launch), parts_->job,
                                 {ends[0].get(), ends[1].get(), ends[2].get()});
  if (!parts_->program.is_open()) parts_->ending = failure_to_start(last_error());
}

Child::~Child() = default;

ProcessTree& Child::tree() { return parts_->job; }

std::size_t Child::write(std::string_view text) { return parts_->input.write(text); }

bool Child::has_unread_input() const { return parts_->input.has_unread(); }

void Child::close_input() { parts_->input.close(); }

bool Child::read_output(std::string& text) { return parts_->output.read(text); }

bool Child::read_errors(std::string& text) { return parts_->errors.read(text); }

bool Child::is_output_open() const { return parts_->output.is_open(); }

Child::Pipes Child::wait(Pipes wanted, Seconds patience) {
  const auto ready = [&] {
    return Pipes{.input = wanted.input && parts_->input.is_ready(),
                 .output = wanted.output && parts_->output.is_ready(),
                 .errors = wanted.errors && parts_->errors.is_ready()};
  };
  const Pipes already = ready();
  if (!already.input && !already.output && !already.errors)
    parts_->port.collect(static_cast<DWORD>(milliseconds_in(patience)));
  parts_->look();
  return ready();
}

std::optional<Ending> Child::wait_for_end(Seconds patience) {
  if (!parts_->ending)
    WaitForSingleObject(parts_->program.get(), static_cast<DWORD>(milliseconds_in(patience)));
  parts_->look();
  return parts_->ending;
}

}  // namespace roundrobin
