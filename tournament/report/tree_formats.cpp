#include "tournament/report/tree_formats.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

/// `indent` stands before the lines below the node's own.
void add_outline(const DrawnSearch& search, const TreeNode& node, const std::string& indent,
                 std::string& text) {
  std::vector<std::string> parts = {printable(node.move), search.value_text(node)};
  if (!node.children.empty() && search.values == TreeValues::ForRoot)
    parts.emplace_back(search.is_roots(node) ? "MAX" : "MIN");
  parts.insert(parts.end(), {search.window_text(node), node.is_recalled ? "from the table" : "",
                             node.is_over ? "game over" : ""});
  std::erase(parts, "");
  text += join(parts, "  ") + '\n';
  for (const TreeNode& child : node.children) {
    const bool is_last = &child == &node.children.back() && node.pruned.empty();
    text += indent + (is_last ? "└─ " : "├─ ");
    add_outline(search, child, indent + (is_last ? "   " : "│  "), text);
  }
  if (!node.pruned.empty())
    text += indent + "└─ pruned: " + printable(join(node.pruned, " ")) + '\n';
}

Json node_json(const DrawnSearch& search, const TreeNode& node) {
  constexpr std::array kBounds = {"exact", "lower", "upper"};
  Json json = {{"move", node.move.empty() ? Json() : Json(node.move)},
               {"value", node.value},
               {"bound", kBounds[static_cast<std::size_t>(bound_of(node))]},
               {"value_for_root", search.is_roots(node) ? node.value : -node.value},
               {"seat", node.seat},
               {"depth", node.depth},
               {"alpha", node.window ? Json(node.window->alpha) : Json()},
               {"beta", node.window ? Json(node.window->beta) : Json()},
               {"from_table", node.is_recalled},
               {"pruned", node.pruned},
               {"children", Json::array()}};
  for (const TreeNode& child : node.children) json["children"].push_back(node_json(search, child));
  return json;
}

std::string dot_string(std::string_view text) {
  return '"' + with_backslashes(printable(text), "\"\\") + '"';
}

/// Returns the node's number.
std::size_t add_dot_node(const DrawnSearch& search, const TreeNode& node, bool is_on_best_line,
                         std::size_t& nodes, std::string& text) {
  const std::size_t id = nodes++;
  const std::string window = search.window_text(node);
  text += fmt::format("  n{} [label=\"{}{}{}\"{}];\n", id, search.value_text(node),
                      window.empty() ? "" : "\\n" + window, node.is_recalled ? "\\ntable" : "",
                      search.is_roots(node) ? "" : ", style=rounded");
  const TreeNode* const best = is_on_best_line ? best_child(node) : nullptr;
  for (const TreeNode& child : node.children) {
    const std::size_t below = add_dot_node(search, child, &child == best, nodes, text);
    text += fmt::format("  n{} -> n{} [label={}{}];\n", id, below, dot_string(child.move),
                        &child == best ? ", penwidth=3" : "");
  }
  for (const std::string& move : node.pruned) {
    text += fmt::format(
        "  n{1} [label={2}, shape=plain, fontcolor=gray40];\n"
        "  n{0} -> n{1} [style=dashed, color=gray60, arrowhead=tee];\n",
        id, nodes++, dot_string(move));
  }
  return id;
}

}  // namespace

std::string tree_text(const DrawnSearch& search) {
  std::string text = search.title() + ".\n" + search.legend() + '\n';
  for (std::size_t pass = 0; pass < search.passes.size(); ++pass) {
    text += '\n' + search.heading(pass) + (search.passes.size() > 1 ? "\n" : "");
    add_outline(search, search.passes[pass], "", text);
  }
  return text;
}

std::string tree_json(const DrawnSearch& search) {
  Json root = {{"player", search.player},
               {"position", search.position},
               {"best", search.move},
               {"boards", search.boards}};
  root.update(node_json(search, search.passes.back()));
  Json& earlier = root["earlier"] = Json::array();
  for (std::size_t pass = 0; pass + 1 < search.passes.size(); ++pass)
    earlier.push_back(node_json(search, search.passes[pass]));
  return one_line(root) + '\n';
}

std::string tree_dot(const DrawnSearch& search) {
  std::string text = fmt::format(
      "digraph search {{\n  label={};\n  ordering=out;\n  node [shape=box];\n"
      "  edge [arrowhead=none];\n",
      dot_string(search.title() + ". " + search.legend()));
  std::size_t nodes = 0;
  for (std::size_t pass = 0; pass < search.passes.size(); ++pass) {
    text += fmt::format(" subgraph cluster_{} {{\n  label={};\n  peripheries=0;\n", pass,
                        dot_string(search.heading(pass)));
    add_dot_node(search, search.passes[pass], true, nodes, text);
    text += " }\n";
  }
  return text + "}\n";
}

}  // namespace roundrobin
