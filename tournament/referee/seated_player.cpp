#include "tournament/referee/seated_player.hpp"

#include <fmt/format.h>

#include <new>
#include <system_error>

namespace roundrobin {

Forfeit forfeit_for_exception(std::string_view player) {
  const auto blame = [](End end, const std::exception& error) {
    // A line of the log has a limit.
    constexpr std::size_t kLongestCause = 2000;
    return Forfeit{.end = end == End::Normal ? End::Crash : end,
                   .cause = std::string(std::string_view(error.what()).substr(0, kLongestCause))};
  };
  try {
    throw;
  } catch (const Stopped&) {
    throw;
  } catch (const RunFailure&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw RunFailure(fmt::format(
        "there is no memory left for {}; allow more, or lower --threads or its budget", player));
  } catch (const Fault& fault) {
    return blame(fault.end, fault);
  } catch (const InputError& error) {
    return blame(End::Illegal, error);
  } catch (const std::system_error& error) {
    for (const std::errc shortage :
         {std::errc::resource_unavailable_try_again, std::errc::not_enough_memory,
          std::errc::too_many_files_open, std::errc::no_space_on_device}) {
      if (error.code() == shortage)
        throw RunFailure(fmt::format("the machine failed {}: {}", player, error.what()));
    }
    return blame(End::Crash, error);
  } catch (const std::exception& error) {
    return blame(End::Crash, error);
  } catch (...) {
    return {.end = End::Crash, .cause = "it threw something that is not a std::exception"};
  }
}

}  // namespace roundrobin
