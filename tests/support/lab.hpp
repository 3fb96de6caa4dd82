#pragma once

#include <fmt/format.h>

#include "tournament/settings/config.hpp"
#include "tournament/settings/settings.hpp"

namespace roundrobin {

// NOLINTBEGIN(readability-make-member-function-const): adding positions changes the lab
/// A game under some rules, with positions to put to its players.
class Lab {
 public:
  /// `-` is the usual rules.
  Lab(const std::string& game, const std::string& rules) : config(config_of(game, rules)) {}

  [[nodiscard]] Spec spec(const std::string& text) const { return {config.game->about.name, text}; }

  /// Returns its index.
  std::size_t add(const std::string& position) {
    positions->add(position);
    return positions->size() - 1;
  }
  void sample(std::size_t count) {
    positions->add_sample(spec("random"), count, Random(1), Positions::Sampling::All);
  }

  [[nodiscard]] Analysis ask(const std::string& player, std::size_t index, Seed seed = 1) const {
    return positions->analyst(spec(player), Positions::Detail::BestMoves)(index, Random(seed));
  }
  [[nodiscard]] Problem problem(const std::string& position) const {
    return config.game->about.defaults.solver.read(config.rules, position);
  }

  Config config;
  std::unique_ptr<Positions> positions = config.game->positions(config);

 private:
  static Config config_of(const std::string& game, const std::string& rules) {
    Settings settings{.values = {{"game", game}, {"threads", "1"}}};
    if (rules != "-") settings.add_rules(rules);
    return resolve_game(settings);
  }
};
// NOLINTEND(readability-make-member-function-const)

}  // namespace roundrobin
