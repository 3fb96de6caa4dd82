#pragma once

// How figures are shown. An unknown one is a dash.

#include <optional>
#include <string>

#include "strategies/core/turn.hpp"
#include "tournament/format/document.hpp"
#include "tournament/stats/paired.hpp"

namespace roundrobin {

/// 1,234,567.
std::string with_commas(Count count);
/// "1 game", "2 games".
std::string counted(Count count, std::string_view noun);
/// 52.5.
std::string in_percent(double share, int decimals);
/// 52.5%.
std::string percent(double share);
/// 46.3-61.5.
std::string percent_range(double low, double high);
/// Three figures and a unit: 412ns, 1.30ms, 12.0s, 3.50h.
std::string duration(double seconds);
/// +12 or -12, and a plain 0.
std::string signed_whole(double number);
/// +12 to +40, or as much of that as is known.
std::string interval_text(const EloChange& change);

Cell text_cell(std::optional<std::string> text);
/// It leads to that player on the report's page.
Cell player_cell(const std::string& name);
/// The cell leads to the position after so many moves of a game.
Cell leading_to(GameId game, Count moves, Cell cell);
Cell count_cell(std::optional<Count> count);
Cell percent_cell(std::optional<double> share);
/// Three figures and a prefix: 8.52, 1.20k, 340M.
Cell amount_cell(std::optional<double> amount);
Cell duration_cell(std::optional<double> seconds);
Cell elo_cell(std::optional<Elo> elo);
/// For a column that only programs see.
Cell data_cell(std::optional<double> figure);

}  // namespace roundrobin
