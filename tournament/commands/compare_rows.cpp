#include "tournament/commands/compare_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

constexpr std::string_view kDepthSlot = "{depth}";

Spec at_depth(const Spec& player, Count depth) {
  if (!takes_depth_in_command(player))
    return player.with(Option::Role::Depth, std::to_string(depth));
  Spec filled = player;
  filled.set("cmd=" + replaced(player.command().value_or(""), kDepthSlot, std::to_string(depth)));
  return filled;
}

bool has_fixed_depth_techniques(const Spec& player) {
  const Options& options = player.options();
  return options.has("deepen") && player.depth() && !options.given("boards") &&
         !options.duration("time");
}

}  // namespace

std::string options_without(const Spec& player, const std::set<std::string>& left_out) {
  std::vector<std::string> kept;
  for (const auto& [option, text, number] : player.options().settings()) {
    if (left_out.contains(option.name)) continue;
    if (text != option.default_value() || option.name == "depth")
      kept.push_back(fmt::format("{}={}", option.name, text));
  }
  return join(kept, ",");
}

bool takes_depth_in_command(const Spec& player) {
  return player.command().value_or("").find(kDepthSlot) != std::string::npos;
}

std::optional<Count> CompareRows::depth_of(const Spec& player) const {
  return takes_depth_in_command(player) ? program_depth_ : player.depth();
}

Spec CompareRows::ready(const Spec& player) const {
  if (!takes_depth_in_command(player)) return player;
  if (program_depth_) return at_depth(player, *program_depth_);
  throw InputError(
      fmt::format("{} has {} in its command; add --depth N", quote(player.name()), kDepthSlot));
}

CompareRow CompareRows::of_player(const Spec& player) {
  return row_for(player.name(), ready(player), depth_of(player));
}

std::vector<CompareRow> CompareRows::at_every_depth(const std::vector<Spec>& players) {
  std::vector<CompareRow> rows;
  for (const Spec& player : players) {
    // A name such as wdiff5 is not true of other depths.
    const bool may_name_depth =
        !takes_depth_in_command(player) && std::ranges::any_of(player.name(), is_digit);
    for (Count depth = 1; depth <= depth_of(player); ++depth) {
      const CompareRow row =
          row_for(may_name_depth ? player.kind() : player.name(), at_depth(player, depth), depth);
      if (std::ranges::count(rows, row.series, &CompareRow::series) == 0) rows.push_back(row);
    }
  }
  std::ranges::stable_sort(rows, {}, &CompareRow::depth);
  return rows;
}

std::vector<CompareRow> CompareRows::technique_by_technique(const std::vector<Spec>& players) {
  const Spec* model = nullptr;
  for (const Spec& player : players) model = has_fixed_depth_techniques(player) ? &player : model;
  if (model == nullptr)
    throw InputError(
        "--techniques needs alphabeta, negascout or mtdf at a fixed depth; add one to the players");
  const auto own_or = [&](const std::string& option, const char* off, const char* usual) {
    const std::string& own = model->options().text(option);
    return option + '=' + (own == off ? usual : own);
  };
  std::string options = options_without(*model, {"order", "table", "deepen"});
  std::vector<CompareRow> rows;
  const auto add = [&](const std::string& name, const char* strategy,
                       std::optional<std::size_t> before) {
    const Spec step(game_, strategy + (':' + options));
    rows.push_back(
        {.name = name, .series = series_of(step), .depth = step.depth(), .twin = before});
  };
  add("alphabeta", "alphabeta", std::nullopt);
  for (const std::string& technique :
       {own_or("order", "none", "eval"), own_or("table", "0", "16"), std::string("deepen=true")}) {
    options += ',' + technique;
    add("+ " + technique, "alphabeta", rows.back().series);
  }
  const std::size_t all_switches = rows.back().series;
  add("+ negascout", "negascout", all_switches);
  add("or mtdf", "mtdf", all_switches);
  return rows;
}

std::vector<CompareRow> CompareRows::at_every_budget(const std::vector<Spec>& players) {
  std::vector<CompareRow> rows;
  for (const Spec& player : players) {
    const Options& options = player.options();
    if (!options.has("budget") || !options.has("finder") || options.text("finder") == "exact")
      continue;
    // Up to a third of its own, so that together they cost less than it does.
    for (std::int64_t budget = 3; 3 * budget <= options.integer("budget");
         budget = budget % 3 == 0 ? budget / 3 * 10 : budget * 3) {
      Spec smaller = player;
      smaller.set(fmt::format("budget={}", budget));
      rows.push_back(row_for(player.name(), smaller, std::nullopt));
    }
    rows.push_back(of_player(player));
  }
  return rows;
}

CompareRow CompareRows::row_for(const std::string& name, const Spec& spec,
                                std::optional<Count> depth) {
  CompareRow made{.name = name, .series = series_of(spec), .depth = depth};
  if (spec.has_random_ties()) made.twin = series_of(spec.with(Option::Role::Ties, "first"));
  return made;
}

std::size_t CompareRows::series_of(const Spec& spec) {
  const auto [entry, is_new] = known_.emplace(spec.to_string(), specs_.size());
  if (is_new) specs_.push_back(spec);
  return entry->second;
}

}  // namespace roundrobin
