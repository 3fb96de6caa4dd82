#include "tournament/store/trials_folder.hpp"

#include <fmt/format.h>

#include <fstream>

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
}

template <std::convertible_to<Json> Value>
void read_optional(const Json& json, const char* key, std::optional<Value>& value) {
  if (json.contains(key) && !json[key].is_null()) value = json[key].get<Value>();
}

Json contenders_json(const std::vector<Contender>& contenders) {
  Json rows = Json::array();
  for (const auto& [name, series, depth, twin] : contenders)
    rows.push_back(
        {{"name", name}, {"series", series}, {"depth", or_null(depth)}, {"twin", or_null(twin)}});
  return rows;
}

void check_series(std::optional<std::size_t> index, const Trials& trials) {
  if (index >= trials.series.size()) throw InputError("it names a series that it does not list");
}

std::vector<Contender> read_contenders(const Json& rows, const Trials& trials) {
  std::vector<Contender> contenders;
  for (const Json& row : rows) {
    Contender& made =
        contenders.emplace_back(Contender{.name = row.at("name"), .series = row.at("series")});
    read_optional(row, "depth", made.depth);
    read_optional(row, "twin", made.twin);
    check_series(made.series, trials);
    check_series(made.twin, trials);
  }
  return contenders;
}

Count read_plan(const Json& manifest, Trials& trials) {
  check_format(manifest);
  trials = {.game = manifest.at("game"),
            .rules = manifest.at("rules"),
            .seed = manifest.at("seed"),
            .was_busy = manifest.value("busy", false),
            .has_cpu_times = manifest.contains("repeats")};
  for (const Json& spec : manifest.at("series")) trials.series.push_back({.spec = spec});
  for (std::size_t index = 0; index < trials.series.size() && manifest.contains("repeats"); ++index)
    trials.series[index].repeats = manifest["repeats"].at(index);
  trials.players = read_contenders(manifest.at("players"), trials);
  trials.depths = read_contenders(manifest.at("depths"), trials);
  read_optional(manifest, "exact", trials.exact);
  check_series(trials.exact, trials);
  if (trials.players.empty()) throw InputError("it lists no player");
  return manifest.at("positions");
}

void read_answers(const Json& line, Trials& trials) {
  // The first release did not say. Runs of this length seldom part a game's positions.
  constexpr Count kAlike = 16;
  trials.games.push_back(line.value("game", Count{trials.positions.size() / kAlike}));
  trials.positions.push_back(line.at("position"));
  for (std::size_t index = 0; index < trials.series.size(); ++index) {
    const Json& json = line.at("answers").at(index);
    Answer& answer =
        trials.series[index].answers.emplace_back(Answer{.nanoseconds = json.at("nanoseconds")});
    for_optional_fields(answer,
                        [&](const char* key, auto& field) { read_optional(json, key, field); });
  }
}

}  // namespace

void store_trials(const Trials& trials, std::string_view summary, const Folder& folder) {
  replace_file(folder.answers(), [&](const OutputFile& file) {
    for (std::size_t id = 0; id < trials.positions.size(); ++id) {
      Json answers = Json::array();
      for (const Series& series : trials.series) {
        Json& json = answers.emplace_back();
        for_optional_fields(series.answers[id], [&](const char* key, const auto& field) {
          if (field) json[key] = *field;
        });
        json["nanoseconds"] = series.answers[id].nanoseconds;
      }
      file.append(one_line({{"id", id},
                            {"position", trials.positions[id]},
                            {"game", trials.games[id]},
                            {"answers", answers}}) +
                  '\n');
    }
  });
  Json specs = Json::array();
  Json repeats = Json::array();
  for (const Series& series : trials.series) {
    specs.push_back(series.spec);
    repeats.push_back(series.repeats);
  }
  replace_file(folder.manifest(), by_lines({{"format", kFormat},
                                            {"version", program_version()},
                                            {"game", trials.game},
                                            {"rules", trials.rules},
                                            {"seed", trials.seed},
                                            {"positions", trials.positions.size()},
                                            {"series", specs},
                                            {"repeats", repeats},
                                            {"busy", trials.was_busy},
                                            {"players", contenders_json(trials.players)},
                                            {"depths", contenders_json(trials.depths)},
                                            {"exact", or_null(trials.exact)}}));
  replace_file(folder.timing(), timing_text({}, {.stints = {trials.stint}}));
  replace_file(folder.summary(), summary);
}

Trials read_trials(const Folder& folder) {
  Trials trials;
  std::string place = folder.manifest().string();
  const Json manifest = parse_object(place, stored_text(folder.manifest()));
  const auto read_all = [&] {
    try {
      const Count positions = read_plan(manifest, trials);
      std::ifstream file(folder.answers());
      do {
        place = fmt::format("{}, line {}", folder.answers().string(), trials.positions.size() + 1);
        std::string line;
        if (!std::getline(file, line)) throw InputError("it is missing");
        read_answers(Json::parse(line), trials);
      } while (trials.positions.size() < positions);
    } catch (const Json::exception& error) {
      throw InputError(fmt::format("it is damaged ({:.200}); compare again", error.what()));
    }
  };
  in_context([&] { return place; }, read_all);
  return trials;
}

}  // namespace roundrobin
