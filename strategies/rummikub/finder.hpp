#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "strategies/rummikub/repair.hpp"

namespace roundrobin::rummikub {

enum class Method : std::uint8_t { Exact, Bfs, AStar };

/// Finds the plays of one turn for a style, and keeps count of the work.
class Finder {
 public:
  Finder(const View& view, Method method, Boards budget)
      : view_(view), method_(method), budget_(budget) {}

  /// Plays from some of the player's tiles. The exact method finds one only, the largest.
  std::vector<Play> plays(const Tiles& rack);

  /// The first found of those that place most.
  std::optional<Play> largest(const Tiles& rack);

  /// A play from the same tiles that can spare none of them. It keeps jokers first.
  Play trimmed(Play play);

  /// The most of these tiles that form sets by themselves.
  Tiles whole_sets(const Tiles& rack);

  /// For a style that must not miss a play.
  void become_exact() { method_ = Method::Exact; }

  [[nodiscard]] bool is_exact() const { return method_ == Method::Exact; }
  [[nodiscard]] Boards expansions() const { return expansions_; }
  [[nodiscard]] std::uint64_t plays_found() const { return plays_found_; }

 private:
  const View& view_;
  Method method_;
  Boards budget_;
  Boards expansions_ = 0;
  std::uint64_t plays_found_ = 0;
};

}  // namespace roundrobin::rummikub
