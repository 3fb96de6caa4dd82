#include "strategies/rummikub/bot.hpp"

#include <fmt/ranges.h>
#include <span>

#include "engine/core/text.hpp"
#include "engine/rummikub/notation.hpp"
#include "strategies/external/bot_request.hpp"

namespace roundrobin::rummikub {
namespace {

std::string request_fields(const View& view, const Turn& /*turn*/) {
  const auto& [seats, meld, must_play] = view.rules;
  return fmt::format(
      R"("seat":{},"table":"{}","rack":"{}","opened":[{}],"rack_sizes":[{}],"pool":{},"rules":{{"meld":{},"seats":{},"must-play":{}}})",
      view.seat, to_text(view.table), to_text(view.rack.list()),
      fmt::join(std::span(view.opened).first(seats), ","),
      fmt::join(std::span(view.rack_sizes).first(seats), ","), view.pool, meld, seats, must_play);
}

View read_request(const BotRequest& asked) {
  const nlohmann::json& request = asked.json;
  const auto opened = request.at("opened").get<std::vector<bool>>();
  const auto sizes = request.at("rack_sizes").get<std::vector<int>>();
  const auto seat = request.at("seat").get<Seat>();
  if (opened.size() < 2 || opened.size() > kMostSeats || sizes.size() != opened.size() ||
      seat >= opened.size()) {
    throw InputError("seat, opened and rack_sizes do not describe two to four seats");
  }
  const nlohmann::json given = request.value("rules", nlohmann::json::object());
  const auto meld = static_cast<Score>(
      parse_integer("meld", given.value("meld", nlohmann::json(30)).dump(), 0, kHighestMeld));
  const Rules rules{
      .seats = opened.size(), .meld = meld, .must_play = given.value("must-play", false)};
  View view =
      read_position(rules, fmt::format("{} ; {} ; opened", request.at("table").get<std::string>(),
                                       request.at("rack").get<std::string>()));
  view.seat = seat;
  view.pool = request.at("pool");
  std::ranges::copy(opened, view.opened.begin());
  std::ranges::copy(sizes, view.rack_sizes.begin());
  return view;
}

}  // namespace

BotProtocol<Rummikub> bot_protocol() {
  return {.write = request_fields, .read = read_request, .moves_repeat = false};
}

}  // namespace roundrobin::rummikub
