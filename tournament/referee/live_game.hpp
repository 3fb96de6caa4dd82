#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "tournament/referee/game_type.hpp"
#include "tournament/referee/scoresheet.hpp"
#include "tournament/referee/seated_player.hpp"

namespace roundrobin {

template <Game G>
class LiveGameOf final : public LiveGame {
 public:
  LiveGameOf(Terms terms, Opening opening)
      : terms_(std::move(terms)), opening_(std::move(opening)) {
    record_.fixture.seats = G::seats(terms_.rules);
    for (Seat seat = 0; seat < record_.fixture.seats; ++seat)
      record_.fixture.players[seat] = static_cast<PlayerId>(seat);
    restart();
  }

  [[nodiscard]] bool is_over() const override { return game().is_over(); }
  [[nodiscard]] Seat to_move() const override { return game().to_move(); }
  [[nodiscard]] std::string picture(Colour colour) const override {
    return G::draw_view(game().view(), colour);
  }

  std::string play_text(std::string_view text) override {
    return take({.move = G::parse_move(game().view(), text), .boards = std::nullopt});
  }

  std::string play_choice(const Spec& player) override {
    SeatedPlayer<G>& seated_player = seated_[to_move()];
    if (!seated_player.choose) seated_player = seat_player(player);
    try {
      return take(seated_player.decide(game().view(), record_.start, record_.moves));
    } catch (...) {
      return forfeit(seated_player.forfeit(game().view()));
    }
  }

  [[nodiscard]] std::string hint(const Spec& adviser) const override {
    return G::move_text(
        game().view(),
        seat_player(adviser).decide(game().view(), record_.start, record_.moves).move);
  }

  std::string forfeit(const Forfeit& why) override {
    steps_.push_back({.seat = to_move(), .forfeit = why});
    apply(steps_.back());
    return why.end == End::Resign ? "resigns" : "forfeits: " + why.cause;
  }

  bool undo() override {
    std::size_t kept = steps_.size();
    while (kept > 0 && steps_[kept - 1].seat != to_move()) --kept;
    if (kept == 0) return false;
    steps_.resize(kept - 1);
    restart();
    return true;
  }

  const Record& finish() override {
    sheet_->finish();
    return record_;
  }

 private:
  struct Step {
    Seat seat = 0;
    Decision<G> decision{};
    std::optional<Forfeit> forfeit{};
  };

  [[nodiscard]] const G& game() const { return sheet_->game(); }

  [[nodiscard]] SeatedPlayer<G> seat_player(const Spec& player) const {
    return {.name = player.name(),
            .choose = make_player<G>(player).choose,
            .turn = {
                .random = player_stream(Random(terms_.seed), player.name()).fork(0).fork(to_move()),
                .limits = &terms_.limits,
                .rules = &terms_.rules}};
  }

  std::string take(const Decision<G>& decision) {
    const std::string news = G::describe_move(game().view(), decision.move);
    const Step step{.seat = to_move(), .decision = decision};
    apply(step);
    steps_.push_back(step);
    return news;
  }

  void apply(const Step& step) {
    if (step.forfeit) {
      sheet_->forfeit(*step.forfeit);
      return;
    }
    sheet_->play(step.decision.move);
    add_boards(record_.boards[step.seat], step.decision.boards);
  }

  void restart() {
    sheet_ = std::make_unique<Scoresheet<G>>(terms_.rules, opening_.start, opening_.moves, record_);
    for (const Step& step : steps_) apply(step);
  }

  Terms terms_;
  Opening opening_;
  Record record_;
  std::unique_ptr<Scoresheet<G>> sheet_;
  PerSeat<SeatedPlayer<G>> seated_;
  std::vector<Step> steps_;
};

}  // namespace roundrobin
