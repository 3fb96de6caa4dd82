#pragma once

// How the rows of table.cpp are read, checked and stored. All of it throws InputError.

#include "engine/core/text.hpp"
#include "tournament/settings/table.hpp"
#include "tournament/text/json.hpp"

namespace roundrobin::binding {

/// Binds a member of a Manifest or of its limits. `read` makes its value from a flag's name and
/// text, and `write` makes JSON of that.
template <class Owner, std::copyable Value,
          std::invocable<const std::string&, const std::string&> Read,
          std::invocable<const Value&> Write = std::identity>
  requires std::same_as<Owner, Limits> || std::derived_from<Manifest, Owner>
Binding member(Value Owner::* place, Read read, Write write = {}) {
  const auto in = [place](auto& manifest) -> auto& {
    if constexpr (std::same_as<Owner, Limits>) {
      return manifest.limits.*place;
    } else {
      return manifest.*place;
    }
  };
  return {[=](const Given& given, Config& config) {
            if (given.text) in(config) = read(given.flag, *given.text);
          },
          [=](const Manifest& manifest) { return Json(write(in(manifest))); }};
}

/// Readers, for `member`.
bool on_or_off(const std::string& flag, const std::string& text);
inline auto whole_number(std::int64_t least, std::int64_t most) {
  return [=](const std::string& flag, const std::string& text) {
    return static_cast<Count>(parse_integer(flag, text, least, most));
  };
}

Binding game();
Binding rules();
Binding outline();
Binding threads();
Binding log_programs();
Binding clock();
Binding move_time();
Binding start_time();
Binding memory();

Binding sprt();
Binding elo_model();
Binding hypothesis(Elo Sprt::* elo);
Binding error_rate(double Sprt::* rate);
/// Also checks the test as a whole, so its row is the test's last.
Binding beta();

Binding players();
Binding anchor();
/// Its text has a name on each line.
Binding gauntlet();
Binding dropouts();
Binding aliases();
Binding program_files();

Binding kind(ScheduleKind chosen);
Binding schedule();
Binding stages();
Binding total_games();
Binding games();
Binding shard();
Binding shard_games();
Binding max_timeouts();
Binding record_level();
Binding statistics();
Binding openings();

}  // namespace roundrobin::binding
