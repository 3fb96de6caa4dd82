#include <gmock/gmock.h>

#include "tournament/settings/settings_file.hpp"

namespace roundrobin {
namespace {

/// Another value than the default, for every setting that a flag gives and a manifest holds.
const std::map<std::string, std::string> kUnusual = {
    {"game", "rummikub"}, {"rules", "meld=0"},     {"seed", "9"},         {"clock", "5+1"},
    {"move_time", "2s"},  {"start_time", "1s"},    {"memory", "1G"},      {"sandbox", "true"},
    {"ponder", "true"},   {"model", "normalized"}, {"elo0", "-1"},        {"elo1", "3"},
    {"alpha", "0.1"},     {"beta", "0.2"},         {"anchor", "a"},       {"games", "8"},
    {"gauntlet", "a"},    {"shard", "1/2"},        {"max_timeouts", "2"}, {"record", "moves"},
    {"openings", "none"}, {"schedule", "swiss"},   {"stages", "7"},       {"total_games", "40"}};

TEST(SettingsTable, EverySettingSurvivesTheManifestAndKeepsUnlikeGamesApart) {
  std::map<Joining, std::vector<std::string>> allowed;
  for (const Setting& setting : all_settings()) {
    if (setting.help.empty() || setting.binding.store == nullptr) continue;
    SCOPED_TRACE(setting.key);
    Settings settings{.players = {{.spec = "a=random"}, {.spec = "b=bot:cmd=b"}}};
    if (setting.key == "rules") settings.values["game"] = "rummikub";
    if (setting.scope == Scope::Sprt) settings.values["sprt"] = "true";
    if (setting.key == "stages") settings.values["schedule"] = "swiss";
    if (setting.key == "total_games")
      settings.values = {{"schedule", "adaptive"}, {"total_games", "20"}};
    const Manifest usual = resolve(settings);
    settings.values[setting.key] = kUnusual.at(setting.key);
    const Manifest changed = resolve(settings);
    const std::string text = manifest_text(changed);
    EXPECT_NE(text, manifest_text(usual));
    EXPECT_EQ(manifest_text(resolve_stored(read_settings(TextFile("manifest", text), {}))), text);
    for (const Joining joining : {Joining::Reuse, Joining::Resume, Joining::Merge}) {
      if (!obstacle_to(joining, usual, changed)) allowed[joining].push_back(setting.key);
    }
  }
  EXPECT_THAT(allowed[Joining::Merge], testing::IsEmpty());
  EXPECT_THAT(allowed[Joining::Resume],
              testing::ElementsAre("anchor", "stages", "total_games", "games", "max_timeouts"));
  EXPECT_THAT(
      allowed[Joining::Reuse],
      testing::ElementsAre("model", "elo0", "elo1", "alpha", "beta", "anchor", "schedule", "stages",
                           "total_games", "games", "gauntlet", "shard", "max_timeouts"));
}

TEST(SettingsTable, AManifestHasARealRuleAsANumber) {
  Manifest manifest = resolve({.players = {{.spec = "easy"}, {.spec = "hard"}}});
  manifest.rules = Options({Option::real("komi", "", 6.5, 0, 10)});
  const std::string text = manifest_text(manifest);
  EXPECT_THAT(text, testing::HasSubstr(R"({"komi":6.5})"));
  EXPECT_EQ(read_settings(TextFile("manifest", text), {}).value("rules"), "komi=6.5");
}

}  // namespace
}  // namespace roundrobin
