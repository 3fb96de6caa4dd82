#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/othello/notation.hpp"
#include "strategies/external/bot_request.hpp"
#include "strategies/othello/protocols/protocols.hpp"

namespace roundrobin::othello {
namespace {

std::string request_fields(const View& view, const Turn& turn) {
  std::vector<std::string> legal;
  for (const Square move : Squares(view.legal)) legal.push_back(to_text(move));
  return fmt::format(R"("board":"{}","side":"{}","legal":["{}"],{}"moves":"{}")", board_text(view),
                     view.side == Side::Black ? 'X' : 'O', join(legal, R"(",")"),
                     turn.start.empty() ? "" : fmt::format(R"("start":"{}",)", turn.start),
                     turn.moves);
}

View read_request(const BotRequest& request) {
  return Othello::read_view({}, fmt::format("{} {}", request.json.at("board").get<std::string>(),
                                            request.json.at("side").get<std::string>()));
}

}  // namespace

BotProtocol<Othello> bot_protocol() {
  return {.write = request_fields, .read = read_request, .moves_repeat = false};
}

}  // namespace roundrobin::othello
