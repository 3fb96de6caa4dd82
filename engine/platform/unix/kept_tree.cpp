#include "engine/platform/unix/kept_tree.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string>

#include "engine/platform/unix/process_table.hpp"

namespace roundrobin {
namespace {

constexpr std::chrono::milliseconds kListsLast{5};
/// Even a list that looks right may lack a process that was only half made.
constexpr std::chrono::milliseconds kListsLastAtMost{50};

}  // namespace

void KeptTree::stop_all() {
  signal(SIGSTOP);
  if (Clock::now() - checked_ < lifetime_) return;
  // Only what is stopped can be listed without its changing meanwhile.
  refresh();
  signal(SIGSTOP);
  checked_ = refreshed_;
}

void KeptTree::continue_all() { signal(SIGCONT); }

bool KeptTree::wants_to_run() {
  refresh_if_old();
  // With none yet, its keeper is still starting it.
  return members_.empty() || std::ranges::any_of(members_, is_runnable, &Member::process);
}

bool KeptTree::writes_below(std::string_view folder) {
  refresh_if_old();
  const std::string part = '/' + std::string(folder) + '/';
  return std::ranges::any_of(
      members_, [&](const Member& member) { return is_writing_to(member.process, part); });
}

std::chrono::nanoseconds KeptTree::cpu_time() {
  refresh_if_old();
  std::chrono::nanoseconds sum = ended_;
  for (const Member& member : members_) sum += cpu_time_of(member.process);
  return sum;
}

void KeptTree::refresh_if_old() {
  if (groups_.empty() || Clock::now() - refreshed_ > lifetime_) refresh();
}

void KeptTree::refresh() {
  refreshed_ = Clock::now();
  const pid_t before = std::exchange(newest_, newest_process());
  const auto has_stayed = [](const Member& each) { return getpgid(each.process) == each.group; };
  if (newest_ != 0 && newest_ == before && refreshed_ - listed_ < kListsLastAtMost &&
      !groups_.empty() && std::ranges::all_of(members_, has_stayed))
    return;

  listed_ = refreshed_;
  members_.clear();
  groups_.clear();
  const std::vector<pid_t> processes = descendants_of(keeper_);
  ended_ = cpu_time_of_ended_children(keeper_);
  for (const pid_t process : processes) {
    ended_ += cpu_time_of_ended_children(process);
    const pid_t group = members_.emplace_back(Member{process, getpgid(process)}).group;
    if (group > 1 && group != keeper_ && std::ranges::count(groups_, group) == 0)
      groups_.push_back(group);
  }
  // Where the whole machine's processes must be listed, that could otherwise be most of the work.
  lifetime_ =
      std::clamp<Clock::duration>(10 * (Clock::now() - listed_), kListsLast, kListsLastAtMost);
}

void KeptTree::signal(int number) const {
  for (const pid_t group : groups_) kill(-group, number);
  // One that leads no group may have begun one since it was listed.
  for (const Member& member : members_) {
    if (std::ranges::count(groups_, member.process) == 0) kill(member.process, number);
  }
}

}  // namespace roundrobin
