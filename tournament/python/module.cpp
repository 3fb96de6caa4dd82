// roundrobin._core: the library as a Python module.

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "tournament/python/board.hpp"
#include "tournament/python/calls.hpp"
#include "tournament/python/class_game.hpp"
#include "tournament/python/players.hpp"
#include "tournament/python/rummikub_view.hpp"
#include "tournament/python/user_code.hpp"
#include "tournament/python/worker_pool.hpp"
#include "tournament/referee/python_host.hpp"
#include "tournament/version.hpp"

namespace roundrobin::python {
namespace {

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  const auto raise = [](const char* kind, const std::exception& error) {
    PyErr_SetObject(host(kind).ptr(), to_python(error.what()).ptr());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raise("InputError", error);
  } catch (const RunFailure& error) {
    raise("RunFailure", error);
  } catch (const Fault& error) {
    raise("RunFailure", error);
  }
}

void bind(nb::module_& module) {
  nb::set_leak_warnings(false);  // a board in a global variable is no leak
  nb::register_exception_translator(translate);
  register_class_game();
  register_python_players();
  python_host = {.referee = referee_on_all_cores, .sources = sources_of};

  bind_board(module);
  bind_rummikub_view(module);
  bind_calls(module);
  module.def("board", board_at)
      .def("count_board", [] { ++boards_made; })
      .def("is_in_users_code", [] { return Watch::of_this_thread().is_calling(); });
  module.attr("version") = to_python(program_version());
}

}  // namespace
}  // namespace roundrobin::python

// NOLINTNEXTLINE: the macro's names are nanobind's
NB_MODULE(_core, module) { roundrobin::python::bind(module); }
