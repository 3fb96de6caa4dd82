#include "tournament/python/evaluator.hpp"

#include "strategies/core/python_spec.hpp"

namespace roundrobin::python {

Evaluator::Evaluator(const Options& searcher) {
  if (searcher.text("eval") == kPython) function_.emplace(searcher, Purpose::Evaluation);
}

Boards Evaluator::search(Turn& turn, const std::function<void()>& work) {
  // Nothing is drawn from the player's stream, so its random ties are a built-in evaluation's.
  const Random stream = turn.random;
  const Seed seed = stream.fork(searches_++).next();
  const auto attempt = [&] {
    searching = this;
    turn_ = &turn;
    boards_ = 0;
    turn.random = stream;
    Function::decide(turn, seed, work);
  };
  try {
    attempt();
  } catch (const NeedsRealScale&) {
    scale_ = Scale::Real;
    attempt();
  }
  return boards_;
}

Score Evaluator::guess(nb::handle board) {
  if (!function_) throw std::logic_error("this search has no Python evaluation");
  const Boards before = boards_made;
  const Score score = score_of((*function_)(board, *turn_), scale_);
  boards_ += boards_made - before;
  return score;
}

}  // namespace roundrobin::python
