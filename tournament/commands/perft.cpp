#include "tournament/commands/perft.hpp"

#include <fmt/format.h>

#include "engine/core/workers.hpp"

namespace roundrobin {

Count perft(const Config& config, std::string_view position, int depth) {
  const GameType::Description& game = config.game->about;
  if (game.defaults.perft == nullptr)
    throw InputError(fmt::format("perft needs {}, which {} is not; name another with --game",
                                 kSearchableGames, game.name));
  const Subtrees parts = game.defaults.perft(config.rules, position, depth);
  Count total = 0;
  Workers<Count>(parts.size(), config.threads, [&](std::size_t part, Count& leaves) {
    leaves = parts[part]();
  }).read_all([&](Count leaves) { total += leaves; });
  return total;
}

}  // namespace roundrobin
