#include "tournament/commands/measure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "tournament/commands/analyze.hpp"
#include "tournament/report/game_report.hpp"

namespace roundrobin {
namespace {

/// Players take turns at this many positions, so that a slow spell of the machine falls on all
/// alike. Fewer would let one teach the processor the branches of the next.
constexpr std::size_t kPositionsInTurn = 8;
constexpr std::size_t kMostRepeats = 9;

/// An odd number, for a player whose first pass over the positions took this long.
std::size_t repeats_for(Seconds pass) {
  if (pass > Seconds(2)) return 1;
  return pass > Seconds(0.05) ? 3 : kMostRepeats;
}

Answer answer_of(const Analysis& found) {
  Answer answer{.move = found.move,
                .value = found.value,
                .boards = found.boards,
                .moves_found = found.moves_found};
  // Where there was no move to choose, there was no search.
  const bool had_no_choice = !found.cost && found.move.value_or("pass") == "pass";
  if (found.effort || had_no_choice) {
    answer.evaluations = found.effort.value_or(Effort()).evaluations;
    answer.cutoffs = found.effort.value_or(Effort()).cutoffs;
    answer.depth_reached = found.effort.value_or(Effort()).depth;
  }
  return answer;
}

/// One player's passes over the positions.
struct Passes {
  std::string name;
  Positions::Analyst analyst;
  std::size_t repeats = 1;
  std::vector<Answer> answers{};
  /// By position, in nanoseconds.
  std::vector<std::vector<Count>> times{};
  Seconds total{};

  [[nodiscard]] Count median(std::size_t index) const {
    std::vector<Count> sorted = times[index];
    std::ranges::sort(sorted);
    return sorted.empty() ? 0 : sorted[sorted.size() / 2];
  }
};

class Meter {
 public:
  Meter(const Config& config, const Positions& positions,
        const std::function<void(const std::string&)>& show_progress)
      : config_(config), positions_(positions), show_progress_(show_progress) {}

  /// An outside program is asked once, since it may remember its answers.
  std::vector<Passes> time(const std::vector<Spec>& specs) {
    std::vector<Passes> all;
    all.reserve(specs.size());
    std::vector<Passes*> built_in;
    for (const Spec& spec : specs) {
      Passes& passes =
          all.emplace_back(Passes{.name = spec.to_string(),
                                  .analyst = positions_.analyst(spec, Positions::Detail::Decision),
                                  .times = std::vector<std::vector<Count>>(positions_.size())});
      // Untimed: the first decision may build tables or start a program.
      ask(passes.name, passes.analyst, 0);
      if (spec.command()) {
        make_pass({&passes});
      } else {
        built_in.push_back(&passes);
      }
    }
    make_pass(built_in);
    for (Passes* passes : built_in) passes->repeats = repeats_for(passes->total);
    for (std::size_t done = 1; done < kMostRepeats; ++done) {
      std::erase_if(built_in, [&](const Passes* passes) { return passes->repeats <= done; });
      make_pass(built_in);
    }
    return all;
  }

  void add_ties(const Spec& spec, std::vector<Answer>& answers) {
    const std::string name = spec.to_string();
    const Positions::Analyst analyst = positions_.analyst(spec, Positions::Detail::BestMoves);
    for (std::size_t index = 0; index < answers.size(); ++index) {
      const Analysis found = ask(name, analyst, index);
      if (!found.best) continue;
      Answer& answer = answers[index];
      answer.best_moves = found.best->size();
      answer.is_among_best = !answer.move || std::ranges::count(*found.best, answer.move) > 0;
    }
  }

  [[nodiscard]] bool was_kept_waiting() const { return was_busy(cpu_.count(), waited_.count()); }

 private:
  void make_pass(std::vector<Passes*> players) {
    for (std::size_t first = 0; first < positions_.size() && !players.empty();
         first += kPositionsInTurn) {
      for (Passes* passes : players) {
        for (std::size_t index = first;
             index < std::min(first + kPositionsInTurn, positions_.size()); ++index)
          add_decision(index, *passes);
      }
      order_.shuffle(players);
    }
  }

  void add_decision(std::size_t index, Passes& passes) {
    const Analysis found = ask(passes.name, passes.analyst, index);
    if (passes.answers.size() == index) passes.answers.push_back(answer_of(found));
    if (!found.cost) return;
    passes.times[index].push_back(static_cast<Count>(found.cost->cpu.count()));
    passes.total += found.cost->cpu;
    cpu_ += found.cost->cpu;
    waited_ += found.cost->waited;
  }

  Analysis ask(const std::string& name, const Positions::Analyst& analyst, std::size_t index) {
    Analysis found = analyst(index, position_stream(config_, index));
    if (const auto& failure = found.forfeit) {
      const std::string_view last_words = last_words_of(*failure);
      throw RunFailure(
          fmt::format("{} failed on {}: {}{}{}", name, failure->position, failure->cause,
                      last_words.empty() ? "" : "; its standard error ended: ", last_words));
    }
    show_progress_(fmt::format("position {} of {} for {}", index + 1, positions_.size(), name));
    return found;
  }

  const Config& config_;
  const Positions& positions_;
  const std::function<void(const std::string&)>& show_progress_;
  Random order_{0};
  Seconds cpu_{};
  Seconds waited_{};
};

/// Holds the process to the scalar path while it lives.
class OnScalarPath {
 public:
  OnScalarPath() { use_code_path(CodePath::Scalar); }
  OnScalarPath(const OnScalarPath&) = delete;
  OnScalarPath& operator=(const OnScalarPath&) = delete;
  ~OnScalarPath() { use_code_path(usual_); }

 private:
  CodePath usual_ = active_code_path();
};

void add_scalar_times(const std::vector<Spec>& specs, Meter& meter, Measurements& measured) {
  const OnScalarPath scalar_path;
  std::vector<Spec> scalar;
  std::vector<Series*> series;
  for (std::size_t id = 0; id < specs.size(); ++id) {
    if (specs[id].command()) continue;
    scalar.push_back(specs[id]);
    series.push_back(&measured.series[id]);
  }
  const std::vector<Passes> timed = meter.time(scalar);
  for (std::size_t id = 0; id < timed.size(); ++id) {
    for (std::size_t index = 0; index < measured.positions.size(); ++index)
      series[id]->answers[index].scalar_nanoseconds = timed[id].median(index);
  }
}

}  // namespace

void measure(const Config& config, const Positions& positions, const std::vector<Spec>& specs,
             bool with_scalar_times, const std::function<void(const std::string&)>& show_progress,
             Measurements& measured) {
  Meter meter(config, positions, show_progress);
  for (Passes& passes : meter.time(specs)) {
    for (std::size_t index = 0; index < positions.size(); ++index)
      passes.answers[index].nanoseconds = passes.median(index);
    measured.series.push_back(
        {.spec = passes.name, .answers = std::move(passes.answers), .repeats = passes.repeats});
  }
  for (std::size_t id = 0; id < specs.size(); ++id) {
    if (specs[id].has_random_ties()) meter.add_ties(specs[id], measured.series[id].answers);
  }
  if (with_scalar_times) add_scalar_times(specs, meter, measured);
  measured.was_busy = meter.was_kept_waiting();
}

}  // namespace roundrobin
