#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "strategies/core/registry.hpp"

namespace roundrobin {

inline constexpr std::size_t kMostPlayers = 500;

/// Throws InputError past kMostPlayers.
void check_field_size(std::size_t players);

/// `STRATEGY[:key=value,...]`, bound to this build's strategy.
class Spec {
 public:
  /// Without a name, it is called by its text. Throws InputError.
  Spec(std::string_view game, std::string_view typed, std::optional<std::string> name = {});

  /// Of the player, which seeds its chance.
  [[nodiscard]] const std::string& name() const { return name_; }

  [[nodiscard]] const std::string& strategy() const { return strategy_->declaration.name; }
  [[nodiscard]] const Options& options() const { return options_; }

  [[nodiscard]] bool needs_usual_start() const { return strategy_->declaration.needs_usual_start; }
  [[nodiscard]] bool may_overlap() const { return strategy_->declaration.may_overlap; }

  /// Whether its own text, or else its preset, gave this option a value.
  [[nodiscard]] bool is_typed(const std::string& option) const { return typed_.contains(option); }
  [[nodiscard]] bool is_preset(const std::string& option) const { return preset_.contains(option); }

  /// The `cmd` of an outside program.
  [[nodiscard]] std::optional<std::string> command() const;

  /// Changes one option, given as `key=value`. Throws InputError.
  void set(std::string_view assignment) { options_.set(assignment); }

  /// Reads again the files whose contents it keeps, where they still exist. Throws InputError.
  void reread_files();

  void rename(std::string name) { name_ = std::move(name); }
  /// With another value for the option that has this role.
  [[nodiscard]] Spec with(Option::Role role, std::string_view value) const;

  /// If it has one that is set.
  [[nodiscard]] std::optional<std::uint64_t> depth() const;
  [[nodiscard]] bool has_random_ties() const;
  /// Whether it can play to a time budget, and so to a clock.
  [[nodiscard]] bool keeps_time() const;
  /// What it has in common with itself at other depths, such as `alphabeta:eval=discs`.
  [[nodiscard]] std::string kind() const;

  /// With the preset replaced and every option spelled out.
  [[nodiscard]] std::string to_string() const;

  /// These two throw InputError if G is a variant that the strategy cannot play.
  template <Game G>
  [[nodiscard]] Player<G> make_player() const {
    return std::any_cast<const PlayerMaker<G>&>(maker(typeid(PlayerMaker<G>)))(options_);
  }
  template <Game G>
  void check_plays() const {
    std::ignore = maker(typeid(PlayerMaker<G>));
  }

 private:
  [[nodiscard]] const std::any& maker(const std::type_info& type) const;

  std::string name_;
  const Strategy* strategy_ = nullptr;
  Options options_;
  std::set<std::string> typed_;
  std::set<std::string> preset_;
};

/// The players that `[NAME=]STRATEGY[:key=value,...]` stands for: one, or one for each value of
/// its ranges. Throws InputError.
std::vector<Spec> parse_specs(std::string_view game, std::string_view text);

/// As parse_specs, for a text that must stand for one player.
Spec parse_spec(std::string_view game, std::string_view text);

}  // namespace roundrobin
