#include "tournament/commands/cost_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/code_path.hpp"
#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

class CostJudge {
 public:
  CostJudge(CheckResult& result, const Config& config, const Timing& timing)
      : result_(result), config_(config), timing_(timing) {}

  void judge_boards(PlayerId id, double limit) {
    CostChange& boards = result_.players[id].boards;
    if (boards.is_known()) {
      judge_cost(id, boards, "--max-boards", limit);
    } else {
      note_unknown(id, "--max-boards",
                   boards.before ? "its boards today are unknown" : "the baseline lacks its boards",
                   boards.before.has_value());
    }
  }

  void judge_time(PlayerId id, double limit) {
    CostChange& time = result_.players[id].time;
    const auto other_path = std::ranges::find_if(timing_.segments, [](const Segment& each) {
      return each.code_path != name_of(active_code_path());
    });
    if (other_path != timing_.segments.end() && is_built_in(id)) {
      note_unknown(
          id, "--max-slowdown",
          fmt::format(
              "the baseline's code path was {}; give both the same, with ROUNDROBIN_SIMD=avx2, say",
              other_path->code_path));
    } else if (time.is_known()) {
      judge_cost(id, time, "--max-slowdown", limit);
    } else {
      note_unknown(id, "--max-slowdown",
                   time.now ? "the baseline has no time to compare with; renew it with --update"
                            : "none of its moves was timed");
    }
  }

 private:
  void judge_cost(PlayerId id, CostChange& cost, std::string_view flag, double limit) {
    if (!cost.has_grown_by(limit)) return;
    cost.is_over = is_on_trial(id) && !cost.is_within_noise();
    if (cost.is_over || !cost.ratio()) return;
    result_.warnings.push_back(fmt::format(
        "{} is past {}, which is let go as {}", result_.players[id].name, flag,
        cost.is_within_noise() ? "it has grown by under " + duration(cost.noise) + " per move"
                               : "it is only an opponent"));
  }

  void note_unknown(PlayerId id, std::string_view flag, std::string_view cause,
                    bool was_known = true) {
    if (!is_on_trial(id)) return;
    PlayerCheck& player = result_.players[id];
    player.lacks_a_cost |= was_known;
    result_.warnings.push_back(fmt::format("{} cannot judge {}, as {}", flag, player.name, cause));
  }

  [[nodiscard]] bool is_built_in(PlayerId id) const {
    return !config_.players[id].command() && !config_.players[id].python_code();
  }

  /// Whether its cost is the user's doing. Beside the user's programs or Python code, a built-in
  /// player's depends only on how this tool was built.
  [[nodiscard]] bool is_on_trial(PlayerId id) const {
    if (!result_.plan.replacements.empty()) return !result_.is_opponent(config_.players[id].name);
    return !is_built_in(id) || std::ranges::count(config_.gauntlet, id) > 0 ||
           !(config_.has_programs() || config_.has_python());
  }

  CheckResult& result_;
  const Config& config_;
  const Timing& timing_;
};

}  // namespace

void judge_costs(CheckResult& result, const Config& today, const Timing& baseline) {
  CostJudge judge(result, today, baseline);
  for (PlayerId id = 0; id < result.players.size(); ++id) {
    if (const auto limit = result.plan.max_boards) judge.judge_boards(id, *limit);
    if (const auto limit = result.plan.max_slowdown) judge.judge_time(id, *limit);
  }
}

}  // namespace roundrobin
