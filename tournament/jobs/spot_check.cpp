#include "tournament/jobs/spot_check.hpp"

#include <fmt/format.h>

#include <bit>

#include "tournament/run/workers.hpp"

namespace roundrobin {
namespace {

bool is_repeatable(const Spec& spec, const Limits& limits) {
  const auto is_timed = [&](const Options::Setting& each) {
    return each.option.kind == Option::Kind::Duration &&
           (limits.clock || spec.options().duration(each.option.name));
  };
  return !spec.command() && spec.strategy() != kHuman &&
         std::ranges::none_of(spec.options().settings(), is_timed);
}

std::optional<std::string> change_in(const Audit& audit, const Record& stored, Seat seat) {
  if (const auto& difference = audit.first_difference) {
    return fmt::format("at move {} of game {} it played {}, and now plays {}", difference->ply + 1,
                       stored.fixture.id, difference->stored, difference->today);
  }
  if (!stored.forfeits.empty() || audit.boards == stored.boards[seat]) return std::nullopt;
  return fmt::format("in game {} it generated {} boards, and now generates {}", stored.fixture.id,
                     stored.boards[seat].value_or(0), audit.boards.value_or(0));
}

}  // namespace

void SpotCheck::add(const Record& record) {
  bool is_wanted = false;
  for (Seat seat = 0; seat < record.fixture.seats; ++seat) {
    const Count seen = ++games_seen_[record.fixture.players[seat]];
    is_wanted |= seen == 2 || (std::has_single_bit(seen) && std::countr_zero(seen) % 2 == 0);
  }
  if (is_wanted) sample_.push_back(record);
}

std::vector<std::optional<std::string>> SpotCheck::changes(unsigned threads) const {
  // An audit asks every seat, so a quick player stands in for those that are not to be asked.
  const GameType::Description& game = config_.game->about;
  std::vector<Entrant> asked = config_.players;
  for (Entrant& player : asked) {
    if (!is_repeatable(player.spec, config_.limits))
      player.spec = Spec(game.name, game.defaults.sparring);
  }
  const auto arena = config_.game->arena(config_, asked);

  std::vector<std::optional<std::string>> changes(asked.size());
  auto stored = sample_.begin();
  Workers<PerSeat<Audit>>(sample_.size(), threads, [&](std::size_t index, PerSeat<Audit>& audits) {
    audits = arena->audit(schedule_.opening(sample_[index].fixture.round), sample_[index]);
  }).read_all([&](const PerSeat<Audit>& audits) {
    for (Seat seat = 0; seat < stored->fixture.seats; ++seat) {
      const PlayerId id = stored->fixture.players[seat];
      if (!changes[id] && is_repeatable(config_.players[id].spec, config_.limits))
        changes[id] = change_in(audits[seat], *stored, seat);
    }
    ++stored;
  });
  return changes;
}

}  // namespace roundrobin
