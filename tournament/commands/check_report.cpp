#include "tournament/commands/check_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/text.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::string name_of(Status status) {
  return std::array{"identical", "changed", "weaker", "undecided",
                    "forfeits"}[static_cast<std::size_t>(status)];
}

std::string interval_text(const EloChange& change) {
  if (change.low && change.high)
    return signed_whole(*change.low) + " to " + signed_whole(*change.high);
  if (change.low) return "above " + signed_whole(*change.low);
  return change.high ? "below " + signed_whole(*change.high) : "unbounded";
}

std::string judgement(const PlayerCheck& player, const CheckPlan& plan) {
  const PairedSample& sample = player.sample;
  if (sample.rounds() == 0) {
    return "It cannot be judged, because none of its opponents still plays identically and without "
           "forfeits: their gain "
           "would look like its loss, and a shared fault would hide.";
  }
  if (sample.rounds() == 1)
    return "It cannot be judged from one distinct round; make a baseline with more openings.";
  const EloChange change = sample.change();
  const std::string evidence =
      fmt::format("Against the identical opponents it scores {}, from {}, over {}.",
                  percent(sample.score_after()), percent(sample.score_before()),
                  counted(sample.rounds(), "round"));
  if (player.status == Status::Weaker)
    return fmt::format("It is weaker, by about {:.0f} Elo. {}", -change.elo, evidence);
  if (change.low > 0.0)
    return fmt::format("It is not shown weaker, but stronger, by about {:.0f} Elo. {}", change.elo,
                       evidence);
  const auto loss = player.possible_loss();
  return fmt::format(
      "It is not shown weaker. {} The sample could have missed a loss of {}{}.", evidence,
      loss ? fmt::format("up to {:.0f} Elo", std::ceil(*loss)) : "any size",
      player.status == Status::Undecided
          ? fmt::format(", more than --max-loss {:g}; make a baseline with more games",
                        plan.max_loss.value_or(0))
          : "");
}

std::string forfeits_account(const PlayerCheck& player) {
  if (!player.first_forfeit) return {};
  const auto& [game, forfeit] = *player.first_forfeit;
  const std::string_view last_words = last_words_of(forfeit);
  return fmt::format(
      "{} forfeits {} that it did not in the baseline. In game {} ({}), {}{}. The position was {}",
      player.name, counted(player.new_forfeits.size(), "game"), game, name_of(forfeit.end),
      forfeit.cause,
      last_words.empty() ? "" : fmt::format("; its standard error ended: {}", last_words),
      forfeit.position);
}

std::string account(const PlayerCheck& player, const CheckPlan& plan) {
  if (!player.first_difference) return player.name + " plays identically.";
  const auto& [game, at] = *player.first_difference;
  return fmt::format(
      "{} has changed. {} The first difference is in game {}, after {}: today {}, in the baseline "
      "{}, in {}",
      player.name, judgement(player, plan), game, counted(at.ply, "move"), at.today, at.stored,
      at.position);
}

std::vector<Cell> row_of(const PlayerCheck& player) {
  const auto a_move = [&](std::optional<Boards> boards) {
    return amount_cell(boards && player.turns > 0 ? std::optional(static_cast<double>(*boards) /
                                                                  static_cast<double>(player.turns))
                                                  : std::nullopt);
  };
  const auto if_known = [](bool known, std::vector<Cell> cells) {
    if (!known) cells.assign(cells.size(), text_cell(std::nullopt));
    return cells;
  };
  const PairedSample& sample = player.sample;
  const EloChange change = sample.change();
  const auto [game, at] = player.first_difference.value_or(PlayerCheck::FirstDifference{});
  const auto [forfeit_game, forfeit] = player.first_forfeit.value_or(PlayerCheck::FirstForfeit{});
  std::vector<Cell> row = {text_cell(player.name), text_cell(name_of(player.status))};
  for (const std::vector<Cell>& part :
       {if_known(sample.rounds() > 1, {elo_cell(change.elo),
                                       {.text = interval_text(change)},
                                       elo_cell(change.low),
                                       elo_cell(change.high),
                                       elo_cell(player.possible_loss()),
                                       data_cell(sample.p_of_loss()),
                                       count_cell(sample.rounds())}),
        std::vector{a_move(player.boards_before), a_move(player.boards_today)},
        if_known(player.first_difference.has_value(),
                 {count_cell(game), count_cell(at.ply), text_cell(at.position),
                  text_cell(at.stored), text_cell(at.today)}),
        std::vector{count_cell(player.forfeits_before), count_cell(player.new_forfeits.size())},
        if_known(player.first_forfeit.has_value(),
                 {count_cell(forfeit_game), text_cell(std::string(name_of(forfeit.end))),
                  text_cell(forfeit.cause), text_cell(forfeit.position),
                  text_cell(forfeit.details.log)})}) {
    row.insert(row.end(), part.begin(), part.end());
  }
  return row;
}

}  // namespace

Document report(const CheckResult& result) {
  std::string verdict = result.has_failed() ? "failed" : "passed";
  if (result.is_undecided()) verdict = "undecided";
  const bool any_forfeits = std::ranges::any_of(result.players, [](const PlayerCheck& each) {
    return each.forfeits_before > 0 || !each.new_forfeits.empty();
  });
  Table table{.key = "players",
              .columns = {{"name", "player", Align::Left},
                          {"status", "status", Align::Left},
                          {"elo_change", "elo"},
                          {"", "95%"},
                          {"elo_change_low"},
                          {"elo_change_high"},
                          {"possible_loss"},
                          {"p_value"},
                          {"rounds"},
                          {"boards_a_move_before", "boards before"},
                          {"boards_a_move", "boards now"},
                          {"first_game"},
                          {"first_ply"},
                          {"first_position"},
                          {"move_before"},
                          {"move_now"},
                          {"forfeits_before", any_forfeits ? "forfeits before" : ""},
                          {"new_forfeits", any_forfeits ? "new forfeits" : ""},
                          {"forfeit_game"},
                          {"forfeit_end"},
                          {"forfeit_cause"},
                          {"forfeit_position"},
                          {"forfeit_stderr"}}};
  for (const PlayerCheck& player : result.players) table.rows.push_back(row_of(player));

  Document document{.fields = {{"verdict", verdict}, {"games", count_cell(result.games).datum}}};
  document.say(fmt::format(
      "Today's build against the {} of {}. Boards are for one move, on the baseline's positions.",
      counted(result.games, "game"), result.plan.baseline.string()));
  document.add(std::move(table));
  bool any_changed = false;
  for (const PlayerCheck& player : result.players) {
    if (player.first_forfeit) document.say(forfeits_account(player));
    if (player.first_difference) document.say(account(player, result.plan));
    any_changed |= player.first_difference || player.first_forfeit;
  }
  const std::string_view reason = result.plan.exact ? " --exact allows no change." : "";
  document.say(fmt::format("Check {}.{}", verdict,
                           any_changed ? reason : " Every player plays identically."));
  return document;
}

std::string junit_text(const CheckResult& result) {
  std::string cases;
  int failures = 0;
  int errors = 0;
  for (const PlayerCheck& player : result.players) {
    const std::string text =
        xml_escaped(forfeits_account(player) + (player.first_forfeit ? ". " : "") +
                    account(player, result.plan));
    cases += fmt::format("    <testcase classname=\"roundrobin.check\" name=\"{}\">\n",
                         xml_escaped(player.name));
    if (result.fails(player) || player.status == Status::Undecided) {
      ++(result.fails(player) ? failures : errors);
      cases +=
          fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n",
                      result.fails(player) ? "failure" : "error", name_of(player.status), text);
    } else {
      cases += fmt::format("      <system-out>{}</system-out>\n", text);
    }
    cases += "    </testcase>\n";
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{}" tests="{}" failures="{}" errors="{}">
{}  </testsuite>
</testsuites>
)",
                     xml_escaped(result.plan.baseline.string()), result.players.size(), failures,
                     errors, cases);
}

}  // namespace roundrobin
