#pragma once

// Othello's minimax and alpha-beta work on several boards at once, in the lanes of vector
// registers. They are twins of those in strategies/textbook, which are the ones to read: a test
// holds them to the same moves, values and boards.

#include "engine/othello/othello.hpp"
#include "strategies/othello/evaluation.hpp"
#include "strategies/textbook/declarations.hpp"

namespace roundrobin::othello {

using textbook::Depth;
using textbook::kBelowAll;
using textbook::Order;
using textbook::Ties;

/// How a search treats passes and the horizon; docs/othello.md has the two definitions.
enum class Convention : std::uint8_t { Course, Paip };

enum class EvaluationKind : std::uint8_t { Weighted, Discs, Modified, Mobility, Registered };

struct SearchOptions {
  Depth depth;
  EvaluationKind evaluation;
  textbook::Evaluate<Position> registered;
  Ties ties;
  Convention convention;
};

/// The one that the options name, for the textbook's searches.
template <CodePath Path>
textbook::Evaluate<Position> evaluation_on(const SearchOptions& options);
extern template textbook::Evaluate<Position> evaluation_on<CodePath::Scalar>(const SearchOptions&);
extern template textbook::Evaluate<Position> evaluation_on<CodePath::Avx2>(const SearchOptions&);
extern template textbook::Evaluate<Position> evaluation_on<CodePath::Avx512>(const SearchOptions&);

template <CodePath Path>
Player<Othello> minimax_on(const SearchOptions& options);
extern template Player<Othello> minimax_on<CodePath::Scalar>(const SearchOptions&);
extern template Player<Othello> minimax_on<CodePath::Avx2>(const SearchOptions&);
extern template Player<Othello> minimax_on<CodePath::Avx512>(const SearchOptions&);

template <CodePath Path>
Player<Othello> alphabeta_on(const SearchOptions& options, Order order);
extern template Player<Othello> alphabeta_on<CodePath::Scalar>(const SearchOptions&, Order);
extern template Player<Othello> alphabeta_on<CodePath::Avx2>(const SearchOptions&, Order);
extern template Player<Othello> alphabeta_on<CodePath::Avx512>(const SearchOptions&, Order);

}  // namespace roundrobin::othello
