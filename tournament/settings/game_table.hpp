#pragma once

#include "tournament/referee/game_type.hpp"
#include "tournament/text/text_file.hpp"

namespace roundrobin {

/// Whether it is a table with a column of moves or positions, or with players and results.
bool is_game_table(const TextFile& file, const GameType::Description& game);

/// Shows `visit` each row as a game. Throws InputError if the table as a whole is bad.
void read_game_table(const TextFile& table, const GameType& game, const Options& rules,
                     const EntryVisitor& visit);

}  // namespace roundrobin
