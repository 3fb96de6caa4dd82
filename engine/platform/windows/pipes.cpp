#include "engine/platform/windows/pipes.hpp"

#include <algorithm>

#include "engine/platform/machine.hpp"
#include "engine/platform/windows/job.hpp"

namespace roundrobin {
namespace {

/// As much as a pipe holds on Linux.
constexpr DWORD kPipeSize = 1 << 16;
constexpr std::size_t kReadSize = 16384;

}  // namespace

Port::Port() : port_(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, MAXDWORD)) {
  check_start(port_.is_open());
}

Handle Port::make_pipe(DWORD direction, Handle& its_end) const {
  const bool is_inbound = direction == PIPE_ACCESS_INBOUND;
  const std::wstring name = LR"(\\.\pipe\roundrobin-)" + std::to_wstring(secret_seed());
  Handle ours(CreateNamedPipeW(
      name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_REJECT_REMOTE_CLIENTS, 1, 0, is_inbound ? kPipeSize : 0, 0, nullptr));
  check_start(ours.is_open() && CreateIoCompletionPort(ours.get(), port_.get(), 0, 0) != nullptr);
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const DWORD access =
      is_inbound ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  its_end = Handle(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  check_start(its_end.is_open());
  return ours;
}

void Port::collect(DWORD milliseconds) const {
  while (true) {
    DWORD moved = 0;
    ULONG_PTR key = 0;
    OVERLAPPED* ended = nullptr;
    const BOOL has_succeeded = GetQueuedCompletionStatus(port_.get(), &moved, &key, &ended,
                                                         std::exchange(milliseconds, 0));
    if (ended == nullptr) return;
    Transfer& transfer = *static_cast<Transfer*>(ended);
    transfer.moved_ = moved;
    transfer.state_ = has_succeeded != FALSE ? Transfer::State::Done : Transfer::State::CutOff;
  }
}

Transfer::~Transfer() {
  if (state_ == State::UnderWay) CancelIoEx(pipe_, this);
  while (state_ == State::UnderWay)
    port_.collect(INFINITE);  // until then, Windows may write to this
}

void Transfer::begin_read() { note_start(ReadFile(pipe_, buffer_.data(), size(), nullptr, this)); }

void Transfer::begin_write() {
  note_start(WriteFile(pipe_, buffer_.data(), size(), nullptr, this));
}

// The port is told even of one that is done at once.
void Transfer::note_start(BOOL is_done_at_once) {
  state_ = is_done_at_once != FALSE || GetLastError() == ERROR_IO_PENDING ? State::UnderWay
                                                                          : State::CutOff;
}

PipeReader::PipeReader(const Port& port, Handle& its_end)
    : port_(port),
      pipe_(port.make_pipe(PIPE_ACCESS_INBOUND, its_end)),
      next_(port, pipe_.get(), std::string(kReadSize, '\0')) {
  next_.begin_read();
}

bool PipeReader::read(std::string& text) {
  const std::size_t before = text.size();
  for (port_.collect(); is_ready() && text.size() - before < kReadSize; port_.collect()) {
    if (next_.state() == Transfer::State::CutOff) {
      // As on Linux, the end is told apart from the last words, so that they are read first.
      is_open_ = text.size() > before;
      break;
    }
    text += next_.bytes_moved();
    next_.begin_read();
  }
  return text.size() > before;
}

PipeWriter::PipeWriter(const Port& port, Handle& its_end)
    : port_(port), pipe_(port.make_pipe(PIPE_ACCESS_OUTBOUND, its_end)) {}

std::size_t PipeWriter::write(std::string_view text) {
  forget_what_is_read();
  std::size_t room = kPipeSize;
  for (const Transfer& transfer : unread_) room -= transfer.size();
  text = text.substr(0, room);
  if (!text.empty()) unread_.emplace_back(port_, pipe_.get(), std::string(text)).begin_write();
  return text.size();
}

bool PipeWriter::has_unread() {
  forget_what_is_read();
  return is_cut_off_ || !unread_.empty();
}

void PipeWriter::close() {
  unread_.clear();
  pipe_ = Handle();
}

void PipeWriter::forget_what_is_read() {
  for (port_.collect(); !unread_.empty() && is_ready(); unread_.pop_front()) {
    if (unread_.front().state() == Transfer::State::CutOff) is_cut_off_ = true;
  }
}

}  // namespace roundrobin
