#include "engine/rummikub/rummikub.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <span>

#include "engine/core/text.hpp"
#include "engine/rummikub/legality.hpp"
#include "engine/rummikub/notation.hpp"

namespace roundrobin::rummikub {
namespace {

constexpr std::string_view kDraw = "d";

}  // namespace

Rules Rummikub::rules_from(const Options& options) {
  return {.seats = static_cast<Seat>(options.integer("seats")),
          .meld = static_cast<Score>(options.integer("meld")),
          .must_play = options.flag("must-play")};
}

std::vector<Option> Rummikub::rules() {
  const Rules usual;
  // No player can tell it from the usual rule, so it is no part of a view or of a bot's request.
  Option own_piles = Option::flag("own-piles", "each seat draws from its own share of the pool");
  own_piles.is_quiet = true;
  return {Option::integer("seats", "players at a table", 2, 2, kMostSeats),
          Option::integer("meld", "the least that a first play must be worth", usual.meld, 0,
                          kHighestMeld),
          Option::flag("must-play", "no drawing or passing while a play exists"), own_piles};
}

Seat Rummikub::seats(const Options& rules) { return rules_from(rules).seats; }

std::string Rummikub::deal(const Options& rules, Random& random) {
  Tiles box;
  for (int copy = 0; copy < 2; ++copy)
    box.add(whole_suit(0) | whole_suit(1) | whole_suit(2) | whole_suit(3) | bit(Tile::Joker));
  std::vector<Tile> pool = box.list();
  random.shuffle(pool);
  std::string text;
  for (Seat seat = 0; seat < seats(rules); ++seat) {
    Tiles rack;
    for (; rack.size() < kRackSize; pool.pop_back()) rack.add(pool.back());
    text += to_text(rack.list()) + " ; ";
  }
  return text + to_text(pool);
}

Rummikub::Rummikub(const Options& rules, std::string_view deal) : rules_(rules_from(rules)) {
  const std::vector<std::string_view> parts = split(deal, ';');
  if (parts.size() != rules_.seats + 1)
    throw InputError("a deal needs a rack for each seat, and then the pool");
  Tiles seen;
  for (Seat seat = 0; seat < rules_.seats; ++seat) {
    const Tiles before = seen;
    account_for(read_tiles(parts[seat]), seen);
    racks_[seat] = seen - before;
  }
  const std::vector<Tile> pool = read_tiles(parts.back());
  account_for(pool, seen);
  const bool has_own_piles = rules.flag("own-piles");
  Seat owner = 0;
  for (const Tile tile : pool) {
    piles_[owner].push_back(tile);
    if (has_own_piles && ++owner == rules_.seats) owner = 0;
  }
  for (std::vector<Tile>& pile : piles_) std::ranges::reverse(pile);
}

bool Rummikub::is_over() const {
  return std::ranges::any_of(std::span(racks_).first(rules_.seats), &Tiles::empty) ||
         static_cast<Seat>(std::ranges::count(resigned_, true)) + 1 == rules_.seats || is_blocked();
}

bool Rummikub::is_blocked() const {
  for (Seat seat = 0; seat < rules_.seats; ++seat) {
    if (!resigned_[seat] && !passed_[seat]) return false;
  }
  return true;
}

int Rummikub::pool_size() const {
  std::size_t size = 0;
  for (const std::vector<Tile>& pile : piles_) size += pile.size();
  return static_cast<int>(size);
}

View Rummikub::view() const {
  View view{.rules = rules_,
            .seat = mover_,
            .table = table_,
            .rack = racks_[mover_],
            .opened = opened_,
            .pool = pool_size()};
  for (Seat seat = 0; seat < rules_.seats; ++seat) view.rack_sizes[seat] = racks_[seat].size();
  return view;
}

void Rummikub::play(const Move& move, std::string& transcript) {
  if (is_over()) throw IllegalMove("the game is over");
  const std::string written = move.is_draw() ? draw_or_pass() : lay(move.table);
  if (!transcript.empty()) transcript += ' ';
  transcript += written;
  next_turn();
}

std::string Rummikub::draw_or_pass() {
  if (rules_.must_play) check_draw(view());
  if (pool_size() == 0) {
    passed_[mover_] = true;
  } else {
    Seat owner = mover_;
    while (piles_[owner].empty()) owner = (owner + 1) % rules_.seats;
    racks_[mover_].add(piles_[owner].back());
    piles_[owner].pop_back();
  }
  return std::string(kDraw);
}

std::string Rummikub::lay(const Table& table) {
  racks_[mover_] = racks_[mover_] - check_play(view(), table);
  const Change change = change_between(table_, table);
  table_ = changed(table_, change);
  opened_[mover_] = true;
  passed_ = {};

  std::string places;
  for (const std::size_t place : change.taken_up) places += std::to_string(place) + ',';
  if (!places.empty()) places.back() = ':';
  return places + to_text(change.laid, "");
}

void Rummikub::resign() {
  resigned_[mover_] = true;
  next_turn();
}

void Rummikub::next_turn() {
  mover_ = (mover_ + 1) % rules_.seats;
  if (resigned_[mover_]) next_turn();
}

Outcome Rummikub::outcome() const {
  Outcome outcome;
  Score lowest = std::numeric_limits<Score>::max();
  for (Seat seat = 0; seat < rules_.seats; ++seat) {
    outcome.merit[seat] = -racks_[seat].penalty();
    if (!resigned_[seat]) lowest = std::min(lowest, -outcome.merit[seat]);
  }
  std::vector<Seat> winners;
  Score pot = 0;
  for (Seat seat = 0; seat < rules_.seats; ++seat) {
    if (!resigned_[seat] && outcome.merit[seat] == -lowest) {
      winners.push_back(seat);
    } else {
      outcome.score[seat] = outcome.merit[seat] + (is_blocked() && !resigned_[seat] ? lowest : 0);
      pot -= outcome.score[seat];
    }
  }
  // Winners with equal racks share the pot, an odd point going to the earlier seat.
  for (; !winners.empty(); winners.pop_back()) {
    pot -= outcome.score[winners.back()] = pot / static_cast<Score>(winners.size());
  }
  return outcome;
}

Move Rummikub::read_move(std::string_view& transcript) const {
  std::string_view word = transcript.substr(0, transcript.find(' '));
  transcript.remove_prefix(std::min(word.size() + 1, transcript.size()));
  if (word == kDraw) return {};
  return {.table = changed(table_, read_change(table_, word))};
}

std::string Rummikub::text() const {
  std::string text = to_text(table_);
  for (Seat seat = 0; seat < rules_.seats; ++seat) text += " ; " + to_text(racks_[seat].list());
  return text;
}

std::string Rummikub::draw(Colour colour) const {
  std::string picture = draw_table(table_, colour);
  for (Seat seat = 0; seat < rules_.seats; ++seat)
    picture += draw_rack(fmt::format("seat {}", seat), racks_[seat], colour);
  return picture + fmt::format("pool    {}\n", pool_size());
}

}  // namespace roundrobin::rummikub
