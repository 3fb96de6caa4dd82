#include "strategies/core/registry.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <stdexcept>

namespace roundrobin {
namespace {

std::deque<Strategy>& registry() {
  static std::deque<Strategy> strategies;
  return strategies;
}

std::set<std::type_index>& withdrawn_makers() {
  static std::set<std::type_index> types;
  return types;
}

/// Whether a spec can name it.
bool is_offered(const Strategy& strategy) {
  return strategy.origin != detail::Origin::Variant &&
         !withdrawn_makers().contains(strategy.maker.type());
}

}  // namespace

void change_makers(const std::function<void(const Declaration&, std::any& maker)>& change) {
  for (Strategy& strategy : registry()) change(strategy.declaration, strategy.maker);
}

void withdraw_strategies(std::type_index maker) { withdrawn_makers().insert(maker); }

void detail::register_strategy(std::string_view game, Declaration declaration, std::any maker,
                               Origin origin) {
  registry().push_back({.game = std::string(game),
                        .declaration = std::move(declaration),
                        .maker = std::move(maker),
                        .origin = origin});
}

std::vector<const Strategy*> strategies_of(std::string_view game) {
  const auto rank = [](const Strategy& each) {
    return std::pair(each.origin, each.declaration.path);
  };
  std::map<std::string, const Strategy*> by_name;
  for (const Strategy& strategy : registry()) {
    const Declaration& declared = strategy.declaration;
    if (strategy.game != game || declared.path > active_code_path() || !is_offered(strategy))
      continue;
    const Strategy*& best = by_name[declared.name];
    if (best != nullptr && rank(*best) == rank(strategy)) {
      throw std::logic_error("two strategies are registered as " + declared.name);
    }
    if (best == nullptr || rank(*best) < rank(strategy)) best = &strategy;
  }
  std::vector<const Strategy*> strategies;
  strategies.reserve(by_name.size());
  for (const auto& [name, strategy] : by_name) strategies.push_back(strategy);
  return strategies;
}

const std::any* maker_of(const Strategy& strategy, const std::type_info& type) {
  if (strategy.maker.type() == type) return &strategy.maker;
  if (strategy.origin != detail::Origin::BuiltIn) return nullptr;
  for (const Strategy& other : registry()) {
    if (other.declaration.name == strategy.declaration.name && other.maker.type() == type)
      return &other.maker;
  }
  return nullptr;
}

const Strategy* strategy_called(std::string_view name) {
  for (const Strategy& strategy : registry()) {
    const Declaration& declared = strategy.declaration;
    if (!is_offered(strategy)) continue;
    if (declared.name == name || std::ranges::count(declared.presets, name, &Preset::name) > 0)
      return &strategy;
  }
  return nullptr;
}

std::vector<std::string> strategy_names(std::string_view game, Which which) {
  std::vector<std::string> names;
  for (const Strategy* strategy : strategies_of(game)) {
    const Declaration& declared = strategy->declaration;
    const bool needs_input =
        declared.name == kHuman || std::ranges::any_of(declared.options, [](const Option& option) {
          return option.kind == Option::Kind::Rest || option.kind == Option::Kind::Path;
        });
    if (which == Which::Ready && needs_input) continue;
    names.push_back(declared.name);
    for (const Preset& preset : declared.presets) names.push_back(preset.name);
  }
  return names;
}

}  // namespace roundrobin
