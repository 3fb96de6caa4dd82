#pragma once

// The figures and cells that the tables of `compare` share.

#include "tournament/format/document.hpp"
#include "tournament/results/measured_figures.hpp"

namespace roundrobin {

/// For one position; empty if any is unknown.
std::optional<double> plain_mean(const Series& series, std::optional<Count> Answer::* field);
std::optional<double> mean_boards(const Series& series);
double mean_seconds(const Series& series);
std::optional<Count> total(const Series& series, std::optional<Count> Answer::* field);

/// That of its spec, or 0.
Count budget_of(const Series& series);

/// Of the playable positions. Empty if the game has no exact player.
std::optional<Measured> share_at_maximum(const Measurements& measured, const Series& series);

std::optional<bool> same_value(const Answer& own, const Answer& other);

/// The b for which b + b^2 + ... + b^depth is the boards.
std::optional<double> branching_factor(std::optional<double> boards, std::optional<Count> depth);

/// One less the figure.
std::optional<Measured> complement(std::optional<Measured> figure);

Cell share_cell(const std::optional<Measured>& share);
/// For people.
Cell interval_cell(const std::optional<Measured>& share);
/// For programs: NAME_low and NAME_high.
void add_interval_columns(const std::vector<std::string>& names, Table& table);
void add_interval_cells(const std::vector<std::optional<Measured>>& figures,
                        std::vector<Cell>& row);

}  // namespace roundrobin
