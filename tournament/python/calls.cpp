#include "tournament/python/calls.hpp"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "engine/core/text.hpp"
#include "tournament/cli/command_line.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/commands/report.hpp"
#include "tournament/python/background.hpp"
#include "tournament/roundrobin.hpp"
#include "tournament/text/unicode.hpp"
#include "tournament/tuning/tune.hpp"

namespace roundrobin::python {
namespace {

namespace fs = std::filesystem;

/// The work must own its data, and so does this.
template <std::invocable<std::stop_token> Call>
auto awaited(Work kind, const Call& call) {
  const auto result = std::make_shared<std::invoke_result_t<Call, std::stop_token>>();
  in_background(kind, [=](const std::stop_token& stop) {
    const StopScope scope(stop);
    *result = call(stop);
  });
  return std::move(*result);
}

void tell_host(const char* name, std::string_view text) {
  const Gil gil;
  host(name)(to_python(text));
}

template <std::copyable AnyPlan,
          Results (*Command)(const AnyPlan&, const Observer&, std::stop_token)>
Results play(const AnyPlan& plan, bool is_quiet, bool is_live) {
  return awaited(Work::Playing, [=](const std::stop_token& stop) {
    const ProgressLine::Screen screen{
        .write = [](std::string_view text) { tell_host("show_progress", text); },
        .is_live = is_live};
    std::optional<ProgressLine> line;
    const auto progress = [&](const Progress& now) {
      if (!line) line.emplace(is_quiet, now.done, screen);
      now.total > 0 ? line->show_games(now.done, now.total) : line->show(now.status);
    };
    return Command(plan,
                   {.progress = progress,
                    .warning = [](const std::string& text) { tell_host("warn", printable(text)); },
                    .note = [](const std::string& text) { tell_host("note", printable(text)); }},
                   stop);
  });
}

ReportPlan report_plan(const fs::path& folder, std::optional<std::string> accuracy) {
  return {.folder = {folder},
          .accuracy = std::move(accuracy),
          .threads = resolve_threads(std::nullopt),
          .show_progress = [](Count /*done*/, Count /*total*/) {},
          .warn =
              [](const std::vector<std::string>& warnings) {
                for (const std::string& text : warnings) tell_host("warn", printable(text));
              }};
}

nb::list figures_in(const fs::path& folder) {
  const WriteUp made = awaited(Work::Reading, [=](const std::stop_token& /*stop*/) {
    return write_up_folder(report_plan(folder, std::nullopt));
  });
  nb::list figures;
  for (const Illustration& each : made.figures) {
    if (each.plot.is_empty()) continue;
    const std::string caption = each.full_caption();
    figures.append(
        nb::make_tuple(each.key, to_python(caption), to_python(svg_text(each.plot, caption))));
  }
  return figures;
}

nb::str results_text(const Results& results, const std::string& format, bool is_full) {
  std::vector<std::string> names(kFormatNames.begin(), kFormatNames.end());
  names.emplace_back("html");
  return to_python(results.text(
      {.format = static_cast<Format>(choose_name("format", format, names)), .is_full = is_full}));
}

std::optional<bool> has_passed(const Results& results) {
  if (results.verdict == Results::Verdict::Passed) return true;
  return results.verdict == Results::Verdict::Failed ? std::optional(false) : std::nullopt;
}

/// By the name of the player.
std::map<std::string, std::string> stored_python_code(const fs::path& folder) {
  std::map<std::string, std::string> found;
  for (const Entrant& player : Folder{folder}.read_manifest().players) {
    if (const auto code = player.python_code()) found[player.name] = *code;
  }
  return found;
}

int command_line(const std::vector<nb::bytes>& arguments) {
  std::vector<std::string> words = {"roundrobin"};
  for (const nb::bytes& each : arguments) words.emplace_back(each.c_str());
  return awaited(Work::Playing, [=](const std::stop_token& /*stop*/) {
    std::vector<const char*> argv;
    argv.reserve(words.size());
    for (const std::string& word : words) argv.push_back(word.c_str());
    return run_command_line(static_cast<int>(argv.size()), argv.data());
  });
}

void bind_plans(nb::module_& module) {
  nb::class_<Plan>(module, "Plan")
      .def(nb::init())
      .def_rw("players", &Plan::players)
      .def_rw("names", &Plan::names)
      .def_rw("settings", &Plan::settings)
      .def_rw("out", &Plan::out)
      .def_rw("resume", &Plan::resume)
      .def_rw("reuse", &Plan::reuse)
      .def_rw("config", &Plan::config)
      .def_rw("rosters", &Plan::rosters)
      .def_rw("assume_unchanged", &Plan::assume_unchanged)
      .def_rw("command", &Plan::command);
  nb::class_<ComparePlan>(module, "ComparePlan")
      .def(nb::init())
      .def_rw("plan", &ComparePlan::plan)
      .def_rw("positions", &ComparePlan::positions)
      .def_rw("sample", &ComparePlan::sample)
      .def_rw("shared_options", &ComparePlan::shared_options)
      .def_rw("with_techniques", &ComparePlan::with_techniques);
  nb::class_<TunePlan>(module, "TunePlan")
      .def(nb::init())
      .def_rw("plan", &TunePlan::plan)
      .def_rw("parameters", &TunePlan::parameters)
      .def_rw("opponents", &TunePlan::opponents)
      .def_rw("games", &TunePlan::games);
  nb::class_<CheckPlan>(module, "CheckPlan")
      .def(nb::init())
      .def_rw("baseline", &CheckPlan::baseline)
      .def_rw("replacements", &CheckPlan::replacements)
      .def_rw("exact", &CheckPlan::exact)
      .def_rw("max_loss", &CheckPlan::max_loss)
      .def_rw("max_slowdown", &CheckPlan::max_slowdown)
      .def_rw("max_boards", &CheckPlan::max_boards)
      .def_rw("threads", &CheckPlan::threads)
      .def_rw("junit", &CheckPlan::junit)
      .def_rw("update", &CheckPlan::update);
}

}  // namespace

void bind_calls(nb::module_& module) {
  bind_plans(module);
  nb::class_<Results>(module, "Results")
      .def_ro("is_finished", &Results::is_finished)
      .def_ro("signature", &Results::signature)
      .def_ro("caveats", &Results::caveats)
      .def_prop_ro("passed", has_passed)
      .def("text", results_text);
  module.def("run", play<Plan, run>)
      .def("sprt", play<Plan, sprt>)
      .def("compare", play<ComparePlan, compare>)
      .def("check", play<CheckPlan, check>)
      .def("tune", play<TunePlan, tune>)
      .def("command_line", command_line)
      .def("stop_all_work", stop_all_work)
      .def("figures", figures_in)
      .def("python_code_in", stored_python_code)
      .def("log_of", [](const fs::path& folder) { return Folder{folder}.log(); })
      .def("load",
           [](const fs::path& folder) {
             return awaited(Work::Reading,
                            [=](const std::stop_token& /*stop*/) { return load(folder); });
           })
      .def(
          "report",
          [](const fs::path& folder, const std::optional<std::string>& accuracy, bool whole_game) {
            awaited(Work::Reading, [=](const std::stop_token& /*stop*/) {
              ReportPlan plan = report_plan(folder, accuracy);
              plan.judges_whole_game = whole_game;
              return write_report(plan);
            });
          },
          nb::arg("folder"), nb::arg("accuracy").none(), nb::arg("whole_game"));
}

}  // namespace roundrobin::python
