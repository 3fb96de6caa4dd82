#pragma once

// Reaching Python from the library's threads.

#include <nanobind/nanobind.h>

#include <memory>
#include <string>
#include <string_view>

namespace roundrobin::python {

namespace nb = nanobind;

/// Holds the global interpreter lock, on any thread. All else in this folder needs it held, unless
/// it says otherwise.
class Gil {
 public:
  Gil();
  Gil(const Gil&) = delete;
  Gil& operator=(const Gil&) = delete;
  ~Gil() { PyGILState_Release(before_); }

 private:
  PyGILState_STATE before_;
};

/// Lets go of it for a while.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* state_;
};

/// For a catch block. An interpreter that is exiting ends other threads by unwinding them, which
/// their destructors would not survive, so this waits for the end of the process instead.
void wait_if_exiting();
/// This thread is about to end the interpreter, so it must not wait.
void note_exiting_thread();

/// An object that may be copied and dropped without the lock.
using Held = std::shared_ptr<PyObject>;
Held hold(nb::object object);

/// A member of roundrobin/_host.py, which does what is easier said in Python.
nb::object host(const char* name);

/// These two replace what is not UTF-8.
nb::str to_python(std::string_view text);
std::string text_of(nb::handle object);

/// As `except` would give it.
nb::object exception_in(const nb::python_error& error);

/// For messages, as in `None (NoneType)`.
std::string described(nb::handle object);

}  // namespace roundrobin::python
