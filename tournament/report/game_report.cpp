#include "tournament/report/game_report.hpp"

#include <fmt/format.h>

#include <sstream>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::string line(std::string text, const Style& style) {
  Document document;
  document.say(std::move(text));
  return render(document, {.width = style.width});
}

const std::string& name_at(const Manifest& manifest, const Record& record, Seat seat) {
  return manifest.players[record.fixture.players[seat]].name;
}

std::string caption(const Manifest& manifest, const Record& record, const Style& style) {
  std::vector<std::string> scores;
  std::vector<std::string> leaders;
  for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
    scores.push_back(fmt::format("{} {}", name_at(manifest, record, seat), record.score[seat]));
    if (record.places[seat] == 1) leaders.push_back(name_at(manifest, record, seat));
  }
  std::string text =
      line(fmt::format("Game {}, round {}: {}; {} {}", record.fixture.id, record.fixture.round,
                       join(scores, ", "), join(leaders, " and "),
                       leaders.size() == 1 ? "wins" : "draw"),
           style);
  for (const Forfeit& forfeit : record.forfeits) {
    text +=
        line(fmt::format("{} forfeits after {} ({}): {}", name_at(manifest, record, forfeit.seat),
                         counted(forfeit.ply, "move"), forfeit.kind(), forfeit.cause),
             style);
    text += log_text(forfeit.details.log);
  }
  for (const Forfeit& each : record.resignations) {
    text += line(fmt::format("{} resigns after {}", name_at(manifest, record, each.seat),
                             counted(each.ply, "move")),
                 style);
  }
  return text;
}

std::string remark(const Record& record, Count ply) {
  if (ply < record.opening_plies) return " (opening)";
  if (ply - record.opening_plies >= record.notes.size()) return {};
  const MoveNote& note = record.notes[ply - record.opening_plies];
  return (note.value ? fmt::format(", value {}", *note.value) : "") +
         (note.boards ? ", " + counted(*note.boards, "board") : "");
}

template <std::integral Integer>
Datum datum_of(const std::optional<Integer>& number) {
  return number ? Datum(static_cast<std::int64_t>(*number)) : Datum();
}

}  // namespace

std::string final_picture(const Manifest& manifest, const Record& record, const Style& style) {
  return caption(manifest, record, style) +
         manifest.game->frames(manifest.rules, record, style.colour, Frames::Last).back().picture;
}

std::string move_by_move(const Manifest& manifest, const Record& record, const Style& style) {
  const std::vector<Frame> frames =
      manifest.game->frames(manifest.rules, record, style.colour, Frames::All);
  std::string text = "Start\n" + frames.front().picture + '\n';
  for (Count ply = 0; ply + 1 < frames.size(); ++ply) {
    const auto& [seat, move, picture] = frames[ply + 1];
    text += line(fmt::format("{}. {} (seat {}): {}{}", ply + 1, name_at(manifest, record, seat),
                             seat, move, remark(record, ply)),
                 style);
    text += picture + '\n';
  }
  return text + caption(manifest, record, style);
}

std::string log_text(const std::string& log) {
  if (trim(log).empty()) return {};
  std::string text = "Its standard error:\n";
  std::istringstream lines(log);
  for (std::string each; std::getline(lines, each);) text += "  | " + printable(each) + '\n';
  return text;
}

std::string_view last_words_of(const Forfeit& forfeit) {
  const std::string_view line = last_line_of(forfeit.details.log);
  return forfeit.cause.find(line) == std::string::npos ? line : std::string_view();
}

std::string analysis_line(const Analysis& analysis) {
  Document line{.fields = {{"move", analysis.move ? Datum(*analysis.move) : Datum()},
                           {"value", datum_of(analysis.value)},
                           {"boards", datum_of(analysis.boards)},
                           {"best", analysis.best ? Datum(*analysis.best) : Datum()}}};
  if (analysis.forfeit)
    line.fields.insert(line.fields.end(), {{"end", std::string(name_of(analysis.forfeit->end))},
                                           {"cause", analysis.forfeit->cause}});
  if (const std::string& log = analysis.forfeit ? analysis.forfeit->details.log : analysis.log;
      !log.empty())
    line.fields.emplace_back("stderr", log);
  if (analysis.moves_found) line.fields.emplace_back("moves_found", datum_of(analysis.moves_found));
  if (const auto depth = analysis.effort.value_or(Effort()).depth)
    line.fields.emplace_back("depth_reached", std::int64_t{*depth});
  for (const auto& [name, value] : analysis.facts) {
    line.fields.emplace_back(name, std::visit([](const auto& each) { return Datum(each); }, value));
  }
  return render_line(line);
}

}  // namespace roundrobin
