#pragma once

#include <span>

#include "engine/othello/variants/variant.hpp"
#include "strategies/othello/evaluation.hpp"

namespace roundrobin::othello {

/// The classic weight of a variant's square, by its distance from the two nearest edges.
Score classic_weight(std::size_t bit, int size);

/// Own squares' weights less the opponent's. `weight` is given the number of a square's bit.
template <SquareSet Bits, std::invocable<std::size_t> Weight>
Score weighted_lead(const Bits& own, const Bits& other, const Weight& weight) {
  Score sum = 0;
  for_each_bit(own, [&](std::size_t bit) { sum += weight(bit); });
  for_each_bit(other, [&](std::size_t bit) { sum -= weight(bit); });
  return sum;
}

/// Registers an evaluation for the standard game and its variants alike. `make` takes the options,
/// and returns a function of a Grid, the discs of the side to move, and the other's.
template <std::invocable<const Options&> Maker>
void register_on_any_board(const std::string& name, const std::vector<Option>& options,
                           Maker make) {
  textbook::Evaluations<Position>::offer(name, options, [=](const Options& given) {
    return [evaluate = make(given), grid = Grid<Bitboard>(8)](const Position& position) {
      return evaluate(grid, position.own, position.other);
    };
  });
  textbook::Evaluations<Variant>::add(name, options, [=](const Options& given) {
    return [evaluate = make(given)](const Variant& board) {
      return evaluate(board.grid(), board.own(), board.other());
    };
  });
}

/// Real weights as whole numbers, so that every processor adds them up alike. They are multiplied
/// by the least power of ten that makes them whole, or else by the greatest that keeps a sum below
/// a win. `most` is the largest sum that the real weights can give.
std::vector<Score> whole_weights(std::span<const double> weights, double most);
/// Of the first weight that this rounds away, if any.
std::vector<std::string> rounding_warnings(std::span<const double> weights, double most);

/// The same for a player's options, if they hold the weights of `mix`.
std::vector<std::string> mix_warnings(const Options& player);

}  // namespace roundrobin::othello
