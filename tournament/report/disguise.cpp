#include "tournament/report/disguise.hpp"

#include <algorithm>
#include <numeric>

#include "tournament/schedule/tables.hpp"

namespace roundrobin {
namespace {

constexpr const char* kWithheld = "not shown";

bool is_students(const Entrant& player) { return player.command() || player.python_code(); }

/// A built-in player under its own spec, such as `wdiff3`, by which a class can measure itself.
bool is_landmark(const Entrant& player, const Manifest& run) {
  if (is_students(player) || player.name.find("weights=") != std::string::npos) return false;
  const auto named =
      Entrant{.name = player.name, .spec = player.name}.try_to_bind(run.game->about.name);
  return named && named->to_string() == player.spec &&
         std::ranges::any_of(run.players, is_students);
}

/// A knockout's players from top to bottom, with every branch turned so that the lower id is above.
/// As it was seeded, a bracket would show the order of the roster.
std::vector<PlayerId> bracket_by_id(const std::vector<Encounter>& encounters) {
  std::vector<std::vector<PlayerId>> branches;
  for (const Encounter& each : encounters) {
    if (each.stage > 0) break;
    branches.push_back({each.a});
    branches.push_back(each.b ? std::vector{*each.b} : std::vector<PlayerId>());
  }
  for (std::size_t step = 1; step < branches.size(); step *= 2) {
    for (std::size_t top = 0; top + step < branches.size(); top += 2 * step) {
      std::vector<PlayerId>& other = branches[top + step];
      if (other < branches[top]) other.swap(branches[top]);
      branches[top].insert(branches[top].end(), other.begin(), other.end());
    }
  }
  return branches.empty() ? std::vector<PlayerId>() : branches[0];
}

}  // namespace

std::vector<std::string> Audience::hidden_in(const Manifest& run) const {
  std::vector<std::string> hidden;
  if (!is_public && !player) return hidden;
  for (const Entrant& each : run.players) {
    if (is_public ? !is_landmark(each, run) : is_students(each)) hidden.push_back(each.name);
  }
  for (const Dropout& each : run.dropouts) hidden.push_back(each.name);
  if (!is_public) std::erase(hidden, player);
  return hidden;
}

Disguise::Disguise(const Manifest& run, Aliases aliases)
    : manifest_(run), aliases_(std::move(aliases)), new_ids_(run.players.size()) {
  std::vector<PlayerId> order(run.players.size());
  std::iota(order.begin(), order.end(), 0);
  // In a sequential test, the first player is the new one.
  if (hides_anyone() && !run.sprt)
    std::ranges::sort(order, {}, [&](PlayerId id) { return name_of(run.players[id].name); });
  for (PlayerId id = 0; id < order.size(); ++id) {
    new_ids_[order[id]] = id;
    is_hidden_.push_back(aliases_.contains(run.players[id].name));
    const Entrant& player = run.players[order[id]];
    manifest_.players[id] =
        aliases_.contains(player.name) ? Entrant{.name = name_of(player.name)} : player;
  }
  if (run.anchor) manifest_.anchor = new_ids_[*run.anchor];
  for (PlayerId& id : manifest_.gauntlet) id = new_ids_[id];
  for (Dropout& each : manifest_.dropouts) {
    if (aliases_.contains(each.name))
      each = {.name = name_of(each.name), .spec = "", .cause = kWithheld};
  }
  if (hides_anyone()) std::ranges::sort(manifest_.dropouts, {}, &Dropout::name);
}

std::string Disguise::name_of(const std::string& player) const {
  const auto found = aliases_.find(player);
  return found == aliases_.end() ? player : found->second;
}

Timing Disguise::shown(Timing timing) const {
  const std::vector<MoveTimes> stored = timing.players;
  for (PlayerId id = 0; id < stored.size(); ++id) timing.players[new_ids_[id]] = stored[id];
  return timing;
}

std::vector<Encounter> Disguise::shown(std::vector<Encounter> encounters) const {
  for (Encounter& each : encounters) {
    each.a = new_ids_[each.a];
    if (each.b) each.b = new_ids_[*each.b];
    if (each.winner) each.winner = new_ids_[*each.winner];
  }
  if (!hides_anyone()) return encounters;
  std::vector<PlayerId> places(new_ids_.size());
  std::iota(places.begin(), places.end(), 0);
  if (manifest_.kind == ScheduleKind::Knockout) {
    for (PlayerId place = 0; const PlayerId id : bracket_by_id(encounters)) places[id] = place++;
  }
  for (Encounter& each : encounters) {
    if (!each.b || places[each.a] < places[*each.b]) continue;
    std::swap(each.a, *each.b);
    each.half_points = (2 * each.games) - each.half_points;
  }
  std::ranges::sort(encounters, {},
                    [&](const Encounter& each) { return std::pair(each.stage, places[each.a]); });
  return encounters;
}

void Disguise::show(std::deque<Record>& round) const {
  std::vector<GameId> ids;
  for (Record& game : round) {
    ids.push_back(game.fixture.id);
    Seating& seated = game.fixture.players;
    for (Forfeit& each : game.forfeits) {
      if (!is_hidden_[seated[each.seat]]) continue;
      each.cause = kWithheld;
      each.details = {.is_disqualified = each.details.is_disqualified};
    }
    for (MoveNote& note : game.notes) {
      if (is_hidden_[seated[note.seat]]) note.value.reset();
    }
    for (Seat seat = 0; seat < game.fixture.seats; ++seat) seated[seat] = new_ids_[seated[seat]];
  }
  std::ranges::stable_sort(round, {}, [](const Record& game) {
    Seating table = game.fixture.players;
    std::ranges::sort(table);
    return std::pair(table, game.fixture.players);
  });
  for (std::size_t place = 0; place < ids.size(); ++place) round[place].fixture.id = ids[place];
}

bool DisguisedLog::next(Record& record) {
  if (!disguise_.hides_anyone()) {
    const bool has_next = log_.next(record);
    games_ = log_.games();
    return has_next;
  }
  if (round_.empty()) {
    if (ahead_) round_.push_back(std::move(*ahead_));
    ahead_.reset();
    for (Record game; !ahead_ && log_.next(game);) {
      if (round_.empty() || game.fixture.round == round_[0].fixture.round) {
        round_.push_back(game);
      } else {
        ahead_ = game;
      }
    }
    if (round_.empty()) return false;
    disguise_.show(round_);
  }
  record = std::move(round_.front());
  round_.pop_front();
  ++games_;
  return true;
}

}  // namespace roundrobin
