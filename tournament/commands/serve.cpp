#include "tournament/commands/serve.hpp"

#include <fmt/format.h>
#include <map>

#include "engine/core/text.hpp"
#include "strategies/external/bot_request.hpp"

namespace roundrobin {
namespace {

/// A spec may be right for any game. One that is right for none gets the usual game's complaint.
void check_spec(const std::string& spec, const GameType& usual) {
  for (const GameType* game : all_games()) {
    try {
      parse_spec(game->about.name, spec);
      return;
    } catch (const InputError&) {
      continue;
    }
  }
  parse_spec(usual.about.name, spec);
}

class BotServer {
 public:
  explicit BotServer(std::string spec) : spec_(std::move(spec)) {}

  Reply operator()(std::string_view line) {
    try {
      return {.text = answer({nlohmann::json::parse(line)})};
    } catch (const nlohmann::json::exception& error) {
      if (!trim(line).starts_with('{'))
        throw InputError(fmt::format(
            "{} is not a request of the bot protocol; for a GUI, add --protocol gtp or nboard",
            quote(line)));
      throw InputError(
          fmt::format("{} is not a request of the bot protocol: {}", quote(line), error.what()));
    }
  }

 private:
  std::string answer(const BotRequest& request) {
    const nlohmann::json& json = request.json;
    if (json.value("protocol", kBotProtocol) != kBotProtocol)
      throw InputError("the request is of a later protocol; upgrade roundrobin");
    const GameType& named = find_game(json.at("game").get<std::string>());
    auto& player = players_[named.about.name + json.value("rules", nlohmann::json()).dump()];
    if (!player) {
      Options rules = rules_in(request, named.about.rules);
      const GameType& game = named.under(rules);
      const Spec spec = parse_spec(game.about.name, spec_);
      game.check_player(spec, rules);
      player = game.bot_server(spec);
    }
    // The time offered may be all that is left of a clock.
    Limits limits;
    if (json.contains("time_ms"))
      limits.clock = {.game = Seconds(json["time_ms"].get<double>() / 1000)};
    Turn turn{.random = Random(json.value("seed", Seed{0})), .limits = &limits};
    const auto [move, boards, value] = player(request, turn);
    nlohmann::ordered_json reply = {{"move", move}};
    if (boards) reply["boards"] = *boards;
    if (value) reply["value"] = *value;
    return reply.dump() + '\n';
  }

  std::string spec_;
  /// By the game and its rules.
  std::map<std::string, std::function<BotReply(const BotRequest&, Turn&)>> players_;
};

}  // namespace

Server make_server(std::string_view protocol, const GameType& game, const std::string& spec,
                   Seed seed) {
  std::vector<std::string> names = {"bot"};
  for (const GameType* other : all_games()) {
    for (const ServedProtocol& each : other->about.defaults.protocols) names.push_back(each.name);
  }
  const std::string name = names[choose_name("--protocol", protocol, names)];
  for (const ServedProtocol& own : game.about.defaults.protocols) {
    if (own.name == name) return own.serve(spec, seed);
  }
  if (name != "bot")
    throw InputError(fmt::format("{} is no protocol of {}{}; use --protocol bot", name,
                                 game.about.name,
                                 &game == &find_game(game.about.name) ? "" : " under these rules"));
  check_spec(spec, game);
  return BotServer(spec);
}

}  // namespace roundrobin
