#include "tournament/report/tree_labels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "strategies/textbook/search.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

using textbook::kWin;

Score value_to(const TreeNode& parent, const TreeNode& child) {
  return child.seat == parent.seat ? child.value : -child.value;
}

bool is_leaf(const TreeNode& node) { return node.children.empty() && !node.is_recalled; }

std::string edge_text(Score edge) {
  if (std::abs(edge) < kWin) return std::to_string(edge);
  return edge > 0 ? "∞" : "-∞";
}

}  // namespace

ValueBound bound_of(const TreeNode& node) {
  if (!node.window || is_leaf(node)) return ValueBound::Exact;
  const auto gave_it_exactly = [&](const TreeNode& child) {
    return value_to(node, child) == node.value && bound_of(child) == ValueBound::Exact;
  };
  if (node.pruned.empty() && std::ranges::any_of(node.children, gave_it_exactly))
    return ValueBound::Exact;
  if (node.value >= node.window->beta && node.value < kWin) return ValueBound::Lower;
  if (node.value <= node.window->alpha && node.value > -kWin) return ValueBound::Upper;
  return ValueBound::Exact;
}

const TreeNode* best_child(const TreeNode& node) {
  if (node.window && node.value <= node.window->alpha) return nullptr;
  const auto first = std::ranges::find(
      node.children, node.value, [&](const TreeNode& child) { return value_to(node, child); });
  if (first == node.children.end()) return nullptr;
  // NegaScout may search it again at once.
  const auto again = first + 1;
  return again != node.children.end() && again->move == first->move ? &*again : &*first;
}

std::string DrawnSearch::value_text(const TreeNode& node) const {
  const bool is_negated = values == TreeValues::ForRoot && !is_roots(node);
  const Score value = is_negated ? -node.value : node.value;
  std::string text = std::to_string(value);
  if (std::abs(value) == kWin) text = value > 0 ? "win" : "loss";
  const ValueBound bound = bound_of(node);
  if (bound == ValueBound::Exact) return text;
  return ((bound == ValueBound::Lower) != is_negated ? "≥" : "≤") + text;
}

std::string DrawnSearch::window_text(const TreeNode& node) const {
  if (!node.window || is_leaf(node)) return {};
  const Window window =
      values == TreeValues::ForRoot && !is_roots(node) ? node.window->negated() : *node.window;
  return fmt::format("[{}, {}]", edge_text(window.alpha), edge_text(window.beta));
}

std::string DrawnSearch::heading(std::size_t pass) const {
  if (passes.size() == 1) return {};
  return fmt::format("Pass {} of {}, to depth {}", pass + 1, passes.size(), passes[pass].depth);
}

std::string DrawnSearch::title() const {
  return fmt::format("{} plays {} after {}{}", printable(player), printable(move),
                     counted(boards, "board"),
                     was_cut_short ? ", some in a pass that the budget cut short" : "");
}

std::string DrawnSearch::legend() const {
  return fmt::format("Values are for {}.{}",
                     values == TreeValues::ForRoot ? "the side that moves at the root (MAX)"
                                                   : "the side to move at each node",
                     passes[0].window ? " [alpha, beta] is the window on entry." : "");
}

}  // namespace roundrobin
