#include "tournament/python/class_game.hpp"

#include "tournament/python/evaluator.hpp"
#include "tournament/register_game.hpp"

namespace roundrobin::python {
namespace {

constexpr int kMostPlies = 10'000;
constexpr Seconds kLongestCall{10};

/// Runs the class's code. What goes wrong there is no player's fault.
template <std::invocable Work>
auto of_the_game(Work work) {
  const Gil gil;
  try {
    return work();
  } catch (const Mistake& mistake) {
    if (mistake.end != End::Timeout) throw RunFailure("the game failed: " + mistake.cause);
    throw RunFailure(
        fmt::format("the game failed: one call of it took over {}s; look for an endless loop",
                    kLongestCall.count()));
  }
}

template <std::invocable Work>
nb::object timed(Work work) {
  return watched(work, kLongestCall);
}

nb::object call_host(const char* name, nb::handle state) {
  return timed([&] { return host(name)(state); });
}

}  // namespace

std::vector<Option> ClassState::rules() { return {code_option(Purpose::Game)}; }

ClassState::ClassState(const Options& rules)
    : ClassState(of_the_game([&] {
        const Held maker = maker_in(rules, Purpose::Game);
        return ClassState(timed(nb::handle(maker.get())), 0, 0);
      })) {}

ClassState::ClassState(nb::object object, int plies, PositionKey path) {
  const nb::object found = call_host("turn_in", object);
  Known known{.object = hold(std::move(object)),
              .to_move = nb::cast<Seat>(found[0]),
              .plies = plies,
              .path = path};
  for (const nb::handle move : nb::object(found[1])) {
    if (!nb::isinstance<nb::str>(move))
      blame(End::Illegal, "moves() gave " + described(move) + "; make each move a str");
    const std::string& word = known.moves.emplace_back(text_of(move));
    if (word.empty() || word == "-" || std::ranges::any_of(word, is_space))
      blame(End::Illegal, "moves() gave " + described(move) + "; make each move one word");
  }
  if (plies >= kMostPlies && !known.moves.empty())
    blame(End::Illegal, fmt::format("it has not ended after {} moves; give it a rule that ends it, "
                                    "so that moves() is then empty",
                                    kMostPlies));
  known_ = std::make_shared<Known>(std::move(known));
}

ClassState ClassState::after(const Move& move) const {
  // Looking for changes costs as much as the move, so in a search only some moves are looked at.
  constexpr unsigned kOneIn = 16;
  static thread_local unsigned moves_made = 0;
  return of_the_game([&] {
    nb::object next;
    const auto play = [&] {
      next = timed([&] { return object().attr("after")(to_python(move)); });
    };
    known_->plies == 0 || ++moves_made % kOneIn == 0 ? guard(play) : play();
    if (next.is(object()))
      blame(End::Illegal,
            "after() returned its own state; leave that unchanged, and return a new one");
    return ClassState(std::move(next), known_->plies + 1, Random(known_->path).fork(move).next());
  });
}

TwoScores ClassState::scores() const {
  return of_the_game([&] {
    const nb::object scores = call_host("scores_of", object());
    return TwoScores{nb::cast<Score>(scores[0]), nb::cast<Score>(scores[1])};
  });
}

Score ClassState::evaluate() const {
  return of_the_game([&] {
    return score_of(timed([&] { return object().attr("evaluate")(); }),
                    Evaluator::current().scale());
  });
}

PositionKey ClassState::key() const {
  return of_the_game([&] {
    const nb::object position = call_host("position_of", object());
    return position.is_none() ? known_->path : Random(to_move()).fork(text_of(position)).next();
  });
}

std::string ClassState::draw() const {
  return of_the_game([&] { return text_of(call_host("picture_of", object())); });
}

std::string ClassState::text() const {
  std::string line = draw();
  line.pop_back();
  std::ranges::replace(line, '\n', '/');
  return line;
}

std::optional<std::string> ClassState::changed_by(const std::function<void()>& work) const {
  const Gil gil;
  const nb::object before = of_the_game([&] { return call_host("contents_of", object()); });
  work();
  const nb::object name =
      of_the_game([&] { return timed([&] { return host("changed_in")(object(), before); }); });
  return name.is_none() ? std::nullopt : std::optional(text_of(name));
}

void ClassState::guard(const std::function<void()>& work) const {
  const auto name = changed_by(work);
  if (!name) return;
  of_the_game([&] {
    blame(End::Illegal, fmt::format("after() changed its own state, in self.{}; copy that, and "
                                    "change only the copy",
                                    *name));
  });
}

void ClassGame::play(const Move& move, std::string& transcript) {
  const ClassState before = view();
  before.guard([&] { BoardGame::play(move, transcript); });
}

void register_class_game() { const RegisterGame<ClassGame> registered; }

}  // namespace roundrobin::python
