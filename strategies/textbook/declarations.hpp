#pragma once

// The names and options that the searches have in every game.

#include "strategies/core/solution.hpp"
#include "strategies/textbook/search.hpp"

namespace roundrobin::textbook {

enum class Method : std::uint8_t { Minimax, AlphaBeta, NegaScout, Mtdf };
inline constexpr std::array kMethods = {Method::Minimax, Method::AlphaBeta, Method::NegaScout,
                                        Method::Mtdf};

enum class Ties : std::uint8_t { First, Random };
enum class Order : std::uint8_t { None, Static, Eval, Killer };

inline constexpr Depth kUsualDepth = 3;
inline constexpr Megabytes kUsualTable = 16;
inline constexpr std::int64_t kUsualPlayouts = 1000;
inline constexpr std::int64_t kMostPlayouts = 10'000'000;

/// What a search's options ask for, apart from its evaluation.
struct Techniques {
  static Techniques read(Method method, const Options& options);

  [[nodiscard]] bool has_budget() const { return boards || time; }
  /// Whether it is minimax or alpha-beta, with nothing added but perhaps an order.
  [[nodiscard]] bool is_plain() const {
    return method <= Method::AlphaBeta && table == 0 && !deepens;
  }

  Method method = Method::AlphaBeta;
  Depth depth = kUsualDepth;
  Ties ties = Ties::First;
  Order order = Order::None;
  Megabytes table = 0;
  bool deepens = false;
  std::optional<Boards> boards{};
  std::optional<Seconds> time{};
};

/// What a game settles about its searches.
struct SearchTerms {
  Option eval;
  Depth usual_depth = kUsualDepth;
  /// Whether its positions have keys.
  bool can_have_table = true;
};

std::string name_of(Method method);
Option ties_option();

Declaration declare_random();
Declaration declare_search(Method method, const SearchTerms& terms);
Declaration declare_mcts();

// The options `boards` and `time`, for any search that can stop on a budget.
Option boards_budget();
Option time_budget();

}  // namespace roundrobin::textbook
