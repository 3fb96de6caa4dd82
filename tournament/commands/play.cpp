#include "tournament/commands/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "tournament/report/game_report.hpp"
#include "tournament/settings/config.hpp"

namespace roundrobin {
namespace {

bool is_person(const Spec& player) { return player.strategy() == kHuman; }

class Host {
 public:
  Host(const Config& config, const Style& style, const Keyboard& keyboard, const Sink& screen)
      : config_(config),
        style_(style),
        keyboard_(keyboard),
        screen_(screen),
        game_(config.game->live_game(config, config.schedule().opening(0))) {}

  Record play() {
    say("Type a move, or hint, undo, resign or quit.");
    while (!game_->is_over()) {
      const Spec& player = players_[game_->to_move()];
      const std::optional<std::string> news =
          is_person(player) ? ask(player) : game_->play_choice(player);
      if (news) say(fmt::format("{} {}.", player.name(), *news));
    }
    const Record& record = game_->finish();
    screen_('\n' + final_picture(config_, record, style_));
    return record;
  }

 private:
  void say(const std::string& text) const {
    Document document;
    document.say(text);
    screen_(render(document, {.width = style_.width}));
  }

  /// The news of the person's move; nothing after an undo.
  std::optional<std::string> ask(const Spec& person) {
    if (!has_left_) screen_('\n' + game_->picture(style_.colour));
    while (!has_left_) {
      screen_(person.name() + "> ");
      const std::optional<std::string> typed = keyboard_();
      const std::string word = lower(trim(typed.value_or("quit")));
      if (!typed) screen_("\n");
      has_left_ = word == "quit";
      if (has_left_ || word.empty()) continue;
      if (word == "resign") return game_->forfeit({.end = End::Resign});
      if (word == "hint") {
        const Spec adviser =
            parse_spec(config_.game->about.name, config_.game->about.defaults.adviser);
        say(fmt::format("{} suggests {}", adviser.name(), game_->hint(adviser)));
      } else if (word == "undo") {
        if (game_->undo()) return std::nullopt;
        say("There is no move of yours to undo.");
      } else if (auto news = try_move(word)) {
        return news;
      }
    }
    return game_->forfeit({.end = End::Timeout, .cause = "left the game"});
  }

  std::optional<std::string> try_move(const std::string& text) {
    try {
      return game_->play_text(text);
    } catch (const InputError& error) {
      say(error.what());
      return std::nullopt;
    }
  }

  const Config& config_;
  std::vector<Spec> players_ = config_.specs();
  const Style& style_;
  const Keyboard& keyboard_;
  const Sink& screen_;
  std::unique_ptr<LiveGame> game_;
  bool has_left_ = false;
};

}  // namespace

Config seat_people(Settings settings) {
  const Config rules = resolve_game(settings);
  const GameType::Description& game = rules.game->about;
  std::vector<Spec> players;
  players.reserve(kMostSeats);
  for (const Settings::PlayerText& text : settings.players)
    players.push_back(parse_spec(game.name, text.spec.value_or("")));
  if (players.size() > rules.seats())
    throw InputError(
        fmt::format("the game has {} seats; name no more players than that", rules.seats()));
  if (players.size() < rules.seats() && std::ranges::none_of(players, is_person))
    players.insert(players.begin(), parse_spec(game.name, kHuman));
  while (players.size() < rules.seats())
    players.push_back(parse_spec(game.name, game.defaults.adviser));

  settings.players.clear();
  std::map<std::string, int> uses;
  for (const auto& player : players) {
    const int use = ++uses[player.name()];
    settings.players.push_back(
        {.name = use == 1 ? player.name() : fmt::format("{}-{}", player.name(), use),
         .spec = player.to_string()});
  }
  settings.values.insert({{"games", "2"}, {"openings", "none"}, {"single_game", "true"}});
  return resolve(settings);
}

Record play_with_people(const Config& config, const Style& style, const Keyboard& keyboard,
                        const Sink& screen) {
  return Host(config, style, keyboard, screen).play();
}

}  // namespace roundrobin
