#include <fmt/format.h>

#include <algorithm>

#include "tournament/figure/plot.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/fit.hpp"
#include "tournament/report/tree_formats.hpp"

namespace roundrobin {
namespace {

double width_of(std::string_view text) { return 13 * sans_ems(text); }

/// Lays the leaves side by side, and puts each parent over the middle of its moves.
class TreeDrawing {
 public:
  explicit TreeDrawing(const DrawnSearch& search) : search_(search) {
    add_caption(search.title(), true);
    add_caption(search.legend(), false);
    add_caption(search.passes[0].window
                    ? "Square nodes are the root's side. The best line is thick, and pruned moves "
                      "are dashed."
                    : "Square nodes are the root's side. The best line is thick.",
                false);
    for (std::size_t pass = 0; pass < search.passes.size(); ++pass) {
      if (search.passes.size() > 1) add_caption(search.heading(pass), true);
      left_ = kMargin;
      add_node(search.passes[pass], bottom_ + kMargin, true);
      bottom_ += kMargin;
    }
  }

  [[nodiscard]] std::string svg() const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0:.0f} {1:.0f}" width="{0:.0f}" )"
        R"(height="{1:.0f}" role="img" font-family="Helvetica,Arial,sans-serif" font-size="13" )"
        R"(fill="#222222" text-anchor="middle">)"
        "\n<title>{2}</title>\n"
        R"(<rect width="100%" height="100%" fill="#ffffff"/>)"
        "\n{3}{4}</svg>\n",
        right_ + kMargin, bottom_, xml_escaped(search_.title()), edges_, nodes_);
  }

 private:
  static constexpr double kMargin = 12;
  static constexpr double kLevel = 96;
  static constexpr double kGap = 6;
  static constexpr double kLine = 14;

  void add_caption(const std::string& text, bool is_bold) {
    bottom_ += 20;
    nodes_ +=
        fmt::format(R"(<text x="{}" y="{}" text-anchor="start"{}>{}</text>)"
                    "\n",
                    kMargin, bottom_, is_bold ? R"( font-weight="bold")" : "", xml_escaped(text));
    right_ = std::max(right_, kMargin + width_of(text));
  }

  void add_text(Point at, const std::string& text, std::string_view style) {
    nodes_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}"{}>{}</text>)"
                          "\n",
                          at.x, at.y, style, xml_escaped(text));
  }

  void add_edge(Point from, Point to, std::string_view style) {
    edges_ += fmt::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" {}/>)"
                          "\n",
                          from.x, from.y, to.x, to.y, style);
  }

  /// Takes this much room in the row of leaves, and returns its middle.
  double take_room(double width) {
    left_ += width + kGap;
    right_ = std::max(right_, left_);
    return left_ - kGap - (width / 2);
  }

  /// Returns the middle of the node, whose box begins at `top`.
  double add_node(const TreeNode& node, double top, bool is_on_best_line) {
    std::vector<std::string> lines = {search_.value_text(node), search_.window_text(node),
                                      node.is_recalled ? "table" : ""};
    std::erase(lines, "");
    double width = std::max(width_of(node.move), 14.0) + 10;
    for (const std::string& line : lines) width = std::max(width, width_of(line) + 10);
    const double height = 10 + (kLine * static_cast<double>(lines.size()));
    const double x = node.children.empty() ? take_room(width)
                                           : add_moves(node, top, {width, height}, is_on_best_line);
    const bool is_square = search_.is_roots(node);
    nodes_ += fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" rx="{}" fill="{}" stroke="#222222"/>)"
        "\n",
        x - (width / 2), top, width, height, is_square ? 0 : 12, is_square ? "#dcecf7" : "#fbe6d5");
    if (!node.move.empty()) add_text({x, top - 5}, node.move, "");
    for (std::size_t line = 0; line < lines.size(); ++line)
      add_text({x, top + 3 + (kLine * static_cast<double>(line + 1))}, lines[line],
               line == 0 ? R"( font-weight="bold")" : R"( font-size="11")");
    bottom_ = std::max(bottom_, top + height);
    return x;
  }

  /// Draws all that hangs from a box of this size, and returns where that box belongs.
  double add_moves(const TreeNode& node, double top, Point size, bool is_on_best_line) {
    const double first_free = left_;
    // A box may be wider than the few leaves below it.
    if (node.children.size() + node.pruned.size() < 3) left_ += size.x / 4;
    const TreeNode* const best = is_on_best_line ? best_child(node) : nullptr;
    std::vector<std::pair<double, std::string_view>> ends;
    ends.reserve(node.children.size() + node.pruned.size());
    for (const TreeNode& child : node.children)
      ends.emplace_back(
          add_node(child, top + kLevel, &child == best),
          &child == best ? R"(stroke="#0072b2" stroke-width="3")" : R"(stroke="#555555")");
    for (const std::string& move : node.pruned) {
      const double x = take_room(width_of(move));
      add_text({x, top + kLevel - 5}, move, R"( fill="#777777")");
      add_text({x, top + kLevel + 12}, "×", R"( fill="#d55e00" font-weight="bold")");
      ends.emplace_back(x, R"(stroke="#999999" stroke-dasharray="4 3")");
    }
    const double x =
        std::max((ends.front().first + ends.back().first) / 2, first_free + (size.x / 2));
    take_room(std::max(x + (size.x / 2) - left_, 0.0));
    for (const auto& [end, style] : ends)
      add_edge({x, top + size.y}, {end, top + kLevel - kLine - 4}, style);
    return x;
  }

  const DrawnSearch& search_;
  /// The edges lie under the nodes.
  std::string edges_;
  std::string nodes_;
  /// Where the next leaf goes, and the extent of all that is drawn.
  double left_ = kMargin;
  double right_ = 0;
  double bottom_ = 0;
};

}  // namespace

std::string tree_svg(const DrawnSearch& search) { return TreeDrawing(search).svg(); }

}  // namespace roundrobin
