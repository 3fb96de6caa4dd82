#pragma once

#include "engine/core/workers.hpp"
#include "tournament/store/log_reader.hpp"

namespace roundrobin {

template <class Log>
concept GameSource = requires(Log log, Record record) {
  { log.next(record) } -> std::same_as<bool>;
  { log.games() } -> std::same_as<Count>;
};

/// Does `work` on each of the first `most` stored games, on several threads, and shows the results
/// to `read` in order.
template <std::default_initializable Result, GameSource Log,
          std::invocable<const Record&, Result&> Work,
          std::invocable<const Record&, const Result&> Reader>
void work_on_games(Log& log, Count most, unsigned threads, Work work, Reader read) {
  constexpr std::size_t kGamesInMemory = 4096;
  std::vector<Record> games(kGamesInMemory);
  for (std::size_t count = games.size(); count == games.size();) {
    for (count = 0; count < games.size() && log.games() < most && log.next(games[count]);) ++count;
    std::size_t next = 0;
    Workers<Result>(count, threads, [&](std::size_t index, Result& result) {
      work(games[index], result);
    }).read_all([&](const Result& result) { read(games[next++], result); });
  }
}

}  // namespace roundrobin
