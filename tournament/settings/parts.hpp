#pragma once

// The work that is too long for a row of the table. All of it throws InputError.

#include "tournament/settings/table.hpp"

namespace roundrobin {

void apply_rules(const Given& given, Config& config);
void apply_clock(const Given& given, Config& config);
void apply_players(const Given& given, Config& config);
void apply_games(const Given& given, Config& config);
void apply_openings(const Given& given, Config& config);
void apply_shard(const Given& given, Config& config);
void apply_max_timeouts(const Given& given, Config& config);
/// One of the sequential test's hypotheses.
void apply_elo(const Given& given, std::string_view flag, Elo Sprt::* bound, Config& config);
void check_sprt(const Sprt& sprt);

void load_rules(const nlohmann::ordered_json& value, Settings& settings);
void load_players(const nlohmann::ordered_json& value, Settings& settings);
void load_openings(const nlohmann::ordered_json& value, Settings& settings);
void load_sprt(const nlohmann::ordered_json& value, Settings& settings);
void load_dropouts(const nlohmann::ordered_json& value, Settings& settings);
void load_program_files(const nlohmann::ordered_json& value, Settings& settings);

nlohmann::ordered_json store_players(const Manifest& manifest);
nlohmann::ordered_json store_openings(const Manifest& manifest);
nlohmann::ordered_json store_sprt(const Manifest& manifest);
nlohmann::ordered_json store_dropouts(const Manifest& manifest);

/// A value of a file as it would be typed on the command line.
std::string typed(const nlohmann::ordered_json& value);

}  // namespace roundrobin
