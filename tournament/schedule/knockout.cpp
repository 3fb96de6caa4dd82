#include <algorithm>
#include <bit>

#include "tournament/schedule/staged.hpp"

namespace roundrobin {
namespace {

/// Players that are level even after so many more matches are parted by their seeds.
constexpr Round kMostTieBreaks = 8;

/// The seeds from the top of the bracket down, placed so that the better two are, the later they
/// meet: 0, 7, 3, 4, 1, 6, 2, 5.
std::vector<PlayerId> bracket_of(std::size_t places) {
  std::vector<PlayerId> seeds = {0};
  while (seeds.size() < places) {
    const auto last = static_cast<PlayerId>((2 * seeds.size()) - 1);
    for (const PlayerId seed : std::exchange(seeds, {}))
      seeds.insert(seeds.end(), {seed, last - seed});
  }
  return seeds;
}

/// Players are seeded as they are listed, and the best have the byes. To `Staged`, each match of
/// the tie-breaks is a stage of its own.
class Knockout final : public Staged {
 public:
  Knockout(const Scheduling& scheduling, std::size_t players)
      : players_(players),
        rounds_(scheduling.rounds),
        stages_(std::min<Count>(static_cast<Count>(std::bit_width(players - 1)),
                                scheduling.stages.value_or(players))) {
    begin_stage(bracket_of(std::bit_ceil(players)));
  }

  [[nodiscard]] Count games() const override {
    const std::size_t survivors = std::bit_ceil(players_) >> stages_;
    return ((players_ - survivors) * 2 * rounds_) + tie_break_games_;
  }

  [[nodiscard]] Round rounds() const override { return first_round_of(stages_); }
  [[nodiscard]] std::vector<Encounter> encounters() const override { return encounters_; }

 private:
  [[nodiscard]] Round first_round_of(Count stage) const {
    return stage * (rounds_ + kMostTieBreaks);
  }

  void begin_stage(const std::vector<PlayerId>& bracket) {
    for (std::size_t place = 0; place < bracket.size(); place += 2) {
      Encounter next{.stage = stage_, .a = bracket[place], .b = bracket[place + 1]};
      if (next.b >= players_)
        next = {.stage = stage_, .a = next.a, .is_over = true, .winner = next.a};
      if (next.b) open_.push_back(encounters_.size());
      encounters_.push_back(next);
    }
    tie_breaks_ = 0;
    play_open(first_round_of(stage_), rounds_);
  }

  void play_open(Round first_round, Round rounds) {
    std::vector<Pair> tables;
    tables.reserve(open_.size());
    for (const std::size_t index : open_)
      tables.emplace_back(encounters_[index].a, encounters_[index].b.value_or(0));
    add_stage(std::move(tables), first_round, rounds);
  }

  void add_game(std::size_t table, Pair /*pair*/, Count half_points) override {
    Encounter& encounter = encounters_[open_[table]];
    ++encounter.games;
    encounter.tie_break_games += Count{tie_breaks_ > 0};
    encounter.half_points += half_points;
  }

  void end_stage() override {
    std::erase_if(open_, [&](std::size_t index) {
      Encounter& each = encounters_[index];
      each.winner = each.leader();
      if (!each.winner && tie_breaks_ == kMostTieBreaks)
        each.winner = std::min(each.a, each.b.value_or(0));
      return each.is_over = each.winner.has_value();
    });
    if (!open_.empty()) {
      tie_break_games_ += 2 * open_.size();
      play_open(first_round_of(stage_) + rounds_ + tie_breaks_++, 1);
      return;
    }
    std::vector<PlayerId> winners;
    for (const Encounter& each : encounters_) {
      if (each.stage == stage_) winners.push_back(each.winner.value_or(0));
    }
    if (++stage_ < stages_) begin_stage(winners);
  }

  std::size_t players_;
  Round rounds_;
  Count stages_;
  Count stage_ = 0;
  /// In this stage.
  Round tie_breaks_ = 0;
  Count tie_break_games_ = 0;
  std::vector<Encounter> encounters_;
  /// Those that are being played, by table.
  std::vector<std::size_t> open_;
};

}  // namespace

std::unique_ptr<Pairings> make_knockout(const Scheduling& scheduling, std::size_t players) {
  return std::make_unique<Knockout>(scheduling, players);
}

}  // namespace roundrobin
