#include "tournament/store/compare_folder.hpp"

#include <fmt/format.h>

#include <fstream>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/store/timing_file.hpp"
#include "tournament/text/json.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

/// Shows `visit` each field that an answer may lack, with its name.
template <class AnyAnswer, class Visitor>
  requires std::same_as<std::remove_const_t<AnyAnswer>, Answer>
void for_optional_fields(AnyAnswer& answer, Visitor visit) {
  visit("move", answer.move);
  visit("value", answer.value);
  visit("boards", answer.boards);
  visit("evaluations", answer.evaluations);
  visit("cutoffs", answer.cutoffs);
  visit("moves_found", answer.moves_found);
  visit("best_moves", answer.best_moves);
  visit("among_best", answer.is_among_best);
  visit("scalar_nanoseconds", answer.scalar_nanoseconds);
  visit("minimal_boards", answer.minimal_boards);
  visit("depth_reached", answer.depth_reached);
}

template <std::convertible_to<Json> Value>
void read_optional(const Json& json, const char* key, std::optional<Value>& value) {
  if (json.contains(key) && !json[key].is_null()) value = json[key].get<Value>();
}

Json rows_json(const std::vector<CompareRow>& compared) {
  Json rows = Json::array();
  for (const auto& [name, series, depth, twin] : compared)
    rows.push_back(
        {{"name", name}, {"series", series}, {"depth", or_null(depth)}, {"twin", or_null(twin)}});
  return rows;
}

void check_series(std::optional<std::size_t> index, const Measurements& measured) {
  if (index >= measured.series.size()) throw InputError("it names a series that it does not list");
}

std::vector<CompareRow> read_rows(const Json& rows, const Measurements& measured) {
  std::vector<CompareRow> compared;
  for (const Json& row : rows) {
    CompareRow& made =
        compared.emplace_back(CompareRow{.name = row.at("name"), .series = row.at("series")});
    read_optional(row, "depth", made.depth);
    read_optional(row, "twin", made.twin);
    check_series(made.series, measured);
    check_series(made.twin, measured);
  }
  return compared;
}

Count read_plan(const Json& manifest, Measurements& measured) {
  check_format(manifest);
  measured = {.game = manifest.at("game"),
              .rules = manifest.at("rules"),
              .seed = manifest.at("seed"),
              .was_busy = manifest.value("busy", false),
              .has_cpu_times = manifest.contains("repeats")};
  for (const Json& spec : manifest.at("series")) measured.series.push_back({.spec = spec});
  for (std::size_t index = 0; index < measured.series.size() && manifest.contains("repeats");
       ++index)
    measured.series[index].repeats = manifest["repeats"].at(index);
  measured.players = read_rows(manifest.at("players"), measured);
  measured.depths = read_rows(manifest.at("depths"), measured);
  measured.techniques = read_rows(manifest.value("techniques", Json::array()), measured);
  measured.budgets = read_rows(manifest.value("budgets", Json::array()), measured);
  read_optional(manifest, "exact", measured.exact);
  check_series(measured.exact, measured);
  if (measured.players.empty()) throw InputError("it lists no player");
  return manifest.at("positions");
}

void read_answers(const Json& line, Measurements& measured) {
  // The first release did not say. Runs of this length seldom part a game's positions.
  constexpr Count kAlike = 16;
  measured.games.push_back(line.value("game", Count{measured.positions.size() / kAlike}));
  measured.positions.push_back(line.at("position"));
  if (!line.value("phase", Json()).is_null())
    measured.phases.push_back(static_cast<Phase>(choose_name(
        "phase", line["phase"].get<std::string>(), {kPhaseNames.begin(), kPhaseNames.end()})));
  if (!measured.phases.empty() && measured.phases.size() != measured.positions.size())
    throw InputError("only some positions have a phase; compare again");
  for (std::size_t index = 0; index < measured.series.size(); ++index) {
    const Json& json = line.at("answers").at(index);
    Answer& answer =
        measured.series[index].answers.emplace_back(Answer{.nanoseconds = json.at("nanoseconds")});
    for_optional_fields(answer,
                        [&](const char* key, auto& field) { read_optional(json, key, field); });
  }
}

}  // namespace

void store_measurements(const Measurements& measured, std::string_view summary,
                        const Folder& folder) {
  replace_file(folder.answers(), [&](const OutputFile& file) {
    for (std::size_t id = 0; id < measured.positions.size(); ++id) {
      Json answers = Json::array();
      for (const Series& series : measured.series) {
        Json& json = answers.emplace_back();
        for_optional_fields(series.answers[id], [&](const char* key, const auto& field) {
          if (field) json[key] = *field;
        });
        json["nanoseconds"] = series.answers[id].nanoseconds;
      }
      file.append(one_line({{"id", id},
                            {"position", measured.positions[id]},
                            {"game", measured.games[id]},
                            {"phase",
                             measured.phases.empty() ? Json() : Json(name_of(measured.phases[id]))},
                            {"answers", answers}}) +
                  '\n');
    }
  });
  Json specs = Json::array();
  Json repeats = Json::array();
  for (const Series& series : measured.series) {
    specs.push_back(series.spec);
    repeats.push_back(series.repeats);
  }
  replace_file(folder.manifest(), by_lines({{"format", kFormat},
                                            {"version", program_version()},
                                            {"game", measured.game},
                                            {"rules", measured.rules},
                                            {"seed", measured.seed},
                                            {"positions", measured.positions.size()},
                                            {"series", specs},
                                            {"repeats", repeats},
                                            {"busy", measured.was_busy},
                                            {"players", rows_json(measured.players)},
                                            {"depths", rows_json(measured.depths)},
                                            {"techniques", rows_json(measured.techniques)},
                                            {"budgets", rows_json(measured.budgets)},
                                            {"exact", or_null(measured.exact)}}));
  replace_file(folder.timing(), timing_text({}, {.segments = {measured.segment}}));
  replace_file(folder.summary(), summary);
}

Measurements read_measurements(const Folder& folder, std::vector<std::string>& warnings) {
  Measurements measured;
  std::string place = folder.manifest().string();
  const Json manifest = parse_object(place, stored_text(folder.manifest()));
  const auto read_all = [&] {
    try {
      const Count positions = read_plan(manifest, measured);
      std::ifstream file(folder.answers(), std::ios::binary);
      do {
        place =
            fmt::format("{}, line {}", folder.answers().string(), measured.positions.size() + 1);
        std::string line;
        if (!std::getline(file, line)) throw InputError("it is missing");
        read_answers(Json::parse(line), measured);
      } while (measured.positions.size() < positions);
    } catch (const Json::exception& error) {
      throw InputError(fmt::format("it is damaged ({:.200}); compare again", error.what()));
    }
  };
  in_context([&] { return place; }, read_all);
  const Timing timing = read_timing(folder, {});
  if (!timing.segments.empty()) measured.segment = timing.segments.front();
  warnings = timing.warnings;
  return measured;
}

}  // namespace roundrobin
