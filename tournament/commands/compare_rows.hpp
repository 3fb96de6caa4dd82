#pragma once

#include <map>
#include <set>

#include "tournament/results/measurements.hpp"

namespace roundrobin {

/// Whether it is a program whose command has `{depth}` in it.
bool takes_depth_in_command(const Spec& player);

/// Its depth and its unusual options, but for these.
std::string options_without(const Spec& player, const std::set<std::string>& left_out);

/// The rows of `compare`'s tables, and the specs to measure: each once, however many rows show it.
class CompareRows {
 public:
  /// `program_depth` is that of the programs that take one in their command.
  CompareRows(std::string game, std::optional<Count> program_depth)
      : game_(std::move(game)), program_depth_(program_depth) {}

  /// As it is to play: a program with its depth filled in. Throws InputError.
  [[nodiscard]] Spec ready(const Spec& player) const;

  CompareRow of_player(const Spec& player);
  /// Each kind of searcher, at every depth up to its own.
  std::vector<CompareRow> at_every_depth(const std::vector<Spec>& players);
  /// From plain alpha-beta to all the techniques, at the depth and with the evaluation of the last
  /// player that can have them. Throws InputError.
  std::vector<CompareRow> technique_by_technique(const std::vector<Spec>& players);

  /// Each player whose finder has a budget, at 3, 10, 30 and so on, and at its own.
  std::vector<CompareRow> at_every_budget(const std::vector<Spec>& players);

  std::size_t series_of(const Spec& spec);
  [[nodiscard]] const std::vector<Spec>& specs() const { return specs_; }

 private:
  [[nodiscard]] std::optional<Count> depth_of(const Spec& player) const;
  CompareRow row_for(const std::string& name, const Spec& spec, std::optional<Count> depth);

  std::string game_;
  std::optional<Count> program_depth_;
  std::vector<Spec> specs_;
  std::map<std::string, std::size_t> known_;
};

}  // namespace roundrobin
