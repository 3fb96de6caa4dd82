#include "tournament/format/cells.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <span>

#include "engine/core/text.hpp"
#include "tournament/stats/rounding.hpp"

namespace roundrobin {
namespace {

struct Unit {
  double size;
  std::string_view name;
};

constexpr std::array<Unit, 5> kPrefixes = {
    {{1, ""}, {1e3, "k"}, {1e6, "M"}, {1e9, "G"}, {1e12, "T"}}};
constexpr std::array<Unit, 7> kTimes = {
    {{1e-9, "ns"}, {1e-6, "µs"}, {1e-3, "ms"}, {1, "s"}, {60, "min"}, {3600, "h"}, {86400, "d"}}};

std::string three_figures(double amount, std::span<const Unit> units) {
  if (amount == 0) return "0";
  Unit unit = units.front();
  for (const Unit& each : units) {
    if (amount >= 0.9995 * each.size) unit = each;
  }
  const double scaled = amount / unit.size;
  const int decimals = static_cast<int>(scaled < 99.95) + static_cast<int>(scaled < 9.995);
  return fmt::format("{:.{}f}{}", scaled, decimals, unit.name);
}

Cell unknown() { return {.text = "-"}; }

}  // namespace

std::string with_commas(Count count) {
  if (count < 1000) return std::to_string(count);
  return fmt::format("{},{:03}", with_commas(count / 1000), count % 1000);
}

std::string counted(Count count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string in_percent(double share, int decimals) {
  // From the figure that files hold, and with a tie going to the even digit, so that the same games
  // look the same from any side, and the two sides' scores add up to 100.
  const double scale = std::pow(10, decimals);
  const double units = std::nearbyint(std::round(share * 1e6) / (1e4 / scale));
  return fmt::format("{:.{}f}", (units / scale) + 0.0, decimals);
}

std::string percent(double share) { return in_percent(share, 1) + '%'; }

std::string percent_range(double low, double high) {
  return fmt::format("{}{}{}", in_percent(low, 1), low < 0 ? " to " : "-", in_percent(high, 1));
}

std::string duration(double seconds) { return three_figures(seconds, kTimes); }

std::string signed_whole(double number) {
  return std::round(number) == 0 ? "0" : fmt::format("{:+.0f}", std::round(number));
}

std::string interval_text(const EloChange& change) {
  if (change.low && change.high)
    return signed_whole(*change.low) + " to " + signed_whole(*change.high);
  if (change.low) return "above " + signed_whole(*change.low);
  return change.high ? "below " + signed_whole(*change.high) : "unbounded";
}

Cell text_cell(std::optional<std::string> text) {
  return text ? Cell{.text = *text, .datum = *text} : unknown();
}

Cell player_cell(const std::string& name) {
  Cell cell{.text = name, .datum = name, .address = "player="};
  for (const char letter : name) {
    const bool is_plain = is_digit(letter) || (lower(letter) >= 'a' && lower(letter) <= 'z') ||
                          std::string_view("-_.").find(letter) != std::string_view::npos;
    cell.address += is_plain ? std::string(1, letter)
                             : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return cell;
}

Cell leading_to(GameId game, Count moves, Cell cell) {
  cell.address = fmt::format("game={}&move={}", game, moves);
  return cell;
}

Cell count_cell(std::optional<Count> count) {
  if (!count) return unknown();
  return {.text = std::to_string(*count), .datum = static_cast<std::int64_t>(*count)};
}

Cell percent_cell(std::optional<double> share) {
  return share ? Cell{.text = percent(*share), .datum = written(*share)} : unknown();
}

Cell amount_cell(std::optional<double> amount) {
  return amount ? Cell{.text = three_figures(*amount, kPrefixes), .datum = written(*amount)}
                : unknown();
}

Cell duration_cell(std::optional<double> seconds) {
  return seconds ? Cell{.text = duration(*seconds), .datum = rounded(*seconds, 1e12)} : unknown();
}

Cell elo_cell(std::optional<Elo> elo) {
  return elo ? Cell{.text = signed_whole(*elo), .datum = written_elo(*elo)} : unknown();
}

Cell data_cell(std::optional<double> figure) {
  return figure ? Cell{.datum = written(*figure)} : Cell{};
}

}  // namespace roundrobin
