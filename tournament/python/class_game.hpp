#pragma once

// A game that a Python class defines. Nothing here needs the lock held, unless it takes or gives a
// Python object. A fault of the class throws RunFailure.

#include <span>

#include "engine/core/board_game.hpp"
#include "engine/core/position_key.hpp"
#include "strategies/core/python_spec.hpp"
#include "tournament/python/interpreter.hpp"

namespace roundrobin::python {

/// An instance of the class. It is Searchable.
class ClassState {
 public:
  using Move = std::string;
  static constexpr std::string_view kName = kPython;
  static constexpr std::string_view kHelp = "a class in a Python file: give --game FILE.py";

  static std::vector<Option> rules();
  explicit ClassState(const Options& rules);

  /// They last as long as any copy of this state.
  [[nodiscard]] std::span<const Move> moves() const { return known_->moves; }
  [[nodiscard]] Seat to_move() const { return known_->to_move; }
  [[nodiscard]] ClassState after(const Move& move) const;
  [[nodiscard]] TwoScores scores() const;
  [[nodiscard]] Score evaluate() const;
  [[nodiscard]] PositionKey key() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string draw() const;

  [[nodiscard]] nb::handle object() const { return known_->object.get(); }

  /// Does work that must leave the instance as it was, and returns any attribute that it changed.
  std::optional<std::string> changed_by(const std::function<void()>& work) const;
  /// The same, for work of the class's own.
  void guard(const std::function<void()>& work) const;

 private:
  struct Known {
    Held object;
    std::vector<Move> moves{};
    Seat to_move = 0;
    /// Since the start.
    int plies = 0;
    /// A hash of the moves that led here.
    PositionKey path = 0;
  };

  ClassState(nb::object object, int plies, PositionKey path);

  std::shared_ptr<const Known> known_;
};

struct ClassGame : BoardGame<ClassState> {
  /// So that its folders open without the class.
  static constexpr bool kStoresPictures = true;

  using BoardGame::BoardGame;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the referee is a template
  void play(const Move& move, std::string& transcript);
};

/// With all its searches.
void register_class_game();

}  // namespace roundrobin::python
