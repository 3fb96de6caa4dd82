// Prints the calibration tables of docs/statistics.md, and exits 1 if any figure misses its limit.
// Arguments choose among the tables: runs, schedules, check, compare, quality, sprt and marks.
// One more, piles, takes about as long as all of those, so it is made only when named.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <future>
#include <map>

#include "bench/real_play.hpp"
#include "bench/simulations.hpp"

namespace roundrobin {
namespace {

class Tables {
 public:
  void runs() {
    std::vector<std::pair<World, Truth>> fields;
    for (const World& world : worlds()) fields.emplace_back(world, truth_of(world, 2'000'000));
    heading("field | 10 games | 100 games | 1,000 games");
    for (const auto& [world, truth] : fields) {
      std::string row = world.name;
      for (const Count games : {10U, 100U, 1000U}) {
        const auto [scores, ratings, gaps, first_seat] = coverage(world, truth, games, 10'000);
        const bool may_be_wide = games < 100 || !truth.is_middling;
        row += fmt::format(" | {} / {} / {} / {}", covered(scores, may_be_wide),
                           covered(ratings, may_be_wide), covered(gaps, may_be_wide),
                           covered(first_seat, may_be_wide));
      }
      print(row);
    }
  }

  void schedules() {
    constexpr int kTrials = 2000;
    heading("spread | games per pairing | round robin | adaptive | Swiss");
    for (const auto& [spread, games] :
         {std::pair(400, 2U), std::pair(400, 4U), std::pair(400, 10U), std::pair(400, 40U),
          std::pair(0, 10U), std::pair(30, 10U), std::pair(100, 10U), std::pair(800, 2U),
          std::pair(800, 10U)}) {
      auto pending = std::async(std::launch::async, ordering, "adaptive", spread, games, kTrials);
      const Ordering whole = ordering("round-robin", spread, games, kTrials);
      const Ordering swiss = ordering("swiss", spread, games, kTrials);
      const Ordering adaptive = pending.get();
      const auto text = [&](const Ordering& found, bool is_right) {
        return fmt::format("{} / {} / {}", found.games, figure(found.misplaced / 100, is_right),
                           covered(found.covered, true));
      };
      print(fmt::format("{} | {} | {} | {} | {}", spread, games, text(whole, true),
                        text(adaptive, spread != 400 || adaptive.misplaced <= whole.misplaced),
                        text(swiss, true)));
    }
  }

  void marks() {
    heading("true score and threshold | called surely above | called surely below");
    for (const double threshold : {0.3, 0.5, 0.7, 0.9}) {
      const auto [above, below] = mark_errors(threshold, 20'000);
      print(fmt::format("{:.0f} | {} | {}", 100 * threshold, figure(above, above <= 0.025),
                        figure(below, below <= 0.025)));
    }
  }

  void check() {
    heading("opponents | games touched | 20 games | 200 games | 1,000 games");
    for (const auto& [opponents, touched] :
         {std::pair(1U, 1.0), std::pair(4U, 1.0), std::pair(4U, 0.2)}) {
      std::string row = fmt::format("{} | {:.0f}%", opponents, 100 * touched);
      for (const Count games : {20U, 200U, 1000U})
        row += " | " + covered(change_coverage(opponents, touched, games, 10'000), games < 100);
      print(row);
    }
    heading("games per pairing | false alarms");
    for (const Count games : {20U, 200U}) {
      const double found = false_alarm_rate(games, 1000);
      print(fmt::format("{} | {}", games, figure(found, found <= 0.05)));
    }
  }

  void compare() {
    heading("interval | 100 positions | 200 positions | 500 positions");
    side_by_side(
        {compare_coverage(100, 1500), compare_coverage(200, 1500), compare_coverage(500, 800)});
  }

  void quality() {
    heading("interval | 20 games | 100 games | 300 games");
    side_by_side({move_quality_coverage(20, 2000), move_quality_coverage(100, 2000),
                  move_quality_coverage(300, 1000)});
  }

  void sprt() {
    constexpr int kTrials = 20'000;
    heading("test | rounds that split | alpha | false H1 | beta | false H0 | interval holds");
    for (const auto& [test, split] :
         {std::pair(Sprt{}, 0.5), std::pair(Sprt{.elo0 = -10, .elo1 = 0}, 0.5),
          std::pair(Sprt{.elo1 = 30, .alpha = 0.1, .beta = 0.02}, 0.5),
          std::pair(Sprt{.elo1 = 30}, 0.7), std::pair(Sprt{.elo1 = 30}, 0.8),
          std::pair(Sprt{}, 0.85)}) {
      auto pending = std::async(std::launch::async, sprt_errors, test, Verdict::H0, split, kTrials);
      const SprtErrors under_h1 = sprt_errors(test, Verdict::H1, split, kTrials);
      const SprtErrors under_h0 = pending.get();
      const auto errs = [&](double found, double rate) {
        // Two standard errors of the simulation itself.
        const bool is_right = found <= rate + (2 * std::sqrt(rate * (1 - rate) / kTrials));
        return fmt::format("{:.0f} | {}", 100 * rate, figure(found, is_right, 2));
      };
      print(fmt::format("[{}, {}] | {:.0f}% | {} | {} | {}", test.elo0, test.elo1, 100 * split,
                        errs(under_h0.rate, test.alpha), errs(under_h1.rate, test.beta),
                        covered((under_h0.coverage + under_h1.coverage) / 2, false)));
    }
  }

  void piles() {
    heading("pair | score | saving, times | ceiling, times | interval holds | bias");
    for (const auto& [player, rival] :
         {std::pair("smart", "greedy"), std::pair("greedy", "random")}) {
      const PilesEffect found = piles_effect(player, rival, 100, 1000);
      // Three standard errors, so that chance alone is seldom called a miss.
      const bool is_unbiased = std::abs(found.bias) <= 3 / kZ95 * found.bias_margin;
      print(fmt::format("`{}` against `{}` | {:.1f} | {:.2f} | {:.2f} | {} | {} ± {:.2f}", player,
                        rival, 100 * found.score, found.saving, found.ceiling,
                        covered(found.covered, false), figure(found.bias, is_unbiased, 2),
                        100 * found.bias_margin));
    }
  }

  bool hold = true;

 private:
  static void print(const std::string& row) {
    fmt::print("| {} |\n", row);
    std::fflush(stdout);
  }

  static void heading(const std::string& row) {
    fmt::print("\n| {} |\n|", row);
    for (auto column = std::ranges::count(row, '|'); column >= 0; --column) fmt::print("---|");
    fmt::print("\n");
  }

  std::string figure(double share, bool is_right, int decimals = 1) {
    hold &= is_right;
    return fmt::format("{:.{}f}{}", 100 * share, decimals, is_right ? "" : " MISS");
  }

  std::string covered(double share, bool may_be_wide) {
    return figure(share, share >= 0.93 && (may_be_wide || share <= 0.97));
  }

  void side_by_side(const std::vector<std::vector<KindCovered>>& columns) {
    for (std::size_t kind = 0; kind < columns[0].size(); ++kind) {
      std::string row = columns[0][kind].kind;
      for (const auto& column : columns) row += " | " + covered(column[kind].share, false);
      print(row);
    }
  }
};

}  // namespace
}  // namespace roundrobin

int main(int argc, char** argv) {
  roundrobin::Tables tables;
  const std::map<std::string, std::function<void()>> parts = {
      {"runs", [&] { tables.runs(); }},       {"schedules", [&] { tables.schedules(); }},
      {"check", [&] { tables.check(); }},     {"compare", [&] { tables.compare(); }},
      {"quality", [&] { tables.quality(); }}, {"sprt", [&] { tables.sprt(); }},
      {"marks", [&] { tables.marks(); }},     {"piles", [&] { tables.piles(); }}};
  std::vector<std::string> wanted(argv + 1, argv + argc);
  if (wanted.empty())
    wanted = {"runs", "schedules", "check", "compare", "quality", "sprt", "marks"};
  for (const std::string& name : wanted) {
    if (!parts.contains(name)) {
      fmt::print(stderr,
                 "usage: calibrate [runs|schedules|check|compare|quality|sprt|marks|piles]...\n");
      return 2;
    }
    parts.at(name)();
  }
  return tables.hold ? 0 : 1;
}
