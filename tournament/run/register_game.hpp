#pragma once

// Where release 1.0 had this header.

#include "tournament/register_game.hpp"
