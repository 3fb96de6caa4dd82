#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/othello/othello.hpp"
#include "strategies/core/strategy.hpp"

namespace roundrobin::othello {

/// The words of a command in lower case, and then empty ones, so that it may look at its arguments
/// freely.
std::vector<std::string> command_words(std::string_view line);

/// A game as a graphical program tells it. Some write their passes, and some leave them out.
class ServedGame {
 public:
  ServedGame() = default;
  ServedGame(Opening play, Side next);

  /// These two throw InputError.
  void play(Side side, std::string_view move);
  void pass(Side side);

  /// The side to move must have a move. Without a clock, the player takes as long as it likes.
  [[nodiscard]] Decision<Othello> ask(const Player<Othello>& player, Random random,
                                      std::optional<Limits::Clock> clock = {}) const;

  /// Whose turn it is if passes are written.
  [[nodiscard]] Side next() const { return next_; }
  [[nodiscard]] bool can_move(Side side) const {
    return !board_.is_over() && board_.view().side == side;
  }
  /// It passes by itself.
  [[nodiscard]] const Othello& board() const { return board_; }

 private:
  Opening play_;
  Othello board_;
  Side next_ = Side::Black;
};

}  // namespace roundrobin::othello
