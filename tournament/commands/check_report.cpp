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

std::string ratio_text(double ratio) { return fmt::format("{:.2f}", ratio); }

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
  if (player.is_stronger()) {
    return fmt::format(
        "It is not shown weaker, but stronger, by about {:.0f} Elo. {} Update the baseline with "
        "--update, or a later change could give this gain back unseen.",
        change.elo, evidence);
  }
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
  const auto& [game, forfeit, repeat] = *player.first_forfeit;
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

/// Empty if it is within the plan's limits.
std::string cost_account(const PlayerCheck& player, const CheckPlan& plan) {
  std::vector<std::string> sentences;
  if (const CostChange& time = player.time; time.is_over) {
    sentences.push_back(fmt::format(
        "{} takes {} times as long per move ({}, from {}), more than --max-slowdown {:g}.",
        player.name, ratio_text(time.ratio().value_or(0)), duration_cell(time.now).text,
        duration_cell(time.before).text, plan.max_slowdown.value_or(0)));
  }
  if (const CostChange& boards = player.boards; boards.is_over) {
    sentences.push_back(fmt::format(
        "{} generates {} boards per move, from {}, which is more than --max-boards {:g} allows.",
        player.name, amount_cell(boards.now).text, amount_cell(boards.before).text,
        plan.max_boards.value_or(0)));
  }
  return join(sentences, " ");
}

/// What, if anything, keeps it from passing.
std::vector<std::string> faults_of(const PlayerCheck& player, const CheckPlan& plan) {
  std::vector<std::string> faults;
  if (player.status != Status::Identical && (plan.exact || player.status != Status::Changed))
    faults.push_back(name_of(player.status));
  if (player.status == Status::Weaker && player.first_forfeit) faults.emplace_back("forfeits");
  if (player.time.is_over) faults.emplace_back("slower");
  if (player.boards.is_over) faults.emplace_back("more boards");
  if (player.lacks_a_cost && !player.first_forfeit) faults.emplace_back("cost unknown");
  return faults;
}

std::string conclusion(const CheckResult& result, std::string_view verdict) {
  std::vector<std::string> faults;
  std::vector<std::string> stronger;
  bool any_changed = false;
  for (const PlayerCheck& player : result.players) {
    if (const auto own = faults_of(player, result.plan); !own.empty())
      faults.push_back(fmt::format("{} ({})", player.name, join(own, ", ")));
    if (player.is_stronger()) stronger.push_back(player.name);
    any_changed |= player.first_difference || player.first_forfeit;
  }
  std::string text = fmt::format("Check {}.", verdict);
  if (!faults.empty()) text += fmt::format(" The cause: {}.", join(faults, ", "));
  if (any_changed && result.plan.exact) text += " --exact allows no change.";
  if (!any_changed && faults.empty()) text += " Every player plays identically.";
  if (!stronger.empty() && faults.empty() && !result.plan.update)
    text += fmt::format(" Stronger: {}; update the baseline.", join(stronger, ", "));
  return text;
}

/// Its ratio, the interval for people, and its two ends.
std::vector<Cell> growth_cells(const CostChange& cost) {
  const auto ratio = cost.ratio();
  if (!ratio) return {4, text_cell(std::nullopt)};
  const Cell whole{.text = ratio_text(*ratio), .datum = data_cell(ratio).datum};
  if (!cost.interval) return {whole, text_cell(std::nullopt), {}, {}};
  const auto [low, high] = *cost.interval;
  return {
      whole, {.text = ratio_text(low) + '-' + ratio_text(high)}, data_cell(low), data_cell(high)};
}

std::vector<Cell> row_of(const PlayerCheck& player) {
  const auto if_known = [](bool known, std::vector<Cell> cells) {
    if (!known) cells.assign(cells.size(), text_cell(std::nullopt));
    return cells;
  };
  const PairedSample& sample = player.sample;
  const EloChange change = sample.change();
  const auto [game, at] = player.first_difference.value_or(PlayerCheck::FirstDifference{});
  const auto [forfeit_game, forfeit, repeat] =
      player.first_forfeit.value_or(PlayerCheck::FirstForfeit{});
  std::vector<Cell> row = {text_cell(player.name), text_cell(name_of(player.status))};
  for (const std::vector<Cell>& part :
       {if_known(sample.rounds() > 1, {elo_cell(change.elo),
                                       {.text = interval_text(change)},
                                       elo_cell(change.low),
                                       elo_cell(change.high),
                                       elo_cell(player.possible_loss()),
                                       data_cell(sample.p_of_loss()),
                                       count_cell(sample.rounds())}),
        std::vector{amount_cell(player.boards.before), amount_cell(player.boards.now)},
        if_known(player.first_difference.has_value(),
                 {count_cell(game), count_cell(at.ply), text_cell(at.position),
                  text_cell(at.stored), text_cell(at.today)}),
        std::vector{count_cell(player.forfeits_before), count_cell(player.new_forfeits.size())},
        if_known(player.first_forfeit.has_value(),
                 {count_cell(forfeit_game), text_cell(std::string(name_of(forfeit.end))),
                  text_cell(forfeit.cause), text_cell(forfeit.position),
                  text_cell(forfeit.details.log)}),
        growth_cells(player.boards),
        std::vector{duration_cell(player.time.before), duration_cell(player.time.now)},
        growth_cells(player.time),
        std::vector<Cell>{{.datum = player.boards.is_over},
                          {.datum = player.time.is_over},
                          {.datum = player.is_stronger()}}}) {
    row.insert(row.end(), part.begin(), part.end());
  }
  return row;
}

Table costs_table(const CheckResult& result) {
  Table table{.title = "Cost per move, on the baseline's positions",
              .columns = {{"", "player", Align::Left},
                          {"", "boards before"},
                          {"", "now"},
                          {"", "ratio"},
                          {"", "95%"},
                          {"", "time before"},
                          {"", "now"},
                          {"", "ratio"},
                          {"", "95%"}}};
  for (const PlayerCheck& player : result.players) {
    const std::vector<Cell> boards = growth_cells(player.boards);
    const std::vector<Cell> time = growth_cells(player.time);
    table.rows.push_back({text_cell(player.name), amount_cell(player.boards.before),
                          amount_cell(player.boards.now), boards[0], boards[1],
                          duration_cell(player.time.before), duration_cell(player.time.now),
                          time[0], time[1]});
  }
  return table;
}

}  // namespace

Document report(const CheckResult& result, Format format) {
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
                          {"boards_a_move_before"},
                          {"boards_a_move"},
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
                          {"forfeit_stderr"},
                          {"boards_ratio"},
                          {},
                          {"boards_ratio_low"},
                          {"boards_ratio_high"},
                          {"seconds_a_move_before"},
                          {"seconds_a_move"},
                          {"slowdown"},
                          {},
                          {"slowdown_low"},
                          {"slowdown_high"},
                          {"over_max_boards"},
                          {"over_max_slowdown"},
                          {"stronger"}}};
  for (const PlayerCheck& player : result.players) table.rows.push_back(row_of(player));

  Document document{.fields = {{"verdict", verdict}, {"games", count_cell(result.games).datum}}};
  // A terminal's last line is read first, and a pull request's first.
  if (format == Format::Markdown) document.say(conclusion(result, verdict));
  document.say(fmt::format("Today's build against the {} of {}.", counted(result.games, "game"),
                           result.plan.baseline.string()));
  document.add(std::move(table));
  document.add(costs_table(result));
  for (const PlayerCheck& player : result.players) {
    if (const auto& first = player.first_forfeit) {
      document.say(forfeits_account(player));
      if (!first->repeat.empty())
        document.blocks.emplace_back(Paragraph{.text = first->repeat, .is_one_line = true});
    }
    if (player.first_difference) document.say(account(player, result.plan));
    if (const std::string cost = cost_account(player, result.plan); !cost.empty())
      document.say(cost);
  }
  if (format != Format::Markdown) document.say(conclusion(result, verdict));
  return document;
}

std::string junit_text(const CheckResult& result) {
  std::string cases;
  int failures = 0;
  int errors = 0;
  for (const PlayerCheck& player : result.players) {
    const std::string cost = cost_account(player, result.plan);
    const std::string text =
        xml_escaped(cost + (cost.empty() ? "" : " ") + forfeits_account(player) +
                    (player.first_forfeit ? ". " : "") + account(player, result.plan));
    cases += fmt::format("    <testcase classname=\"roundrobin.check\" name=\"{}\">\n",
                         xml_escaped(player.name));
    if (result.fails(player) || player.is_undecided()) {
      ++(result.fails(player) ? failures : errors);
      cases += fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n",
                           result.fails(player) ? "failure" : "error",
                           join(faults_of(player, result.plan), ", "), text);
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
