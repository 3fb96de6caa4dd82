#pragma once

// Our ends of a program's standard streams. Windows cannot ask whether a pipe is ready, so a read
// or a write is begun, and a completion port says when it is done. An event would not do, since
// Windows then calls off what a thread began when that thread ends.

#include <list>
#include <string>

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {

class Port {
 public:
  /// Throws RunFailure.
  Port();

  /// Our end of a new pipe. The program's is an ordinary one, which it inherits. Throws RunFailure.
  Handle make_pipe(DWORD direction, Handle& its_end) const;
  /// Marks the transfers that are done, after waiting at most that long for the first.
  void collect(DWORD milliseconds = 0) const;

 private:
  Handle port_;
};

/// A read or a write that may be under way. It is called off with this object.
class Transfer : private OVERLAPPED {
 public:
  enum class State : std::uint8_t { UnderWay, Done, CutOff };

  Transfer(const Port& port, HANDLE pipe, std::string buffer)
      : OVERLAPPED{}, port_(port), pipe_(pipe), buffer_(std::move(buffer)) {}
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer();

  void begin_read();
  void begin_write();
  [[nodiscard]] State state() const { return state_; }
  /// Once it is done.
  [[nodiscard]] std::string_view bytes_moved() const { return {buffer_.data(), moved_}; }
  [[nodiscard]] DWORD size() const { return static_cast<DWORD>(buffer_.size()); }

 private:
  friend Port;

  void note_start(BOOL is_done_at_once);

  const Port& port_;
  HANDLE pipe_;
  std::string buffer_;
  State state_ = State::Done;
  DWORD moved_ = 0;
};

/// From the program.
class PipeReader {
 public:
  /// Gives the program's end too. Throws RunFailure.
  PipeReader(const Port& port, Handle& its_end);

  /// Appends what has come. False if nothing has.
  bool read(std::string& text);
  [[nodiscard]] bool is_open() const { return is_open_; }
  /// Whether `read` has something to tell, which may be that the pipe has ended.
  [[nodiscard]] bool is_ready() const {
    return is_open_ && next_.state() != Transfer::State::UnderWay;
  }

 private:
  const Port& port_;
  Handle pipe_;
  Transfer next_;
  bool is_open_ = true;
};

/// To the program. The pipe has no buffer, so a write is done only when it has all been read.
class PipeWriter {
 public:
  /// Gives the program's end too. Throws RunFailure.
  PipeWriter(const Port& port, Handle& its_end);

  /// Returns how much of the text it has taken.
  std::size_t write(std::string_view text);
  [[nodiscard]] bool has_unread();
  /// Whether `write` would take more than it last did.
  [[nodiscard]] bool is_ready() const {
    return unread_.empty() || unread_.front().state() != Transfer::State::UnderWay;
  }
  void close();

 private:
  void forget_what_is_read();

  const Port& port_;
  Handle pipe_;
  std::list<Transfer> unread_;
  /// Whether the program closed its end with something still to read.
  bool is_cut_off_ = false;
};

}  // namespace roundrobin
