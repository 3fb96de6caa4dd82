#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "engine/platform/unix/environ.hpp"
#include "tests/support/program.hpp"

namespace roundrobin {

pid_t Program::start(const std::string& command) {
  std::string shell = "bash";
  std::string flag = "-c";
  // tests/slow/wine.sh puts another build of the program first.
  std::string script = fmt::format(
      "cd '{0}' && PATH=${{ROUNDROBIN_TRIED:+$ROUNDROBIN_TRIED:}}'{1}:{1}/python':$PATH && exec "
      "</dev/null >../out 2>../err\n{2}",
      path("").string(), ROUNDROBIN_BINARY_DIR, command);
  std::array<char*, 4> arguments = {shell.data(), flag.data(), script.data(), nullptr};
  pid_t process = 0;
  if (posix_spawnp(&process, "bash", nullptr, nullptr, arguments.data(), environ) != 0)
    throw std::runtime_error("cannot start bash");
  return process;
}

Ran Program::finish(pid_t process) {
  int status = 0;
  waitpid(process, &status, 0);
  return {.exit = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = read("../out"),
          .err = read("../err")};
}

Ran Program::shell(const std::string& command) { return finish(start(command)); }

}  // namespace roundrobin
