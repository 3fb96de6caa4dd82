#include <fmt/format.h>

#include "strategies/core/python_spec.hpp"
#include "strategies/external/bot_request.hpp"
#include "tournament/settings/bindings.hpp"

namespace roundrobin::binding {
namespace {

void apply_game(const Given& given, Config& config) {
  const std::optional<GameOutline>& outline = given.all.outline;
  if (outline && !given.is_for_play) {
    // Also where there is Python, so that opening a folder runs nobody's code.
    config.pictured_game =
        pictured_game(given.text.value_or(""), given.all.value("rules").value_or(""), *outline);
    config.game = config.pictured_game.get();
    return;
  }
  if (outline && given.text == kPython && python_host.referee == nullptr)
    refuse_python(outline->title);
  config.game = given.text ? &find_game(*given.text) : &default_game();
}

Json store_outline(const Manifest& run) {
  if (!run.game->about.stores_pictures) return {};
  Json openings = Json::array();
  if (run.openings.random_plies > 0) {
    const Schedule schedule = run.schedule();
    for (Round round = 0; round < schedule.opening_cycle(); ++round)
      openings.push_back(schedule.opening(round).moves);
  }
  return {{"title", run.game->title(run.rules)}, {"openings", openings}};
}

void load_outline(const Json& value, Settings& settings) {
  if (!value.contains("title") || !value.contains("openings"))
    throw InputError(R"(it lacks "title" or "openings"; give a manifest that we wrote)");
  settings.outline = {.title = typed(value["title"]), .openings = typed_list(value["openings"])};
}

void apply_rules(const Given& given, Config& config) {
  config.rules = Options(config.game->about.rules);
  const auto choose_file = [&, game = given.all.value("game").value_or("")] {
    if (python_file_in(game)) config.rules.set(fmt::format("{}={}", kCode, game));
  };
  in_context([&] { return "in the rules of " + config.game->about.name; },
             [&] {
               choose_file();  // whose class brings the other rules
               if (given.text) {
                 for (const std::string_view rule : split(*given.text, ',')) config.rules.set(rule);
               }
               choose_file();  // in place of any that was stored
               config.game = &config.game->under(config.rules);
             });
}

void load_rules(const Json& value, Settings& settings) {
  if (!value.is_object()) {
    for (const std::string& rule : typed_list(value)) settings.add_rules(rule);
    return;
  }
  for (const auto& rule : value.items()) settings.add_rules(rule.key() + '=' + typed(rule.value()));
}

void apply_clock(const Given& given, Config& config) {
  if (!given.text) return;
  const std::string_view text = *given.text;
  const std::size_t plus = std::min(text.find('+'), text.size());
  const std::string_view increment = plus < text.size() ? text.substr(plus + 1) : "0";
  config.limits.clock = {
      .game = Seconds(parse_seconds("--clock", text.substr(0, plus), 0.001, "10+0.1 or 2min")),
      .increment = Seconds(parse_seconds("the increment of --clock", increment, 0))};
  config.limits.move_time.reset();
}

Json store_clock(const Manifest& manifest) {
  const auto& clock = manifest.limits.clock;
  return clock ? Json(fmt::format("{}+{}", clock->game.count(), clock->increment.count())) : Json();
}

void apply_move_time(const Given& given, Config& config) {
  if (given.text && !(config.limits.clock && given.text == "none"))
    config.limits.move_time = Seconds(parse_seconds(given.flag, *given.text, 0.001));
}

}  // namespace

bool on_or_off(const std::string& flag, const std::string& text) {
  return choose_name("value of " + flag, text, {"false", "true"}) == 1;
}

Binding game() {
  return {apply_game, [](const Manifest& run) { return Json(run.game->about.name); }};
}

Binding outline() { return {nullptr, store_outline, load_outline}; }

Binding rules() {
  return {apply_rules, [](const Manifest& run) { return rules_json(run.rules); }, load_rules};
}

Binding threads() {
  return {[](const Given& given, Config& config) { config.threads = resolve_threads(given.text); }};
}

Binding log_programs() {
  return {[](const Given& given, Config& config) {
    config.logs_programs = given.text && on_or_off(given.flag, *given.text);
  }};
}

Binding clock() { return {apply_clock, store_clock}; }

Binding move_time() {
  return {apply_move_time, [](const Manifest& run) {
            return run.limits.move_time ? Json(run.limits.move_time->count()) : Json("none");
          }};
}

Binding start_time() {
  return member(
      &Limits::start_time,
      [](const auto& flag, const auto& text) { return Seconds(parse_seconds(flag, text, 0)); },
      [](Seconds time) { return time.count(); });
}

Binding memory() {
  return member(&Limits::memory, parse_bytes, [](const std::optional<std::uint64_t>& bytes) {
    return bytes ? Json(fmt::format("{}K", *bytes >> 10)) : Json();
  });
}

}  // namespace roundrobin::binding
