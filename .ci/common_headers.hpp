#pragma once

// Reading these takes most of the time of the lint step, which therefore precompiles them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <any>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <thread>
#include <variant>
#include <vector>
