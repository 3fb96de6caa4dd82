#include "tournament/jobs/compare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tournament/jobs/analyze.hpp"
#include "tournament/jobs/programs.hpp"
#include "tournament/report/cells.hpp"

namespace roundrobin {
namespace {

/// A mean that is unknown if any of its terms is.
class Mean {
 public:
  template <class Number>
    requires std::is_arithmetic_v<Number>
  void add(std::optional<Number> term) {
    is_known_ &= term.has_value();
    sum_ += static_cast<double>(term.value_or(0));
    ++terms_;
  }

  [[nodiscard]] std::optional<double> value() const {
    return is_known_ && terms_ > 0 ? std::optional(sum_ / terms_) : std::nullopt;
  }

 private:
  double sum_ = 0;
  double terms_ = 0;
  bool is_known_ = true;
};

struct Contender {
  Entrant entrant;
  Positions::Analyst analyst;
  std::optional<Boards> boards = 0;
  double seconds = 0;
  Mean moves_found{};
  Mean same_move{};
  Mean same_value{};
  Mean optimal{};

  void add(const Analysis& own, const Analysis& first, const Analysis& best) {
    if (own.forfeit)
      throw RunFailure(fmt::format("{} failed on {}: {}", entrant.name, own.forfeit->position,
                                   own.forfeit->cause));
    add_boards(boards, own.boards);
    seconds += std::chrono::duration<double>(own.time).count();
    moves_found.add(own.moves_found);
    same_move.add(std::optional(own.move == first.move));
    same_value.add(own.value.has_value() == first.value.has_value()
                       ? std::optional(own.value == first.value)
                       : std::nullopt);
    optimal.add(own.value && best.value ? std::optional(own.value == best.value) : std::nullopt);
  }
};

void set_budget(const std::string& budget, std::vector<Entrant>& players) {
  bool is_used = false;
  for (Entrant& player : players) {
    const auto& settings = player.spec.options().settings();
    if (std::ranges::none_of(
            settings, [](const Options::Setting& each) { return each.option.name == "budget"; }))
      continue;
    player.spec.set("budget=" + budget);
    is_used = true;
  }
  if (!is_used) throw InputError("none of these players has a budget; leave --budget out");
}

Table table_of(const std::vector<Contender>& contenders, std::size_t positions) {
  const auto count = static_cast<double>(positions);
  const bool finds_moves = contenders.front().moves_found.value().has_value();
  Table table{.key = "players",
              .columns = {{"name", "player", Align::Left},
                          {"spec"},
                          {"moves_found", finds_moves ? "moves found" : ""},
                          {"boards"},
                          {"", finds_moves ? "expansions" : "boards"},
                          {"seconds"},
                          {"", "time"},
                          {"same_move", "same move"},
                          {"same_value", "same value"},
                          {"optimal", contenders.front().optimal.value() ? "maximum" : ""}}};
  for (const Contender& each : contenders) {
    table.rows.push_back(
        {text_cell(each.entrant.name), text_cell(each.entrant.spec.to_string()),
         amount_cell(each.moves_found.value()), count_cell(each.boards),
         amount_cell(each.boards ? std::optional(static_cast<double>(*each.boards) / count)
                                 : std::nullopt),
         duration_cell(each.seconds), duration_cell(each.seconds / count),
         percent_cell(each.same_move.value()), percent_cell(each.same_value.value()),
         percent_cell(each.optimal.value())});
  }
  return table;
}

}  // namespace

Document compare(ComparePlan plan) {
  Config config = resolve_game(plan.settings);
  const GameType::Description& game = config.game->about;
  if (plan.settings.players.empty()) {
    for (const std::string& spec : game.defaults.compared)
      plan.settings.players.push_back({.spec = spec});
  }
  std::vector<Entrant>& players = config.players = resolve_players(*config.game, plan.settings);
  if (players.empty()) throw InputError("there is nobody to compare; name some players");
  if (plan.budget) set_budget(*plan.budget, players);
  prepare_programs(config, 1, {});
  config.limits.processes = players.size();

  const auto positions =
      plan.positions ? read_positions(config, *plan.positions) : config.game->positions(config);
  if (!plan.positions)
    positions->add_sample(Spec(game.name, game.defaults.sparring), plan.sample,
                          Random(config.seed).fork("sample"));
  const auto analyst_of = [&](const Spec& spec) {
    return positions->analyst(spec, Positions::Detail::Decision);
  };
  const auto exact = game.defaults.exact.empty() ? Positions::Analyst()
                                                 : analyst_of(Spec(game.name, game.defaults.exact));

  std::vector<Contender> contenders;
  contenders.reserve(players.size());
  for (const Entrant& player : players)
    contenders.push_back({.entrant = player, .analyst = analyst_of(player.spec)});
  for (std::size_t index = 0; index < positions->size(); ++index) {
    const Random random = position_stream(config, index);
    std::vector<Analysis> answers;
    answers.reserve(contenders.size());
    for (const Contender& each : contenders) answers.push_back(each.analyst(index, random));
    // Last, so that it warms no cache for those who are timed.
    const Analysis best = exact ? exact(index, random) : Analysis{};
    for (std::size_t i = 0; i < contenders.size(); ++i)
      contenders[i].add(answers[i], answers.front(), best);
  }

  const std::string path = name_of(active_code_path());
  Document document{.fields = {{"game", game.name},
                               {"positions", count_cell(positions->size()).datum},
                               {"code_path", path}}};
  document.say(fmt::format("{}: means over {}, on one thread and the {} path", game.name,
                           counted(positions->size(), "position"), path));
  document.add(table_of(contenders, positions->size()));
  document.say(fmt::format(
      "Same move and same value are against {}.{}", players.front().name,
      exact ? " Maximum is the share of positions where the value is the highest possible." : ""));
  return document;
}

}  // namespace roundrobin
