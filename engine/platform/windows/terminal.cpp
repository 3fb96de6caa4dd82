#include "engine/platform/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {
namespace {

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// The console outlives the program, so it gets its settings back.
class Utf8Console {
 public:
  Utf8Console() {
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(handle_of(Stream::Output), &mode_) != FALSE)
      SetConsoleMode(handle_of(Stream::Output), mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() {
    SetConsoleMode(handle_of(Stream::Output), mode_);
    SetConsoleOutputCP(code_page_);
  }

 private:
  UINT code_page_ = GetConsoleOutputCP();
  DWORD mode_ = 0;
};

}  // namespace

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != FALSE;
}

std::optional<std::size_t> terminal_width(Stream stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stream), &screen) == FALSE) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

void prepare_streams() {
  for (std::FILE* const stream : {stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
    // Unbuffered, a console would get each byte of a letter apart.
    std::setvbuf(stream, nullptr, _IOFBF, std::size_t{1} << 16);
  }
  // At a console, Ctrl-Z must still end the input.
  if (_isatty(_fileno(stdin)) == 0) _setmode(_fileno(stdin), _O_BINARY);
  static const Utf8Console console;
}

}  // namespace roundrobin
