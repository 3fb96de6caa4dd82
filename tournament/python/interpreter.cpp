#include "tournament/python/interpreter.hpp"

#include <atomic>
#include <optional>
#include <thread>

namespace roundrobin::python {
namespace {

std::atomic<std::thread::id> exiting_thread;

template <std::invocable Take>
auto taking_lock(Take take) {
  wait_if_exiting();
  try {
    return take();
  } catch (...) {
    wait_if_exiting();
    throw;
  }
}

/// Python would otherwise make and discard a thread's state at every call.
class KeptThreadState {
 public:
  KeptThreadState() {
    if (PyGILState_GetThisThreadState() != nullptr) return;
    PyGILState_Ensure();
    released_.emplace();
  }
  KeptThreadState(const KeptThreadState&) = delete;
  KeptThreadState& operator=(const KeptThreadState&) = delete;
  ~KeptThreadState() {
    if (!released_) return;
    released_.reset();
    PyGILState_Release(PyGILState_UNLOCKED);
  }

 private:
  std::optional<WithoutGil> released_;
};

PyGILState_STATE take_lock() {
  static thread_local const KeptThreadState kept;
  return PyGILState_Ensure();
}

nb::object or_raise(PyObject* made) {
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

}  // namespace

Gil::Gil() : before_(taking_lock(take_lock)) {}

WithoutGil::~WithoutGil() {
  taking_lock([&] { PyEval_RestoreThread(state_); });
}

void wait_if_exiting() {
  while (Py_IsInitialized() == 0 && std::this_thread::get_id() != exiting_thread)
    std::this_thread::sleep_for(std::chrono::hours(1));
}

void note_exiting_thread() { exiting_thread = std::this_thread::get_id(); }

Held hold(nb::object object) {
  return {object.release().ptr(), [](PyObject* held) {
            const Gil gil;
            Py_DECREF(held);
          }};
}

nb::object host(const char* name) {
  // Importing may let go of the lock, so this cannot be the variable's initialiser.
  static PyObject* module = nullptr;
  if (module == nullptr) module = nb::module_::import_("roundrobin._host").release().ptr();
  return nb::getattr(module, name);
}

nb::str to_python(std::string_view text) {
  // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): it is given the size
  return nb::borrow<nb::str>(
      or_raise(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace")));
  // NOLINTEND(bugprone-suspicious-stringview-data-usage)
}

std::string text_of(nb::handle object) {
  const auto bytes = nb::borrow<nb::bytes>(
      or_raise(PyUnicode_AsEncodedString(nb::str(object).ptr(), "utf-8", "replace")));
  return {bytes.c_str(), bytes.size()};
}

nb::object exception_in(const nb::python_error& error) {
  // Before Python 3.12, the three parts are put together only when they are caught.
  PyObject* type = error.type().inc_ref().ptr();
  PyObject* value = error.value().inc_ref().ptr();
  PyObject* frames = error.traceback().release().ptr();
  PyErr_NormalizeException(&type, &value, &frames);
  if (frames != nullptr) PyException_SetTraceback(value, frames);
  Py_XDECREF(type);
  Py_XDECREF(frames);
  return nb::steal(value);
}

std::string described(nb::handle object) { return text_of(host("described")(object)); }

}  // namespace roundrobin::python
