#include "tournament/commands/solve.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"
#include "tournament/commands/analyze.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/settings/game_files.hpp"

namespace roundrobin {
namespace {

std::vector<Problem> read_problems(const Config& config, const SolvePlan& plan) {
  const GameSolver solver = config.game->defaults_under(config.rules).solver;
  std::vector<Problem> problems;
  GameFile file(*config.game, config.rules, plan.file);
  file.for_each_line("position", plan.plies, [&](std::string_view line) {
    check_position_count(problems.size() + 1);
    problems.push_back(solver.read(config.rules, line));
  });
  const auto hardest = std::ranges::max_element(problems, {}, &Problem::remaining);
  if (const int remaining = hardest->remaining.value_or(0); remaining > solver.within_an_hour) {
    file.warnings.push_back(fmt::format("position {} has {} {}, and {}; Ctrl-C stops",
                                        hardest - problems.begin() + 1, remaining, solver.remaining,
                                        remaining > solver.within_a_lifetime
                                            ? "is unlikely ever to be solved"
                                            : "may take hours or years"));
  }
  plan.warn(file.warnings);
  return problems;
}

std::string solution_line(const GameSolver& solver, const Problem& problem,
                          const Solution<std::string>& found) {
  Datum move;
  if (problem.prospect != Prospect::Over)
    move = problem.prospect == Prospect::Pass ? "pass" : found.move;
  Document line{.fields = {{"score", std::int64_t{found.score}},
                           {"move", move},
                           {"boards", count_cell(found.boards).datum}}};
  if (problem.remaining)
    line.fields.emplace_back(solver.remaining_field, std::int64_t{*problem.remaining});
  return render_line(line);
}

}  // namespace

bool solve_positions(const Config& config, const SolvePlan& plan, const Sink& sink) {
  const GameSolver& solver = config.game->about.defaults.solver;
  if (solver.read == nullptr)
    throw InputError(fmt::format("solve needs {}, which {} is not; name another with --game",
                                 kSearchableGames, config.game->about.name));
  std::atomic<Boards> boards = 0;
  SolveTerms terms{.table = parse_bytes("--table", plan.table.value_or("64M")) >> 20,
                   .progress = [&](Boards more) { boards += more; }};
  if (terms.table > kLargestTable)
    throw InputError(fmt::format("--table is at most {}M; give less", kLargestTable));
  const std::vector<Problem> problems = read_problems(config, plan);
  // A position to each thread wastes nothing, so only threads that are left over form teams.
  terms.threads = std::max(1U, static_cast<unsigned>(config.threads / problems.size()));

  Workers<Solution<std::string>> workers(problems.size(), config.threads,
                                         [&](std::size_t index, Solution<std::string>& found) {
                                           found = problems[index].solve(terms);
                                         });
  for (std::size_t done = 0; done < problems.size();) {
    const std::optional<int> remaining = problems[done].remaining;
    if (!plan.watch(
            fmt::format("position {} of {}{}; {} boards so far", done + 1, problems.size(),
                        remaining ? fmt::format(", with {} {}", *remaining, solver.remaining) : "",
                        with_commas(boards))))
      return false;
    workers.read_some([&](const Solution<std::string>& found) {
      sink(solution_line(solver, problems[done++], found));
      return true;
    });
  }
  return true;
}

}  // namespace roundrobin
