#include "engine/kalah/board.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/shared.hpp"

namespace roundrobin::kalah {
namespace {

Row seeds_at(int pit, int seeds) {
  Row row{};
  row[pit] = static_cast<std::uint8_t>(seeds);
  return row;
}

/// Drops the seeds one by one round the ring of the mover's pits, its store and the other's pits.
Sowing sow(int pits, int pit, int seeds) {
  Sowing sowing{.own = -seeds_at(pit, seeds)};
  int place = pit;
  for (; seeds > 0; --seeds) {
    place = (place + 1) % ((2 * pits) + 1);
    if (place < pits) sowing.own += seeds_at(place, 1);
    if (place == pits) ++sowing.stored;
    if (place > pits) sowing.other += seeds_at(place - pits - 1, 1);
  }
  sowing.ends_in_store = place == pits;
  if (place >= pits) return sowing;
  sowing.last = static_cast<std::uint8_t>(place);
  sowing.opposite = static_cast<std::uint8_t>(pits - 1 - place);
  sowing.but_last[sowing.last] = sowing.but_opposite[sowing.opposite] = 0;
  return sowing;
}

}  // namespace

Shape::Shape(int pit_count, Capture capture_rule) : pits(pit_count), capture(capture_rule) {
  for (int seeds = 0; seeds <= 2 * pits * kMostSeeds; ++seeds) {
    auto& by_pit = sowings.emplace_back();
    for (int pit = 0; pit < pits; ++pit)
      by_pit[static_cast<std::size_t>(pit)] = sow(pits, pit, seeds);
  }
}

std::vector<Option> Board::rules() {
  return {Option::integer("pits", "on each side", 6, 1, kMostPits),
          Option::integer("seeds", "in each pit at the start", 4, 1, kMostSeeds),
          Option::choice("capture", "whether a capture needs seeds in the opposite pit",
                         {"occupied", "always"})};
}

Board::Board(const Options& rules)
    : shape_(&shared<Shape>(static_cast<int>(rules.integer("pits")),
                            rules.choice<Capture>("capture"))) {
  const auto seeds = static_cast<int>(rules.integer("seeds"));
  for (int pit = 0; pit < shape_->pits; ++pit) own_ = other_ += seeds_at(pit, seeds);
}

std::vector<int> Board::seeds_of(Seat seat) const {
  const Row row = seat == mover_ ? own_ : other_;
  std::vector<int> seeds(static_cast<std::size_t>(shape_->pits) + 1, scores()[seat]);
  for (std::size_t pit = 0; pit + 1 < seeds.size(); ++pit) seeds[pit] = row[pit];
  return seeds;
}

std::string Board::text() const {
  return fmt::format("{}/{}", fmt::join(seeds_of(0), " "), fmt::join(seeds_of(1), " "));
}

std::string Board::draw(Colour colour) const {
  // South sits below, and the seeds go round against the clock.
  const std::vector<int> south = seeds_of(0);
  const std::vector<int> north = seeds_of(1);
  const auto faint = [=](const std::string& text) {
    return colour == Colour::On ? "\x1b[2m" + text + "\x1b[22m" : text;
  };
  std::array<std::string, 4> lines;
  const std::size_t pits = south.size() - 1;
  for (std::size_t pit = 0; pit < pits; ++pit) {
    lines[0] += fmt::format("{:4} ", pits - pit);
    lines[1] += fmt::format("{:>5}", fmt::format("({:2})", north[pits - 1 - pit]));
    lines[2] += fmt::format("{:>5}", fmt::format("({:2})", south[pit]));
    lines[3] += fmt::format("{:4} ", pit + 1);
  }
  const auto turn = [&](Seat seat) { return seat == mover_ && !is_empty(own_) ? " to move" : ""; };
  return fmt::format(
      "{0:6}{1}  North{2}\n{0:6}{3}\n [{4:3}]{0:{5}} [{6:3}]\n{0:6}{7}\n{0:6}{8}  South{9}\n", "",
      faint(lines[0]), turn(1), lines[1], north[pits], lines[1].size(), south[pits], lines[2],
      faint(lines[3]), turn(0));
}

}  // namespace roundrobin::kalah
