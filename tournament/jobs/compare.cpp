#include "tournament/jobs/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "tournament/jobs/analyze.hpp"
#include "tournament/jobs/programs.hpp"
#include "tournament/run/machine.hpp"

namespace roundrobin {
namespace {

void set_for_all(const std::string& assignment, std::vector<Entrant>& players) {
  const std::string option = assignment.substr(0, assignment.find('='));
  bool is_used = false;
  for (Entrant& player : players) {
    if (!player.spec.options().has(option)) continue;
    if (player.name.find(option + '=') != std::string::npos)
      throw InputError(fmt::format("{} has a {} of its own; leave that or --{} out", player.name,
                                   option, option));
    player.spec.set(assignment);
    is_used = true;
  }
  if (!is_used)
    throw InputError(fmt::format("none of these players has a {0}; leave --{0} out", option));
}

/// Measures each spec once, however many rows show it.
class Bench {
 public:
  Bench(const ComparePlan& plan, const Config& config, const Positions& positions, Trials& trials)
      : plan_(plan), config_(config), positions_(positions), trials_(trials) {}

  Contender contender(const std::string& name, const Spec& spec) {
    Contender made{.name = name, .series = series_of(spec), .depth = spec.depth()};
    if (breaks_ties_at_random(spec)) made.twin = series_of(spec.with("ties=first"));
    return made;
  }

  std::size_t series_of(const Spec& spec) {
    const auto [entry, is_new] = known_.emplace(spec.to_string(), trials_.series.size());
    if (is_new) trials_.series.push_back({.spec = spec.to_string(), .answers = measure(spec)});
    return entry->second;
  }

 private:
  using Note = std::function<void(const Analysis&, Answer&)>;

  static bool breaks_ties_at_random(const Spec& spec) {
    return spec.options().has("ties") && spec.options().text("ties") == "random";
  }

  [[nodiscard]] std::vector<Answer> measure(const Spec& spec) const {
    std::vector<Answer> answers(positions_.size());
    ask(spec, Positions::Detail::Decision, answers, [](const Analysis& found, Answer& answer) {
      answer = {.move = found.move,
                .value = found.value,
                .boards = found.boards,
                .moves_found = found.moves_found,
                .nanoseconds = static_cast<Count>(found.time.count())};
      // Where there was no move to choose, there was no search.
      if (!found.effort && found.time.count() > 0) return;
      answer.evaluations = found.effort.value_or(Effort()).evaluations;
      answer.cutoffs = found.effort.value_or(Effort()).cutoffs;
    });
    if (breaks_ties_at_random(spec)) {
      ask(spec, Positions::Detail::BestMoves, answers, [](const Analysis& found, Answer& answer) {
        if (!found.best) return;
        answer.best_moves = found.best->size();
        answer.is_among_best = !answer.move || std::ranges::count(*found.best, answer.move) > 0;
      });
    }
    if (plan_.with_scalar_times && !spec.command()) {
      const CodePath usual = active_code_path();
      use_code_path(CodePath::Scalar);
      ask(Spec(trials_.game, spec.to_string()), Positions::Detail::Decision, answers,
          [](const Analysis& found, Answer& answer) {
            answer.scalar_nanoseconds = found.time.count();
          });
      use_code_path(usual);
    }
    return answers;
  }

  void ask(const Spec& spec, Positions::Detail detail, std::vector<Answer>& answers,
           const Note& note) const {
    const Positions::Analyst analyst = positions_.analyst(spec, detail);
    const std::string name = spec.to_string();
    // Untimed: the first decision may build tables or start a program.
    analyst(0, position_stream(config_, 0));
    for (std::size_t index = 0; index < answers.size(); ++index) {
      const Analysis found = analyst(index, position_stream(config_, index));
      if (found.forfeit)
        throw RunFailure(fmt::format("{} failed on {}: {}", name, found.forfeit->position,
                                     found.forfeit->cause));
      note(found, answers[index]);
      plan_.show_progress(fmt::format("position {} of {} for {}", index + 1, answers.size(), name));
    }
  }

  const ComparePlan& plan_;
  const Config& config_;
  const Positions& positions_;
  Trials& trials_;
  std::map<std::string, std::size_t> known_;
};

std::vector<Contender> at_every_depth(const std::vector<Entrant>& players, Bench& bench) {
  std::vector<Contender> rows;
  for (const Entrant& player : players) {
    // A name such as wdiff5 is not true of other depths.
    const std::string label =
        std::ranges::any_of(player.name, is_digit) ? player.spec.kind() : player.name;
    for (Count depth = 1; depth <= player.spec.depth(); ++depth) {
      const Contender row =
          bench.contender(label, player.spec.with(fmt::format("depth={}", depth)));
      if (std::ranges::count(rows, row.series, &Contender::series) == 0) rows.push_back(row);
    }
  }
  std::ranges::stable_sort(rows, {}, &Contender::depth);
  return rows;
}

}  // namespace

Trials compare(ComparePlan plan) {
  Config config = resolve_game(plan.settings);
  const GameType::Description& game = config.game->about;
  if (plan.settings.players.empty()) {
    for (const std::string& spec : game.defaults.compared)
      plan.settings.players.push_back({.spec = spec});
  }
  std::vector<Entrant>& players = config.players = resolve_players(*config.game, plan.settings);
  if (players.empty()) throw InputError("there is nobody to compare; name some players");
  for (const std::string& assignment : plan.shared_options) set_for_all(assignment, players);
  prepare_programs(config, 1, {});

  const auto positions = plan.positions
                             ? read_positions(config, *plan.positions, resolve_plies(plan.settings))
                             : config.game->positions(config);
  if (!plan.positions)
    positions->add_sample(Spec(game.name, game.defaults.sparring), plan.sample,
                          Random(config.seed).fork("sample"));
  plan.warn(config.warnings);

  Trials trials{.game = game.name,
                .rules = config.rules.to_string(),
                .seed = config.seed,
                .stint = begin_stint(config.command, 1)};
  for (std::size_t index = 0; index < positions->size(); ++index)
    trials.positions.push_back(positions->text(index));
  Bench bench(plan, config, *positions, trials);
  for (const Entrant& player : players)
    trials.players.push_back(bench.contender(player.name, player.spec));
  trials.depths = at_every_depth(players, bench);
  if (!game.defaults.exact.empty())
    trials.exact = bench.series_of(Spec(game.name, game.defaults.exact));
  return trials;
}

}  // namespace roundrobin
