#include "tournament/python/worker.hpp"

#include <fmt/format.h>

#include <future>
#include <thread>

#include "engine/core/text.hpp"
#include "tournament/python/message.hpp"
#include "tournament/python/watch.hpp"

namespace roundrobin::python {
namespace {

enum class Request : bool { Play, Audit };
enum class News : std::uint8_t { Reply, Printed, BadInput, Failure };

/// The exit status of a process whose player would not stop when its time was up.
constexpr int kStuck = 124;

/// Unlike an exception, a signal also ends a sleep.
[[noreturn]] void keep_time(Watch& watch, const std::function<void()>& signal) {
  constexpr Seconds kGrace{5};
  // From Python 3.13 a signal ends a sleep, but not a loop, in a process that a thread has forked.
  // The other way waits for the lock, perhaps for ever, so it has a thread of its own.
  std::future<void> interrupting;
  const auto interrupt = [&] {
    const Gil gil;
    watch.interrupt_if_late();
  };
  while (true) {
    std::this_thread::sleep_for(kTick);
    const std::optional<Seconds> late = watch.look();
    if (late > kGrace) std::_Exit(kStuck);
    if (!late) continue;
    signal();
    if (!interrupting.valid() || interrupting.wait_for(Seconds()) == std::future_status::ready)
      interrupting = std::async(std::launch::async, interrupt);
  }
}

std::string reply_to(Message request, const Referee& referee) {
  const auto kind = request.take<Request>();
  const auto opening = request.take<Opening>();
  auto record = request.take<Record>();
  try {
    if (kind == Request::Audit)
      return Message::of(News::Reply, referee.audit(opening, record, request.take<AuditMode>()));
    referee.play(opening, request.take<PlayMode>(), record);
    return Message::of(News::Reply, std::move(record));
  } catch (const InputError& error) {
    return Message::of(News::BadInput, std::string(error.what()));
  } catch (const std::exception& error) {
    return Message::of(News::Failure, std::string(error.what()));
  }
}

/// The whole life of the new process, which holds the lock throughout.
void serve(const Channel& channel, const Referee& referee) {
  PyOS_AfterFork_Child();
  Watch& watch = Watch::of_this_thread();
  watch.start_afresh();
  const auto print = nb::cpp_function([&](nb::handle stream, nb::handle text) {
    channel.send(Message::of(News::Printed, text_of(stream), text_of(text)));
  });
  const auto is_late = nb::cpp_function([&] { return watch.is_late(); });
  std::thread(keep_time, std::ref(watch),
              signaller_of_this_thread(nb::cast<int>(host("become_worker")(print, is_late))))
      .detach();
  while (auto request = channel.receive()) {
    const std::string reply = reply_to(Message(std::move(*request)), referee);
    host("flush_output")();
    channel.send(reply);
  }
}

/// What Python does around its own forks.
struct Forking {
  Forking() { PyOS_BeforeFork(); }
  Forking(const Forking&) = delete;
  Forking& operator=(const Forking&) = delete;
  ~Forking() { PyOS_AfterFork_Parent(); }
};

}  // namespace

Worker::Worker(const Referee& referee, std::vector<std::string> names) : names_(std::move(names)) {
  const Gil gil;
  host("flush_output")();
  const Forking forking;
  process_.emplace([&](const Channel& channel) { serve(channel, referee); });
}

void Worker::play(const Opening& opening, PlayMode mode, Record& record) {
  const Record blank{.fixture = record.fixture};
  record = ask<Record>(Message::of(Request::Play, opening, blank, mode), blank.fixture);
}

PerSeat<Audit> Worker::audit(const Opening& opening, const Record& stored, AuditMode mode) {
  return ask<PerSeat<Audit>>(Message::of(Request::Audit, opening, stored, mode), stored.fixture);
}

template <std::default_initializable Reply>
Reply Worker::ask(const std::string& request, const Fixture& fixture) {
  if (!process_) throw RunFailure(failure_);
  const Channel& channel = process_->channel();
  channel.send(request);
  while (true) {
    if (StopScope::is_stop_requested()) {
      failure_ = "the worker was stopped";
      process_.reset();
      throw_if_stopped();
    }
    if (!channel.wait(kTick)) continue;
    auto bytes = channel.receive();
    if (!bytes) report_death(fixture);
    Message message(std::move(*bytes));
    const auto news = message.take<News>();
    if (news == News::Reply) return message.take<Reply>();
    const auto text = message.take<std::string>();
    if (news == News::BadInput) throw InputError(text);
    if (news == News::Failure) throw RunFailure(text);
    const Gil gil;
    host("write")(to_python(text), to_python(message.take<std::string>()));
  }
}

void Worker::report_death(const Fixture& fixture) {
  const std::string ending = process_ ? process_->kill() : "";
  process_.reset();
  std::vector<std::string> seated;
  seated.reserve(fixture.seats);
  for (Seat seat = 0; seat < fixture.seats; ++seat) seated.push_back(names_[fixture.players[seat]]);
  failure_ = fmt::format("in game {} ({}), {}; fix the code", fixture.id, join(seated, " against "),
                         ending == fmt::format("exit status {}", kStuck)
                             ? "Python code went on long after its --move-time"
                             : "the Python process ended with " + ending);
  throw RunFailure(failure_);
}

}  // namespace roundrobin::python
