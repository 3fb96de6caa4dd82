#include "tournament/report/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/summary_tables.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostPlayersInMap = 80;

std::string map_cell(const std::optional<PairSummary>& pair) {
  if (!pair) return "<td></td>";
  const Estimate& estimate = pair->estimate;
  const bool is_clear = estimate.low > 0.5 || estimate.high < 0.5;
  return fmt::format(
      R"(<td><button data-pair="{},{}" class="{}{}" style="--heat:{:.2f}">{}</button></td>)",
      pair->a, pair->b, estimate.score < 0.5 ? "behind" : "ahead", is_clear ? " clear" : "",
      std::abs((2 * estimate.score) - 1), cross_table_entry(*pair));
}

}  // namespace

std::string heat_map_html(const Summary& summary, std::optional<PlayerId> player) {
  const std::vector<std::size_t> ranks = summary.ranks();
  std::vector<PlayerId> shown = summary.shown_order();
  shown.resize(std::min(shown.size(), kMostPlayersInMap));
  std::string html = fmt::format(
      "<p><small>The row's score against the column, in percent; bold where the 95% interval "
      "leaves out 50, and starred if some games are unplayed.{} <span class=\"screen\">Choose a "
      "cell, by pointer or with the arrows and Enter, for that pairing's "
      "games.</span></small></p>\n"
      R"(<div class="scroll"><table id="heat-map" class="{}"><thead><tr><td></td>)",
      shown.size() < summary.order.size()
          ? fmt::format(" These are the first {} players.", shown.size())
          : "",
      shown.size() > 20 ? "dense" : "");
  for (const PlayerId id : shown)
    html += fmt::format(R"(<th scope="col" title="{}">{}</th>)",
                        xml_escaped(summary.players[id].name), ranks[id]);
  html += "</tr></thead><tbody>\n";
  for (const PlayerId id : player ? std::vector{*player} : shown) {
    const Cell name = player_cell(summary.players[id].name);
    html += fmt::format(
        R"(<tr><th scope="row" title="{1}">{0} <a href="#{2}" tabindex="-1">{3}</a></th>)",
        ranks[id], xml_escaped(name.text), name.address, breakable_html(name.text));
    for (const PlayerId rival : shown) html += map_cell(summary.pair(id, rival));
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

}  // namespace roundrobin
