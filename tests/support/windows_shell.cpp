#include "engine/core/text.hpp"
#include "strategies/external/command.hpp"
#include "tests/support/program.hpp"
#include "tournament/run/build.hpp"

namespace roundrobin {

// With no Bash here, it takes one plain command, after any variables.
Ran Program::shell(const std::string& command) {
  Launch launch{.variables = {{"PATH", std::filesystem::absolute(ROUNDROBIN_BINARY_DIR).string() +
                                           ';' + users_path()}}};
  std::vector<std::string> words;
  for (const std::string& word : CommandLine(command, path("")).words()) {
    if (const std::size_t sign = word.find('='); words.empty() && sign < word.size()) {
      launch.variables[word.substr(0, sign)] = word.substr(sign + 1);
    } else {
      words.push_back(shell_quoted(word));
    }
  }
  launch.words = shell_words(path(""), join(words, " "));
  Child child(launch, 0);
  Ran ran;
  const Ending end = await_end(child, std::chrono::minutes(10), [&] {
                       const bool has_read = child.read_output(ran.out);
                       return child.read_errors(ran.err) || has_read;
                     }).value_or(Ending{Blame::Program, "it hung, so -1"});
  ran.exit = std::stoi(end.text.substr(end.text.rfind(' ')));
  return ran;
}

}  // namespace roundrobin
