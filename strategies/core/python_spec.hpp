#pragma once

// How a spec or a game names Python code. Every build knows the words, and only the Python package
// can play what they name.

#include <optional>
#include <string>
#include <string_view>

namespace roundrobin {

/// The name of the strategy, the evaluation and the game that Python code stands behind.
inline constexpr std::string_view kPython = "python";
/// Their option that says which code: `FILE.py`, `FILE.py@NAME`, or the name of a function or a
/// class that a Python program passed.
inline constexpr std::string_view kCode = "code";

/// The file, if the code is in one.
std::optional<std::string> python_file_in(std::string_view code);

/// With `python:code=agent.py` for `agent.py`, and `eval=python,code=mine.py` for `eval=mine.py`.
std::string with_python_spelled_out(std::string_view spec);

/// Of a spec that is spelled out, if its strategy or its evaluation is Python's.
std::optional<std::string> python_code_in(std::string_view spec);

/// Throws the InputError of a build that has no Python.
[[noreturn]] void refuse_python(std::string_view code);

}  // namespace roundrobin
