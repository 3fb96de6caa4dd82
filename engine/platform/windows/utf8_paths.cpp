// Before 12.3, GCC reads the text of a path in the C locale, though it writes it in UTF-8 (its bug
// 95048). library.cmake has the linker send that one conversion here.

#include <algorithm>
#include <locale>

#include "engine/platform/windows/win32.hpp"

namespace roundrobin {

/// Stands for `std::codecvt<wchar_t, char>::do_in`, whose callers have made room for the text.
// NOLINTNEXTLINE(misc-use-internal-linkage): the linker needs it
std::codecvt_base::result read_path(const void* facet, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to,
                                    const wchar_t* to_end,
                                    wchar_t*& to_next) asm("__wrap_" ROUNDROBIN_READ_PATH);

std::codecvt_base::result read_path(const void* /*facet*/, std::mbstate_t& /*state*/,
                                    const char* from, const char* from_end, const char*& from_next,
                                    wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring wide = to_wide({from, from_end});
  if (std::ssize(wide) > to_end - to) return std::codecvt_base::error;
  from_next = from_end;
  to_next = std::ranges::copy(wide, to).out;
  return std::codecvt_base::ok;
}

}  // namespace roundrobin
