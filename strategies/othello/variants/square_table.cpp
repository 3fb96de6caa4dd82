#include "strategies/othello/variants/square_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "engine/core/text.hpp"
#include "strategies/othello/variants/evaluations.hpp"

namespace roundrobin::othello {
namespace {

using NumberRows = std::vector<std::vector<double>>;

constexpr double kHeaviestSquare = 1e9;

/// A table from a1 to the far corner.
struct SquareTable {
  /// Takes a row for each rank, or all the numbers in one row or one column. Throws InputError.
  explicit SquareTable(const NumberRows& rows) {
    for (const std::vector<double>& row : rows) {
      if (row.size() != rows[0].size())
        throw InputError(fmt::format("row {} has {} numbers, and the first has {}; make them alike",
                                     &row - rows.data() + 1, row.size(), rows[0].size()));
      weights.insert(weights.end(), row.begin(), row.end());
    }
    while (size * size < weights.size()) size += 2;
    const bool is_line = rows.size() == 1 || rows.size() == weights.size();
    if (size * size != weights.size() || size > kLargestSize || (!is_line && rows.size() != size))
      throw InputError(
          fmt::format("it has {} rows of {} numbers; give one for each square, as in 8 rows of 8 "
                      "on the usual board",
                      rows.size(), rows.empty() ? 0 : rows[0].size()));
    for (const double weight : weights) {
      if (!(std::abs(weight) <= kHeaviestSquare))
        throw InputError(fmt::format("the weight {} is too large; keep each within {:.0f}", weight,
                                     kHeaviestSquare));
    }
  }

  /// From the text of a spec.
  static SquareTable kept_in(std::string_view text) {
    text = text.substr(text.rfind('[') + 1);
    text.remove_suffix(1);
    NumberRows rows;
    for (const std::string_view row : split(text, '/')) {
      rows.emplace_back();
      for (const std::string_view word : split(row, ' '))
        rows.back().push_back(parse_number("a weight", word, -kHeaviestSquare, kHeaviestSquare));
    }
    return SquareTable(rows);
  }

  [[nodiscard]] std::string text() const {
    std::vector<std::string> ranks;
    for (std::size_t first = 0; first < weights.size(); first += size)
      ranks.push_back(fmt::format("{}", fmt::join(std::span(weights).subspan(first, size), " ")));
    return '[' + join(ranks, "/") + ']';
  }

  /// The largest sum that it can give.
  [[nodiscard]] double most() const {
    double sum = 0;
    for (const double weight : weights) sum += std::abs(weight);
    return sum;
  }

  void check_fits(int board) const {
    if (std::cmp_equal(size, board)) return;
    throw InputError(fmt::format(
        "the weights are for {0} by {0} squares, and the board has {1} by {1}; give {1} rows of "
        "{1} numbers, or --rule size={0}",
        size, board));
  }

  std::size_t size = 4;
  std::vector<double> weights;
};

auto make_table_evaluation(const Options& options) {
  const SquareTable table = SquareTable::kept_in(options.text("weights"));
  return [table, whole = whole_weights(table.weights, table.most())]<SquareSet Bits>(
             const Grid<Bits>& grid, const Bits& own, const Bits& other) {
    table.check_fits(grid.size);
    return weighted_lead(own, other, [&](std::size_t bit) {
      return whole[(bit / Grid<Bits>::kStride * table.size) + (bit % Grid<Bits>::kStride)];
    });
  };
}

}  // namespace

RegisterSquareTable::RegisterSquareTable(GridReader read) {
  Option weights{.kind = Option::Kind::Path,
                 .name = "weights",
                 .help = "the worth of each square, in a row for each rank"};
  weights.check = [](const std::string& kept) {
    if (kept.empty()) throw InputError("eval=squares needs a table; add weights=FILE");
  };
  weights.expand = [read](const std::string& typed) -> std::string {
    if (typed.empty()) return typed;
    if (typed.ends_with(']') && typed.find('[') != std::string::npos)
      return typed.substr(0, typed.rfind('[')) + SquareTable::kept_in(typed).text();
    const NumberRows rows = read(typed);
    return typed + in_context([&] { return typed; }, [&] { return SquareTable(rows).text(); });
  };
  register_on_any_board("squares", {weights}, make_table_evaluation);
}

std::vector<std::string> check_weights(const Options& player, int size) {
  for (const auto& [option, text, number] : player.settings()) {
    if (option.name != "weights" || !option.expand) continue;
    const SquareTable table = SquareTable::kept_in(text);
    table.check_fits(size);
    return rounding_warnings(table.weights, table.most());
  }
  return mix_warnings(player);
}

}  // namespace roundrobin::othello
