#pragma once

#include <concepts>
#include <map>
#include <mutex>
#include <tuple>

namespace roundrobin {

/// The one object made from these arguments, which lasts as long as the program. A position can
/// point to the tables of its rules, and stay cheap to copy.
template <class Tables, std::totally_ordered... Arguments>
  requires std::constructible_from<Tables, Arguments...>
const Tables& shared(Arguments... arguments) {
  static std::mutex mutex;
  static std::map<std::tuple<Arguments...>, Tables> made;
  const std::scoped_lock lock(mutex);
  return made.try_emplace({arguments...}, arguments...).first->second;
}

}  // namespace roundrobin
