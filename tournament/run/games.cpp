#include "engine/othello/othello.hpp"
#include "tournament/run/register_game.hpp"

namespace roundrobin {
namespace {

const RegisterGame<othello::Othello> kOthello(
    {.openings = "random:8", .compared = {"minimax", "alphabeta", "alphabeta-random"}});

}  // namespace

const GameType& default_game() { return find_game(othello::Othello::kName); }

}  // namespace roundrobin
