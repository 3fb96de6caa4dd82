#include "engine/othello/files/formats.hpp"
#include "strategies/othello/expert/judge.hpp"
#include "strategies/othello/protocols/protocols.hpp"
#include "tournament/register_game.hpp"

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
     .judge = othello::judge,
     .protocols = {{"gtp", othello::gtp_server}, {"nboard", othello::nboard_server}},
     .board_marks = "xo*-./"},
    othello::bot_protocol());

}  // namespace

const GameType& default_game() { return find_game(othello::Othello::kName); }

}  // namespace roundrobin
