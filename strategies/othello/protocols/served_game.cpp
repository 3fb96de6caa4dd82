#include "strategies/othello/protocols/served_game.hpp"

#include <sstream>
#include <utility>

#include "engine/core/text.hpp"

namespace roundrobin::othello {

std::vector<std::string> command_words(std::string_view line) {
  std::vector<std::string> words;
  std::istringstream stream(lower(line));
  for (std::string word; stream >> word;) words.push_back(word);
  words.resize(words.size() + 5);
  return words;
}

ServedGame::ServedGame(Opening play, Side next)
    : play_(std::move(play)), board_(Othello::after(play_)), next_(next) {}

void ServedGame::play(Side side, std::string_view move) {
  const Square square = Othello::parse_move(board_.view(), move);
  if (!can_move(side)) throw IllegalMove(quote(move) + " is played out of turn");
  board_.play(square, play_.moves);
  next_ = opposite(side);
}

void ServedGame::pass(Side side) {
  if (can_move(side)) throw IllegalMove("a side that has a move cannot pass");
  next_ = opposite(side);
}

Decision<Othello> ServedGame::ask(const Player<Othello>& player, Random random,
                                  std::optional<Limits::Clock> clock) const {
  const Limits limits{.clock = clock};
  Turn turn{.random = random, .start = play_.start, .moves = play_.moves, .limits = &limits};
  // A copy, which has spent none of the clock.
  return Player<Othello>(player).choose(board_.view(), turn);
}

}  // namespace roundrobin::othello
