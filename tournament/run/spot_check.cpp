#include "tournament/run/spot_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "engine/core/workers.hpp"
#include "strategies/core/python_spec.hpp"
#include "tournament/store/program_files.hpp"

namespace roundrobin {
namespace {

bool can_be_asked(const Spec& spec, const Config& today) {
  if (spec.command()) return !today.assumes_unchanged;
  if (today.assumes_unchanged && python_code_in(spec.to_string())) return false;
  const auto is_timed = [&](const Options::Setting& each) {
    return each.option.kind == Option::Kind::Duration && spec.options().duration(each.option.name);
  };
  return spec.strategy() != kHuman && !(today.limits.clock && spec.keeps_time()) &&
         std::ranges::none_of(spec.options().settings(), is_timed);
}

std::optional<std::string> change_in(const Audit& audit, const Record& stored, Seat seat) {
  if (audit.forfeit && audit.forfeit->end == End::Timeout) return std::nullopt;
  if (const auto& difference = audit.first_difference) {
    return fmt::format("at move {} of game {} it played {}, and now plays {}", difference->ply + 1,
                       stored.fixture.id, difference->stored, difference->today);
  }
  if (stored.end() != End::Normal || audit.boards == stored.boards[seat]) return std::nullopt;
  return fmt::format("in game {} it generated {} boards, and now generates {}", stored.fixture.id,
                     stored.boards[seat].value_or(0), audit.boards.value_or(0));
}

}  // namespace

bool needs_playing(const Record& record, const Manifest& stored) {
  return stored.statistics == Statistics::First ? !record.forfeits.empty() : record.is_unplayed();
}

void SpotCheck::add(const Record& record) {
  if (needs_playing(record, stored_)) return;
  bool is_wanted = false;
  for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
    const Count seen = ++games_seen_[record.fixture.players[seat]];
    is_wanted |= seen == 2 || (std::has_single_bit(seen) && std::countr_zero(seen) % 2 == 0);
  }
  if (is_wanted) sample_.push_back(record);
}

std::vector<std::optional<std::string>> SpotCheck::changes(Config& today) const {
  hash_files_of(stored_, today);
  std::vector<std::optional<std::string>> of_spec;
  std::vector<bool> is_asked;
  for (const Entrant& before : stored_.players) {
    const auto now = std::ranges::find(today.players, before.name, &Entrant::name);
    const bool is_there = now != today.players.end();
    const bool is_same = is_there && now->spec == before.spec;
    of_spec.push_back(is_there && !is_same
                          ? std::optional("it was " + before.spec.value_or("unknown"))
                          : std::nullopt);
    is_asked.push_back(is_same && can_be_asked(now->bind(today.game->about.name), today));
  }
  std::vector<std::optional<std::string>> changes = changes_of_play(today, is_asked);
  // Only now that the programs have run is it known which files they write.
  mark_written_files(today);
  for (PlayerId id = 0; id < changes.size(); ++id) {
    if (of_spec[id]) changes[id] = of_spec[id];
    if (!is_asked[id]) continue;
    if (const auto file = changed_file(stored_.players[id].name, stored_, today))
      changes[id] = (*file == "." ? "its folder" : *file) + " has changed";
  }
  return changes;
}

std::vector<std::optional<std::string>> SpotCheck::changes_of_play(
    const Config& today, const std::vector<bool>& is_asked) const {
  // A referee needs a player for every id, and a person is none.
  const GameType::Description& game = stored_.game->about;
  std::vector<Spec> players;
  players.reserve(is_asked.size());
  for (PlayerId id = 0; id < is_asked.size(); ++id)
    players.push_back(is_asked[id] ? stored_.players[id].bind(game.name)
                                   : Spec(game.name, game.defaults.sparring));
  const auto referee = today.referee_of(players);

  const auto is_skipped = [&](const Record& record, Seat seat) {
    const Forfeit* const forfeit = record.forfeit_of(seat);
    return !is_asked[record.fixture.players[seat]] ||
           (forfeit != nullptr && forfeit->end == End::Timeout);
  };
  std::vector<PerSeat<Audit>> audits;
  Workers<PerSeat<Audit>>(sample_.size(), today.threads,
                          [&](std::size_t index, PerSeat<Audit>& found) {
                            const Record& record = sample_[index];
                            PerSeat<bool> skipped{};
                            for (Seat seat = 0; seat < record.fixture.seats; ++seat)
                              skipped[seat] = is_skipped(record, seat);
                            found = referee->audit(schedule_.opening(record.fixture.round), record,
                                                   {.is_skipped = skipped});
                          })
      .read_all([&](const PerSeat<Audit>& found) { audits.push_back(found); });

  std::vector<std::optional<std::string>> changes(players.size());
  std::vector<bool> is_settled(players.size());
  for (std::size_t index = 0; index < sample_.size(); ++index) {
    const Record& record = sample_[index];
    for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
      const PlayerId id = record.fixture.players[seat];
      if (is_settled[id] || is_skipped(record, seat)) continue;
      const auto change = change_in(audits[index][seat], record, seat);
      is_settled[id] = change.has_value();
      if (change &&
          (!players[id].command() || repeats_itself(*referee, record, seat, audits[index][seat])))
        changes[id] = change;
    }
  }
  return changes;
}

bool SpotCheck::repeats_itself(const Referee& referee, const Record& game, Seat seat,
                               const Audit& first) const {
  const auto ask = [&](const Record& record, Seat asked) {
    PerSeat<bool> is_skipped = {true, true, true, true};
    is_skipped[asked] = false;
    return referee.audit(schedule_.opening(record.fixture.round), record,
                         {.is_skipped = is_skipped})[asked];
  };
  const auto is_same = [&] {
    const Audit again = ask(game, seat);
    return again.answers == first.answers && again.boards == first.boards;
  };
  for (int repeat = 0; repeat < 2; ++repeat) {
    if (!is_same()) return false;
  }
  // And after another game, in case it carries something from one to the next.
  const PlayerId player = game.fixture.players[seat];
  const Record& other =
      *std::ranges::find_if(sample_, [&](const Record& each) { return each.fixture.has(player); });
  ask(other, static_cast<Seat>(std::ranges::find(other.fixture.players, player) -
                               other.fixture.players.begin()));
  return is_same();
}

}  // namespace roundrobin
