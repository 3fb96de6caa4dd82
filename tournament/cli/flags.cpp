#include "tournament/cli/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

Flag flag_of(const Setting& setting) { return {setting.flag(), setting.value, setting.help}; }

void warn_of_repeated_rules(const std::string& rules) {
  std::map<std::string, std::string> given;
  for (const std::string_view rule : split(rules, ',')) {
    const std::string key = lower(trim(rule.substr(0, rule.find('='))));
    if (given.emplace(key, rule).first->second != rule)
      warn({fmt::format("--rule gives {} more than once, and only the last counts", quote(key))});
  }
}

}  // namespace

Flags flags_of(std::initializer_list<Scope> scopes) {
  Flags flags;
  for (const Setting& setting : all_settings()) {
    if (!setting.help.empty() && std::ranges::count(scopes, setting.scope) > 0)
      flags.push_back(flag_of(setting));
  }
  return flags;
}

Flag setting_flag(std::string_view name) {
  return flag_of(*std::ranges::find(all_settings(), name, &Setting::flag));
}

Flags output_flags() {
  return {{"format", "FORMAT", fmt::format("{} (table)", fmt::join(kFormatNames, ", "))},
          {"full", "", "Print every table and column, however wide"},
          {"quiet", "", "No progress or notes on standard error"}};
}

Flags folder_flags() {
  return {{"out", "DIR", "The result folder (a new one under results/)"},
          {"no-save", "", "Write no result folder"}};
}

Flags schedule_flags() {
  return flags_of({Scope::Game, Scope::Chance, Scope::Schedule}) +
         Flags{{"resume", "DIR", "Go on with this run, or begin it there if players are given"},
               {"assume-unchanged", "",
                "Take outside programs to be those that played the stored games"},
               {"config", "FILE", "A JSON configuration or manifest; flags override it"}} +
         folder_flags() + flags_of({Scope::Limits});
}

Flag pairs_flag() { return {"pairs", "", "List every pair; in CSV, instead of the standings"}; }

Flag ignored_threads_flag() { return {"threads", "N", ""}; }

Plan plan_from(const Arguments& arguments) {
  const std::vector<std::string> rosters = arguments.all("roster");
  Plan plan{.players = arguments.operands,
            .out = arguments.last("out"),
            .resume = arguments.last("resume"),
            .reuse = arguments.last("reuse"),
            .config = arguments.last("config"),
            .rosters = {rosters.begin(), rosters.end()},
            .assume_unchanged = arguments.has("assume-unchanged"),
            .saves_by_date = !arguments.has("no-save"),
            .command = arguments.typed};
  if (destination(plan) && arguments.has("no-save"))
    throw InputError("--no-save contradicts --out and --resume; keep one");
  for (const Setting& setting : all_settings()) {
    if (setting.help.empty()) continue;
    if (const auto value = arguments.last(setting.flag()))
      plan.settings[setting.flag()] = setting.value.empty() ? "true" : *value;
  }
  if (arguments.has("gauntlet")) plan.settings["gauntlet"] = join(arguments.all("gauntlet"), "\n");
  if (arguments.has("rule"))
    warn_of_repeated_rules(plan.settings["rule"] = join(arguments.all("rule"), ","));
  return plan;
}

Settings settings_from(const Arguments& arguments) { return settings_of(plan_from(arguments)); }

Settings terms_from(const Arguments& arguments) {
  return settings_of({.settings = plan_from(arguments).settings, .command = arguments.typed});
}

Style style_from(const Arguments& arguments) {
  Style style = console_style(
      static_cast<Format>(choose_name("--format", arguments.last("format").value_or("table"),
                                      {kFormatNames.begin(), kFormatNames.end()})));
  style.lists_every_pair = arguments.has("pairs");
  style.is_full = arguments.has("full");
  return style;
}

void warn_of_unused(const Arguments& arguments, const Flags& flags, std::string_view reason) {
  for (const Flag& flag : flags) {
    if (arguments.has(flag.name)) warn({fmt::format("--{} has no effect {}", flag.name, reason)});
  }
}

void suggest_report(const Arguments& arguments,
                    const std::optional<std::filesystem::path>& folder) {
  const Style style = style_from(arguments);
  if (!style.is_brief() || arguments.has("quiet")) return;
  if (!folder) {
    print("\nNext: add --full for every table, or leave --no-save out to make a report.\n");
    return;
  }
  print(
      fmt::format("\nNext: roundrobin report {}\n"
                  "That writes a page, figures and a paper. Add --full to print every table.\n",
                  printable(shell_quoted(folder->string()))));
}

void tell_saved(const Arguments& arguments, const Folder& folder) {
  if (!arguments.has("quiet")) tell("Saved in " + folder.path.string());
}

}  // namespace roundrobin
