#include "engine/othello/othello.hpp"
#include "engine/rummikub/rummikub.hpp"
#include "tournament/run/register_game.hpp"

namespace roundrobin {
namespace {

const RegisterGame<othello::Othello> kOthello(
    {.openings = "random:8", .compared = {"minimax", "alphabeta", "alphabeta-random"}});

const RegisterGame<rummikub::Rummikub> kRummikub(
    {.compared = {"exact=greedy", "bfs=greedy:finder=bfs", "astar=greedy:finder=astar"},
     .sparring = "greedy",
     .exact = "greedy"});

}  // namespace

const GameType& default_game() { return find_game(othello::Othello::kName); }

}  // namespace roundrobin
