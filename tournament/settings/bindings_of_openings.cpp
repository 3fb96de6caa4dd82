#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "tournament/settings/bindings.hpp"
#include "tournament/settings/game_files.hpp"

namespace roundrobin::binding {
namespace {

constexpr int kLongestRandomOpening = 40;

void add_opening(const Manifest& run, std::string_view line, OpeningSource& source) {
  if (source.list.size() == kMostOpenings) {
    throw InputError(fmt::format("there are more than {} openings; keep fewer", kMostOpenings));
  }
  source.list.push_back(run.game->read_opening(run.rules, line));
}

OpeningSource read_openings(const Manifest& run, const std::string& path,
                            std::optional<Count> plies, std::vector<std::string>& warnings) {
  constexpr Count kUsualPlies = 8;
  GameFile file(*run.game, run.rules, path);
  if (!plies && file.has_finished_games()) {
    plies = kUsualPlies;
    file.warnings.push_back(fmt::format(
        "{} holds whole games, so their first {} moves are the openings; --plies changes that",
        file.name(), kUsualPlies));
  }
  OpeningSource source;
  std::set<std::string> seen;  // many games begin alike
  file.for_each_line("opening", plies, [&](std::string_view line) {
    if (!plies || seen.emplace(line).second) add_opening(run, line, source);
  });
  warnings.insert(warnings.end(), file.warnings.begin(), file.warnings.end());
  return source;
}

OpeningSource resolve_openings(const Manifest& run, const Settings& settings,
                               std::vector<std::string>& warnings) {
  OpeningSource source;
  const bool listed = !settings.value("openings") && !settings.opening_lines.empty();
  const GameType& game = *run.game;
  const std::string text =
      settings.value("openings").value_or(game.defaults_under(run.rules).openings);
  if (!listed && lower(text) == "none") {
    if (settings.value("plies"))
      warnings.emplace_back("--plies has no effect without a file of openings");
    return source;
  }
  if (!game.about.has_openings) {
    throw InputError(fmt::format("{} has no openings; leave --openings out", game.about.name));
  }
  if (listed) {
    for (const std::string& line : settings.opening_lines) {
      in_context([&] { return fmt::format("opening {} of the list", source.list.size() + 1); },
                 [&] { add_opening(run, line, source); });
    }
  } else if (lower(text).starts_with("random:")) {
    source.random_plies =
        static_cast<int>(parse_integer("the plies of --openings random:N",
                                       text.substr(text.find(':') + 1), 0, kLongestRandomOpening));
  } else if (std::error_code ignored; !std::filesystem::exists(text, ignored)) {
    throw InputError(
        fmt::format("there is no openings file {}; give a file, random:8 or none", quote(text)));
  } else {
    return read_openings(run, text, resolve_plies(settings.value("plies")), warnings);
  }
  if (settings.value("plies"))
    throw InputError("--plies cuts the lines of a file; add --openings FILE, or leave it out");
  return source;
}

void apply_openings(const Given& given, Config& config) {
  config.openings = resolve_openings(config, given.all, config.warnings);
  if (given.is_for_play) config.check_starts();
}

Json store_openings(const Manifest& manifest) {
  if (manifest.openings.list.empty()) return manifest.openings.random_text();
  Json lines = Json::array();
  for (const Opening& opening : manifest.openings.list) lines.push_back(opening.line());
  return lines;
}

void load_openings(const Json& value, Settings& settings) {
  if (value.is_array()) {
    settings.opening_lines = typed_list(value);
  } else {
    settings.values["openings"] = typed(value);
  }
  if (value.empty()) throw InputError(R"(the list is empty; for no openings write "none")");
}

}  // namespace

Binding openings() { return {apply_openings, store_openings, load_openings}; }

}  // namespace roundrobin::binding
