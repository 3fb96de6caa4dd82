#include <fmt/format.h>

#include <iostream>

#include "engine/core/text.hpp"
#include "engine/platform/machine.hpp"
#include "tournament/classroom/checkup.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/flags.hpp"
#include "tournament/cli/watch.hpp"
#include "tournament/commands/doctor.hpp"
#include "tournament/commands/play.hpp"
#include "tournament/commands/serve.hpp"
#include "tournament/run/programs.hpp"
#include "tournament/run/store_games.hpp"

namespace roundrobin {
namespace {

std::optional<std::string> next_line() {
  std::string line;
  return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
}

Exit play_in_person(const Arguments& arguments) {
  const Plan plan = plan_from(arguments);
  Settings settings = settings_of(plan);
  settings.values.insert({{"seed", std::to_string(secret_seed())}, {"threads", "1"}});
  Config config = seat_people(settings);
  check_destination(plan);
  prepare_programs(config, plan.out.value_or(""));
  warn(config.warnings);
  const Record record = play_with_people(config, console_style(Format::Table), next_line, print);
  if (const auto folder = make_folder(plan, "play")) {
    store_games(config, {&record, 1}, *folder);
    tell_saved(arguments, *folder);
  }
  return Exit::Done;
}

Exit serve(const Arguments& arguments) {
  const std::string& spec = arguments.operands[0];
  const Config config = resolve_game(settings_from(arguments));
  if (arguments.has("game")) parse_spec(config.game->about.name, spec);
  const std::string protocol = lower(arguments.last("protocol").value_or("bot"));
  const Server server = make_server(protocol, *config.game, spec, config.seed);
  if (protocol == "bot") {
    warn_of_unused(arguments, flags_of({Scope::Chance}) + Flags{setting_flag("rule")},
                   "on the bot protocol, whose requests say");
  }
  while (const auto line = next_line()) {
    if (trim(*line).empty()) continue;
    const Reply reply = server(*line);
    print(reply.text);
    if (reply.is_last) break;
  }
  return Exit::Done;
}

Exit doctor(const Arguments& arguments) {
  const Style style = style_from(arguments);
  const auto roster = arguments.last("roster");
  if (roster.has_value() != arguments.operands.empty())
    throw InputError("give either one player, or a class with --roster FILE");
  Config config = resolve_game(terms_from(arguments));
  const std::string& game = config.game->about.name;
  config.limits.patience = Seconds(10);
  const auto against = arguments.last("against");
  const auto reference = against ? std::optional(parse_spec(game, *against)) : std::nullopt;
  if (reference) config.game->check_player(*reference, config.rules);
  if (roster) {
    return watch(arguments, Interrupts::End,
                 [&](const Observer& observer, const std::stop_token& /*stop*/) {
                   return examine_class(config, *roster, reference, observer);
                 });
  }
  warn_of_unused(arguments, flags_of({Scope::Threads}), "without --roster");
  config.enter({parse_spec(game, arguments.operands[0])});
  config.threads = 1;
  prepare_programs(config, {});
  warn(config.warnings);
  const std::vector<Diagnosis> diagnoses = examine(config, reference);
  print(report_diagnoses(diagnoses, style));
  return all_passed(diagnoses) ? Exit::Done : Exit::No;
}

}  // namespace

std::vector<Command> guest_commands() {
  return {
      {.name = "play",
       .help = "Play a game yourself; `human` names your seat",
       .operands = "[PLAYER...]",
       .flags = Flags{{"seed", "N", "The seed of all chance (a fresh one)"},
                      {"openings", "FROM", "Start from the first of these (none)"}} +
                flags_of({Scope::Game}) + folder_flags() + flags_of({Scope::Limits}),
       .example = "play wdiff3 human",
       .run = play_in_person},
      {.name = "doctor",
       .help = "Try a program on prepared positions, and say what is wrong",
       .operands = "[PLAYER]",
       .flags = Flags{{"against", "SPEC", "Also grade its values, moves, boards and ties"},
                      {"roster", "FILE", "Try a whole class instead, and say who will not run"}} +
                flags_of({Scope::Game, Scope::Chance, Scope::Limits, Scope::Threads}) +
                output_flags(),
       .example = "doctor 'bot:cmd=python3 bot.py' --against alphabeta",
       .run = doctor},
      {.name = "serve",
       .help = "Offer a built-in player to another program",
       .operands = "PLAYER",
       .flags = Flags{{"protocol", "NAME", "bot, gtp or nboard (bot)"}} +
                flags_of({Scope::Game, Scope::Chance}),
       .example = "serve wdiff5 --protocol gtp",
       .run = serve},
  };
}

}  // namespace roundrobin
