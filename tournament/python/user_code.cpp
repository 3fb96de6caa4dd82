#include "tournament/python/user_code.hpp"

#include <fmt/format.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>

#include <thread>

#include "strategies/core/python_spec.hpp"
#include "tournament/settings/manifest.hpp"

namespace roundrobin::python {
namespace {

/// For what the host finds out before any game, where a failure is bad input.
template <class... Arguments>
  requires(sizeof...(Arguments) > 0)
nb::object ask_host(const char* name, const Arguments&... arguments) {
  try {
    return watched([&] {
      try {
        return host(name)(arguments...);
      } catch (const nb::python_error& error) {
        // Our own complaint is nothing to debug, and the library may have expected it.
        if (!error.matches(host("InputError"))) throw;
        throw InputError(text_of(host("cause_of")(exception_in(error))));
      }
    });
  } catch (const Mistake& mistake) {
    throw InputError(mistake.cause);
  }
}

Option option_like(const std::string& name, nb::handle usual) {
  constexpr double kLargestReal = 1e300;
  const std::string help = "an argument of the code";
  if (nb::isinstance<nb::bool_>(usual)) {
    Option flag = Option::flag(name, help);
    flag.fallback = std::int64_t{nb::cast<bool>(usual)};
    return flag;
  }
  if (nb::isinstance<nb::int_>(usual))
    return Option::integer(name, help, nb::cast<std::int64_t>(usual), -kLargestInteger,
                           kLargestInteger);
  if (nb::isinstance<nb::float_>(usual))
    return Option::real(name, help, nb::cast<double>(usual), -kLargestReal, kLargestReal);
  return Option::text(name, help, text_of(usual));
}

nb::dict parameters_of(const std::string& code, Purpose purpose) {
  return nb::borrow<nb::dict>(ask_host("parameters", to_python(code), static_cast<int>(purpose)));
}

/// What a seat's Python code has to add to the record.
class PythonSession final : public Session {
 public:
  ForfeitDetails abandon(End /*end*/) override { return {.log = traceback}; }

  [[nodiscard]] std::optional<std::chrono::nanoseconds> cost(
      std::chrono::nanoseconds own) const override {
    return std::max(own - seeding, std::chrono::nanoseconds(1));
  }

  std::string traceback;
  /// Which takes longer than a quick move does, and is our doing.
  std::chrono::nanoseconds seeding{};
};

/// A worker hears of the stop a moment after it was cancelled, and its game must not count.
[[noreturn]] void await_stop() {
  const WithoutGil others_go_on;
  for (int tick = 0; tick < 100; ++tick) {
    throw_if_stopped();
    std::this_thread::sleep_for(kTick);
  }
  throw Stopped();  // NOLINT(bugprone-std-exception-baseclass)
}

}  // namespace

Option code_option(Purpose purpose) {
  Option code{.kind = Option::Kind::Path,
              .name = std::string(kCode),
              .help = "FILE.py, or FILE.py@NAME for one of several in it"};
  code.check = [](const std::string& text) {
    if (text.empty()) throw InputError("python needs some code; give a file that ends in .py");
  };
  code.brings = [purpose](const std::string& text) {
    std::vector<Option> options;
    if (text.empty()) return options;
    const Gil gil;
    for (const auto [name, usual] : parameters_of(text, purpose))
      options.push_back(option_like(text_of(name), usual));
    return options;
  };
  return code;
}

Held maker_in(const Options& options, Purpose purpose) {
  const Gil gil;
  const nb::dict texts;
  for (const auto& [option, text, number] : options.settings())
    texts[to_python(option.name)] = to_python(text);
  return hold(ask_host("maker", texts, static_cast<int>(purpose)));
}

std::map<std::string, std::string> sources_of(const std::string& code) {
  const Gil gil;
  return nb::cast<std::map<std::string, std::string>>(ask_host("sources", to_python(code)));
}

void blame(End end, const std::string& cause, nb::handle exception) {
  if (nb::cast<bool>(host("ends_the_run")(to_python(cause), exception))) throw RunFailure(cause);
  // NOLINTNEXTLINE(bugprone-std-exception-baseclass)
  throw Mistake{.end = end,
                .cause = cause,
                .traceback = exception.is_none() ? "" : text_of(host("traceback_of")(exception))};
}

void detail::blame_for(Watch::Ending ending, std::optional<Seconds> limit, nb::handle exception) {
  if (ending == Watch::Ending::Cancelled) await_stop();
  if (ending == Watch::Ending::Late)
    blame(End::Timeout,
          fmt::format("it took over {}s; make it quicker, or raise --move-time",
                      limit.value_or(Seconds()).count()),
          exception);
  if (PyErr_GivenExceptionMatches(exception.ptr(), PyExc_MemoryError) != 0) throw std::bad_alloc();
  blame(End::Crash, text_of(host("cause_of")(exception)), exception);
}

void Function::decide(Turn& turn, Seed seed, const std::function<void()>& work) {
  if (!turn.session) turn.session = std::make_unique<PythonSession>();
  auto& session = dynamic_cast<PythonSession&>(*turn.session);
  const Gil gil;
  const auto began = std::chrono::steady_clock::now();
  host("seed")(seed >> 32);
  session.seeding = std::chrono::steady_clock::now() - began;
  try {
    work();
  } catch (const Mistake& mistake) {
    session.traceback = mistake.traceback;
    throw Fault(mistake.end, mistake.cause);
  }
}

nb::object Function::operator()(nb::handle board, const Turn& turn) {
  const auto limit = turn.limits->move_time;
  if (!made_) {
    const auto start_limit = limit ? std::optional(*limit + turn.limits->start_time) : limit;
    made_ = hold(watched(nb::handle(maker_.get()), start_limit));
  }
  return watched([&] { return nb::handle(made_.get())(board); }, limit);
}

}  // namespace roundrobin::python
