#include "tournament/cli/command_line.hpp"

int main(int argc, char** argv) { return roundrobin::run_command_line(argc, argv); }
