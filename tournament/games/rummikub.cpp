#include "strategies/rummikub/bot.hpp"
#include "tournament/register_game.hpp"

namespace roundrobin {
namespace {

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
     }},
    rummikub::bot_protocol());

}  // namespace
}  // namespace roundrobin
