#include "engine/othello/files/formats.hpp"
#include "engine/othello/othello.hpp"
#include "engine/rummikub/rummikub.hpp"
#include "strategies/othello/expert/judge.hpp"
#include "tournament/run/register_game.hpp"

namespace roundrobin {
namespace {

const RegisterGame<othello::Othello> kOthello(
    {.openings = "random:8",
     .compared = {"minimax=minimax:depth=5", "alphabeta=alphabeta:depth=5",
                  "alphabeta-random=alphabeta-random:depth=5"},
     .adviser = "wdiff5",
     .trials = {{"a first move as Black", ""},
                {"a first move as White", "f5"},
                {"a move after the opponent's pass", "d3c3b3b2f5a3a1c1"},
                {"the last move of a game",
                 "d3c5f6e3c6c3c4c7b4f5b2a4a5a1d2f7c8b3f2e2g5e1d1e6f3c1e7e8b1c2a3g7f4b5g8g1b6d6d7b7g"
                 "2f1g4g3a8h4h6h5g6a2h1a6a7h8b8f8h2h3h7"},
                {"a new game after that", "c4"}},
     .seat_names = {"black", "white"},
     .file_formats = othello::file_formats(),
     .judge = othello::judge});

const RegisterGame<rummikub::Rummikub> kRummikub(
    {.compared = {"exact=greedy", "bfs=greedy:finder=bfs", "astar=greedy:finder=astar"},
     .sparring = "greedy",
     .exact = "greedy",
     .adviser = "smart",
     .trials = {{"a rack with no play", "- ; k1 k5 b2 b9 o4 o13 r7 ; unopened"},
                {"a first play", "r1 r2 r3 ; k10 k11 k12 b3 r4 ; unopened"},
                {"a table with a joker", "r4 J r6|k9 b9 o9 ; r5 r9 b1 ; opened"},
                {"the last tile", "k1 k2 k3 ; k4 ; opened"},
                {"a new game after that", "- ; k3 b3 o3 r3 r8 J ; unopened"}},
     .unit_of_boards = [](std::string_view spec) -> std::string_view {
       if (spec.find("finder=") == std::string_view::npos) return "boards of its own";
       return spec.find("finder=exact") == std::string_view::npos ? "tables expanded"
                                                                  : "states of the solver";
     }});

}  // namespace

const GameType& default_game() { return find_game(othello::Othello::kName); }

}  // namespace roundrobin
