#pragma once

// Values as bytes, between two copies of one process.

#include <cstring>
#include <tuple>

#include "tournament/referee/game_type.hpp"

namespace roundrobin::python {

// Each lists every member, so a new one cannot be left out without an error.

inline auto members_of(Opening& opening) {
  auto& [start, moves] = opening;
  return std::tie(start, moves);
}

inline auto members_of(ForfeitDetails& details) {
  auto& [reply, log, is_disqualified, doubt] = details;
  return std::tie(reply, log, is_disqualified, doubt);
}

inline auto members_of(Forfeit& forfeit) {
  auto& [seat, ply, end, cause, position, details, is_unplayed] = forfeit;
  return std::tie(seat, ply, end, cause, position, details, is_unplayed);
}

inline auto members_of(Record& record) {
  auto& [fixture, start, opening_plies, moves, last, score, places, boards, turns, forfeits,
         resignations, retried, notes, movers, pictures, dialogues] = record;
  return std::tie(fixture, start, opening_plies, moves, last, score, places, boards, turns,
                  forfeits, resignations, retried, notes, movers, pictures, dialogues);
}

inline auto members_of(Audit::Difference& difference) {
  auto& [ply, position, stored, today] = difference;
  return std::tie(ply, position, stored, today);
}

inline auto members_of(Audit& audit) {
  auto& [first_difference, boards, answers, forfeit, retried, notes, dialogue, last_answer] = audit;
  return std::tie(first_difference, boards, answers, forfeit, retried, notes, dialogue,
                  last_answer);
}

/// Writing and reading take the same walk through a value, so they cannot disagree.
class Message {
 public:
  template <std::copyable... Values>
  static std::string of(Values... values) {
    Message message;
    (message.walk(values), ...);
    return std::move(message.bytes_);
  }

  explicit Message(std::string bytes) : bytes_(std::move(bytes)), is_read_(true) {}

  template <std::default_initializable Value>
  Value take() {
    Value value{};
    walk(value);
    return value;
  }

 private:
  Message() = default;

  void copy(void* place, std::size_t size) {
    if (is_read_) {
      read_ += bytes_.copy(static_cast<char*>(place), size, read_);
    } else {
      bytes_.append(static_cast<const char*>(place), size);
    }
  }

  template <std::copyable Value>
  void walk(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      copy(&value, sizeof value);
    } else if constexpr (requires { members_of(value); }) {
      std::apply([&](auto&... members) { (walk(members), ...); }, members_of(value));
    } else if constexpr (requires { value.has_value(); }) {
      bool is_there = value.has_value();
      walk(is_there);
      if (is_there) walk(value ? *value : value.emplace());
    } else {
      std::size_t size = value.size();
      walk(size);
      if constexpr (requires { value.resize(size); }) value.resize(size);
      for (auto& item : value) walk(item);
    }
  }

  std::string bytes_;
  bool is_read_ = false;
  std::size_t read_ = 0;
};

}  // namespace roundrobin::python
