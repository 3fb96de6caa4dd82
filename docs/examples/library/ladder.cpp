#include <iostream>

#include "tournament/roundrobin.hpp"

int main() {
  const roundrobin::Results results = roundrobin::run(
      {.players = {"random", "alphabeta:depth=1..3"}, .settings = {{"games", "50"}, {"seed", "7"}}},
      {.warning = [](const std::string& text) { std::cerr << text << '\n'; }});

  for (const roundrobin::Standing& player : results.standings)
    std::cout << player.name << ": " << player.wins << " wins\n";
}
