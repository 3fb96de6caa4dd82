#pragma once

#include <unistd.h>

#ifdef __APPLE__
extern "C" char** environ;  // which its headers leave out
#endif
