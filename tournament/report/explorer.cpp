#include "tournament/report/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/summary_tables.hpp"
#include "tournament/text/json.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kMostBytesOfGames = 6'000'000;
constexpr std::size_t kMostPlayersInMap = 80;

std::string map_cell(const std::optional<PairSummary>& pair) {
  if (!pair) return "<td></td>";
  const auto& [wins, draws, losses] = pair->results;
  const Estimate& estimate = pair->estimate;
  const bool is_clear = estimate.low > 0.5 || estimate.high < 0.5;
  return fmt::format(
      R"(<td><button data-pair="{},{}" class="{}{}" style="--heat:{:.2f}" title="{}-{}-{}; {} (95% interval {} to {}))"
      R"(">{}</button></td>)",
      pair->a, pair->b, estimate.score < 0.5 ? "behind" : "ahead", is_clear ? " clear" : "",
      std::abs((2 * estimate.score) - 1), wins, draws, losses, percent(estimate.score),
      percent(estimate.low), percent(estimate.high), cross_table_entry(*pair));
}

/// A move as its seat, its text, and the new state: how much of the old one's front and back it
/// keeps, and what goes between.
Json step_json(const std::string& before, const Frame& frame) {
  const std::string& after = frame.picture;
  std::size_t front = 0;
  std::size_t back = 0;
  // The page counts characters, which are bytes only in ASCII.
  const auto is_kept = [&](std::size_t from, std::size_t to) {
    return front + back < std::min(before.size(), after.size()) && before[from] == after[to] &&
           static_cast<unsigned char>(after[to]) < 0x80;
  };
  while (is_kept(front, front)) ++front;
  while (is_kept(before.size() - back - 1, after.size() - back - 1)) ++back;
  return {frame.seat, trim(frame.move), front, back,
          after.substr(front, after.size() - front - back)};
}

std::string game_json(const Manifest& manifest, const Record& record) {
  const std::vector<Frame> frames = in_context(
      [&] { return fmt::format("game {}", record.fixture.id); },
      [&] { return manifest.game->frames(manifest.rules, record, Colour::Off, Frames::States); });
  Json steps = Json::array();
  for (std::size_t ply = 1; ply < frames.size(); ++ply)
    steps.push_back(step_json(frames[ply - 1].picture, frames[ply]));
  Json seats = Json::array();
  for (Seat seat = 0; seat < record.fixture.seats; ++seat)
    seats.push_back({{"player", record.fixture.players[seat]},
                     {"score", record.score[seat]},
                     {"place", record.places[seat]}});
  for (const Forfeit& forfeit : record.forfeits)
    seats[forfeit.seat]["forfeit"] =
        fmt::format("{}: {:.300}", forfeit.kind(), printable(forfeit.cause));
  for (const Forfeit& each : record.resignations) seats[each.seat]["resigned"] = true;
  return one_line({{"id", record.fixture.id},
                   {"seats", seats},
                   {"opening", record.opening_plies},
                   {"start", frames.front().picture},
                   {"steps", steps},
                   {"final", frames.back().picture}});
}

/// JSON that can end no element.
std::string script_safe(std::string_view json) {
  std::string safe;
  for (const char letter : json) {
    if (letter == '<')
      safe += "\\u003c";
    else
      safe += letter;
  }
  return safe;
}

}  // namespace

std::string heat_map_html(const Summary& summary, std::optional<PlayerId> player) {
  const auto shown =
      std::span(summary.order).first(std::min(summary.order.size(), kMostPlayersInMap));
  std::string html = fmt::format(
      "<h2>Cross-table</h2>\n<p><small>The row's score against the column, in percent; bold where "
      "the 95% interval leaves out "
      "50, and starred if some games are unplayed.{} <span class=\"screen\">Choose a cell to see "
      "that pairing's games.</span></small></p>\n"
      R"(<div class="scroll"><table id="heat-map" class="{}"><thead><tr><td></td>)",
      shown.size() < summary.order.size()
          ? fmt::format(" These are the first {} players.", shown.size())
          : "",
      shown.size() > 20 ? "dense" : "");
  for (std::size_t place = 1; place <= shown.size(); ++place)
    html += fmt::format(R"(<th scope="col">{}</th>)", place);
  html += "</tr></thead><tbody>\n";
  for (std::size_t place = 0; place < summary.order.size(); ++place) {
    const PlayerId id = summary.order[place];
    if (player ? id != player : place >= shown.size()) continue;
    html += fmt::format(R"(<tr><th scope="row" title="{1}">{0} {1}</th>)", place + 1,
                        xml_escaped(summary.players[id].name));
    for (const PlayerId rival : shown) html += map_cell(summary.pair(id, rival));
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

std::string games_html(const Manifest& manifest, std::vector<Survey::Sampled> sample,
                       const std::function<std::string(Count)>& extent) {
  // Every pair gets a game before any gets a second.
  std::ranges::stable_sort(sample, {}, &Survey::Sampled::rank);
  std::string games;
  Count kept = 0;
  for (; kept < sample.size() && games.size() < kMostBytesOfGames; ++kept)
    games += (kept > 0 ? ",\n" : "") + script_safe(game_json(manifest, sample[kept].record));
  Json seat_names = Json::array();
  for (Seat seat = 0; seat < manifest.seats(); ++seat)
    seat_names.push_back(manifest.game->about.seat_name(seat));

  return fmt::format(R"(<section id="games">
<h2>Games</h2>
<p><small>{}</small></p>
<p><span id="selection" role="status"></span> <button id="everyone" hidden>Show all pairings</button></p>
<div id="gallery"></div>
<p><button id="more">Show more</button></p>
</section>
<dialog id="replay" aria-label="Replay">
<div id="replay-seats"></div>
<div id="replay-board"></div>
<p id="replay-move" role="status"></p>
<input id="replay-slider" type="range" min="0" aria-label="Move">
<p class="controls"><button data-key="Home">Start</button> <button data-key="ArrowLeft">Back</button>
<button data-key="ArrowRight">Next</button> <button data-key="End">End</button>
<button id="replay-close">Close</button></p>
<p><small>Keys: left, right, Home, End and Escape.</small></p>
</dialog>
<script type="application/json" id="data">{{"game":{},"players":{},"seats":{},"games":[
{}]}}</script>
)",
                     xml_escaped(extent(kept)), script_safe(one_line(manifest.game->about.name)),
                     script_safe(one_line(manifest.names())), script_safe(one_line(seat_names)),
                     games);
}

}  // namespace roundrobin
