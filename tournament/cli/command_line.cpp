#include "tournament/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <span>

#include "engine/core/code_path.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/terminal.hpp"
#include "strategies/external/command.hpp"
#include "tournament/cli/console.hpp"
#include "tournament/cli/help.hpp"
#include "tournament/referee/crash_report.hpp"
#include "tournament/version.hpp"

namespace roundrobin {
namespace {

Command find_command(std::string_view name) {
  std::vector<Command> commands;
  std::vector<std::string> names;
  for (CommandGroup& group : command_groups()) {
    for (Command& command : group.commands) {
      names.push_back(command.name);
      commands.push_back(std::move(command));
    }
  }
  return std::move(commands[choose_name("command", name, names)]);
}

std::size_t words_in(std::string_view text) {
  return text.empty() ? 0 : split(trim(text), ' ').size();
}

void check_leftovers(const Command& command, const std::vector<std::string>& leftovers,
                     const Arguments& arguments) {
  std::vector<std::string> names;
  names.reserve(command.flags.size());
  for (const Flag& flag : command.flags) names.push_back("--" + flag.name);
  for (const std::string& word : leftovers) {
    if (word == "--") continue;
    const std::string flag = word.substr(0, word.find('='));
    throw InputError(
        fmt::format("{} has no flag {}; {}", command.name, quote(flag), suggest(flag, names)));
  }
  const std::string_view usage = command.operands;
  const std::size_t given = arguments.operands.size();
  const bool are_too_few = given < words_in(usage.substr(0, usage.find('[')));
  if (!are_too_few && (given <= words_in(usage) || usage.find("...") != std::string_view::npos))
    return;
  throw InputError(fmt::format("too {} arguments; write roundrobin {} {}",
                               are_too_few ? "few" : "many", command.name, usage));
}

/// A later value overrides an earlier one, as scripts may rely on, but not in silence.
void check_repeats(const Command& command, const Arguments& arguments) {
  for (const auto& [flag, values] : arguments.flags) {
    if (std::ranges::find(command.flags, flag, &Flag::name)->may_be_repeated() ||
        std::ranges::count(values, values.back()) == std::ssize(values))
      continue;
    warn({fmt::format("--{} is given more than once, and only the last counts: {}", flag,
                      quote(values.back()))});
  }
}

/// A word that follows a list's flag belongs to the list, unless it is the last that could be the
/// command's operand. A range such as `corners=0..50` could not, and --resume needs none.
void sort_out_lists(const Command& command, const CLI::App& parser, Arguments& arguments) {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> lists;
  std::map<std::string, std::size_t> taken;
  auto next = arguments.operands.begin();
  std::vector<std::string>* list = nullptr;
  for (const CLI::Option* const option : parser.parse_order()) {
    if (option->get_positional()) {
      const bool is_range = next->find_first_of(":/") == std::string::npos &&
                            next->find("..", next->find('=')) != std::string::npos;
      const bool is_wanted = std::next(next) == arguments.operands.end() && operands.empty() &&
                             !is_range && !arguments.has("resume");
      (list == nullptr || is_wanted ? operands : *list).push_back(*next++);
      continue;
    }
    const auto flag = std::ranges::find(command.flags, option->get_single_name(), &Flag::name);
    list = flag != command.flags.end() && flag->takes_a_list() ? &lists[flag->name] : nullptr;
    if (list != nullptr) list->push_back(option->results().at(taken[flag->name]++));
  }
  arguments.operands = operands;
  for (const auto& [name, values] : lists) arguments.flags[name] = values;
}

/// Empty if the help was asked for, and printed.
std::optional<Arguments> parse(const Command& command, int argc, const char* const* argv) {
  CLI::App parser(command.help, "roundrobin " + command.name);
  parser.allow_windows_style_options(false);  // or /class/ada would be a flag there
  parser.allow_extras()->footer("Example: roundrobin " + command.example);
  parser.get_formatter()->column_width(24);
  Arguments arguments;
  arguments.typed = "roundrobin";
  for (int word = 0; word < argc; ++word) arguments.typed += ' ' + shell_quoted(argv[word]);
  parser
      .add_option(command.operands.empty() ? "operands" : "ARGUMENTS", arguments.operands,
                  command.operands)
      ->type_name("")
      ->group(command.operands.empty() ? "" : "Arguments");
  for (const Flag& flag : command.flags) {
    if (flag.value.empty()) {
      parser.add_flag("--" + flag.name)->description(flag.help)->disable_flag_override();
    } else {
      parser.add_option("--" + flag.name)
          ->description(flag.help)
          ->type_name(flag.value)
          ->take_all();
    }
    if (flag.help.empty()) parser.get_option("--" + flag.name)->group("");
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    print(parser.help());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see roundrobin {} --help", error.what(), command.name));
  }
  for (const Flag& flag : command.flags) {
    const auto& values = parser.get_option("--" + flag.name)->results();
    if (!values.empty()) arguments.flags[flag.name] = values;
  }
  if (std::ranges::any_of(command.flags, &Flag::takes_a_list))
    sort_out_lists(command, parser, arguments);
  check_leftovers(command, parser.remaining(), arguments);
  check_repeats(command, arguments);
  return arguments;
}

/// cmd.exe passes them on, and splits the words within them.
void check_single_quotes(std::span<const char* const> words) {
  for (const std::string_view word : words) {
    if (word.starts_with('\'') && word.find("cmd=") != std::string_view::npos)
      throw InputError(fmt::format(
          "{} begins with a single quote, which cmd.exe does not know; write double quotes",
          quote(word)));
  }
}

Exit dispatch(int argc, const char* const* argv) {
  if (kIsWindows) check_single_quotes({argv, argv + argc});
  active_code_path();  // refuses a bad ROUNDROBIN_SIMD before anything is written
  const std::string first = argc > 1 ? argv[1] : "--help";
  if (first == "help" && argc > 2) {
    const std::array<const char*, 2> asking = {argv[2], "--help"};
    parse(find_command(argv[2]), 2, asking.data());
  } else if (first == "--help" || first == "-h" || first == "help") {
    print(overview());
  } else if (first == "--man") {
    print(man_page());
  } else if (first == "--version") {
    print(fmt::format("roundrobin {} (format {}, {} path)\n", program_version(), kFormat,
                      name_of(active_code_path())));
  } else {
    const Command command = find_command(first);
    if (const auto arguments = parse(command, argc - 1, argv + 1)) return command.run(*arguments);
  }
  return Exit::Done;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  survive_file_size_limit();
  report_crashes();
  try {
    prepare_streams();
    return static_cast<int>(dispatch(argc, argv));
  } catch (const InputError& error) {
    tell(fmt::format("roundrobin: {}", error.what()));
    return static_cast<int>(Exit::BadInput);
  } catch (const std::bad_alloc&) {
    tell("roundrobin: there is no memory left; allow more, or lower --threads");
    return static_cast<int>(Exit::Failed);
  } catch (const std::exception& error) {
    tell(fmt::format("roundrobin: {}", error.what()));
    return static_cast<int>(Exit::Failed);
  }
}

}  // namespace roundrobin
