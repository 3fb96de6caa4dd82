#include "tournament/commands/show.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/commands/repeat.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/store/stored_run.hpp"

namespace roundrobin {
namespace {

using Painter = std::string (*)(const Manifest&, const Record&, const Style&);

/// Of the game just read.
std::string picture(Painter paint, const StoredRun& run, const Record& record, const Style& style) {
  if (style.format == Format::Json) return std::string(run.log.line());
  try {
    std::string text = paint(run.manifest, record, style);
    for (const Forfeit& forfeit : record.forfeits) {
      const Entrant& player = run.manifest.players[record.fixture.players[forfeit.seat]];
      const std::string line = command_to_repeat(run.folder, record.fixture.id, forfeit, player);
      if (!line.empty()) text += line + '\n';
    }
    return text;
  } catch (const InputError& error) {
    run.log.refuse(error.what());
  }
}

enum class SeatResult : std::uint8_t { Loss, Draw, Win, Forfeit };

/// As in the standings, a win is first place alone. A forfeit is a loss too.
bool has_result(const Record& record, Seat seat, SeatResult result) {
  if (result == SeatResult::Forfeit) return record.forfeit_of(seat) != nullptr;
  Count worst = 2;
  for (Seat rival = 0; rival < record.fixture.seats; ++rival) {
    if (rival != seat) worst = std::min(worst, record.half_points(seat, rival));
  }
  return static_cast<SeatResult>(worst) == result;
}

template <class Choice>
  requires std::is_scalar_v<Choice>
std::vector<Choice> choose_each(std::string_view what, const std::vector<std::string>& typed,
                                const std::vector<std::string>& known) {
  std::vector<Choice> chosen;
  chosen.reserve(typed.size());
  for (const std::string& name : typed)
    chosen.push_back(static_cast<Choice>(choose_name(what, name, known)));
  return chosen;
}

class Selection {
 public:
  Selection(const GameFilter& filter, const Manifest& manifest)
      : players_(choose_each<PlayerId>("player", filter.players, manifest.names())),
        opponents_(choose_each<PlayerId>("opponent", filter.opponents, manifest.names())),
        results_(choose_each<SeatResult>("--result", filter.results,
                                         {"loss", "draw", "win", "forfeit"})) {
    const auto needs_a_side = [](SeatResult each) {
      return each == SeatResult::Win || each == SeatResult::Loss;
    };
    if (players_.empty() && std::ranges::any_of(results_, needs_a_side))
      throw InputError("one player's win is another's loss; say whose, with --player NAME");
  }

  [[nodiscard]] bool has(const Record& record) const {
    const Fixture& fixture = record.fixture;
    if (!std::ranges::all_of(players_, [&](PlayerId id) { return fixture.has(id); })) return false;
    for (Seat seat = 0; seat < fixture.seats; ++seat) {
      const PlayerId own = fixture.players[seat];
      const auto is_met = [&](PlayerId id) { return id != own && fixture.has(id); };
      const auto is_got = [&](SeatResult each) { return has_result(record, seat, each); };
      if ((players_.empty() || own == players_[0]) &&
          (opponents_.empty() || std::ranges::any_of(opponents_, is_met)) &&
          (results_.empty() || std::ranges::any_of(results_, is_got)))
        return true;
    }
    return false;
  }

 private:
  std::vector<PlayerId> players_;
  std::vector<PlayerId> opponents_;
  std::vector<SeatResult> results_;
};

}  // namespace

Count show_finals(const Folder& folder, const GameFilter& filter, const Style& style,
                  const Sink& sink) {
  StoredRun run(folder);
  const Selection selection(filter, run.manifest);
  Count shown = 0;
  for (Record record; run.log.next(record);) {
    if (!selection.has(record)) continue;
    sink(picture(final_picture, run, record, style) + '\n');
    ++shown;
  }
  return shown;
}

void show_game(const Folder& folder, GameId id, const Style& style, const Sink& sink) {
  StoredRun run(folder);
  const Record record = run.find(id);
  sink(picture(move_by_move, run, record, style) + (style.format == Format::Json ? "\n" : ""));
}

}  // namespace roundrobin
