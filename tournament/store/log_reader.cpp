#include "tournament/store/log_reader.hpp"

#include <fmt/format.h>

#include "tournament/store/replay.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;
constexpr std::size_t kBlock = std::size_t{1} << 15;

}  // namespace

LogReader::LogReader(const Folder& folder, const Manifest& manifest, Schedule& schedule,
                     Scrutiny scrutiny)
    : name_(folder.log().string()),
      manifest_(manifest),
      schedule_(schedule),
      scrutiny_(scrutiny),
      reader_(manifest),
      file_(folder.log(), std::ios::binary) {
  if (!file_) throw InputError(fmt::format("cannot read {}; give a whole result folder", name_));
}

bool LogReader::next(Record& record) {
  throw_if_stopped();
  if (!next_line()) return false;
  ++games_;
  bytes_ += line_.size() + 1;
  if (is_overlong_) refuse("it is longer than 1 MB");
  try {
    reader_.read(line_, record);
    check(record);
    schedule_.add_result(record);
  } catch (const InputError& error) {
    refuse(error.what());
  }
  return true;
}

bool LogReader::next_line() {
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string_view::npos) {
    // A power cut can leave any amount of rubbish at the end, which is only a torn line.
    is_overlong_ |= unread_.size() > kLongestLine;
    const std::size_t kept = is_overlong_ ? 0 : unread_.size();
    buffer_.erase(0, buffer_.size() - kept).resize(kept + kBlock);
    file_.read(&buffer_[kept], kBlock);
    if (file_.bad()) throw InputError(fmt::format("cannot read {}; check the disk", name_));
    buffer_.resize(kept + static_cast<std::size_t>(file_.gcount()));
    unread_ = buffer_;
    if (file_.gcount() == 0) return false;
  }
  line_ = unread_.substr(0, end);
  unread_.remove_prefix(end + 1);
  return true;
}

void LogReader::check(Record& record) {
  if (games_ > schedule_.games())
    throw InputError(fmt::format("the manifest has only {} games", schedule_.games()));
  const Fixture& fixture = record.fixture;
  const GameId id = schedule_.id_at(games_ - 1);
  if (fixture.id != id)
    throw InputError(fmt::format("it holds game {} where game {} belongs", fixture.id, id));
  if (!schedule_.allows(fixture))
    throw InputError("its players or its opening are not those of the manifest");
  if (scrutiny_ == Scrutiny::Form) return;
  in_context([&] { return fmt::format("game {}", id); },
             [&] { check_replay(manifest_, schedule_.opening_of(record), record, replayed_); });
}

void LogReader::refuse(std::string_view cause) const {
  throw DamagedLog(fmt::format("{}, line {}: {}", name_, games_, cause));
}

}  // namespace roundrobin
