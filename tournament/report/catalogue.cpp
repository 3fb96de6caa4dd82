#include "tournament/report/catalogue.hpp"

#include <map>

#include "tournament/format/cells.hpp"

namespace roundrobin {
namespace {

/// People get a table for each game, so they need no column for it.
Table game_table(std::string key, std::string title, std::vector<Column> columns) {
  for (Column& column : columns) {
    column.heading = column.key;
    column.align = Align::Left;
  }
  columns.push_back({.key = "game"});
  return {.key = std::move(key), .title = std::move(title), .columns = std::move(columns)};
}

void add_row(const std::vector<std::string>& texts, Table& table) {
  std::vector<Cell>& row = table.rows.emplace_back();
  for (const std::string& text : texts) row.push_back(text_cell(text));
}

void describe(const GameType& type, Document& document) {
  const std::string& game = type.about.name;
  Table strategies =
      game_table("strategies", "Strategies and presets of " + game, {{"name"}, {"description"}});
  Table options = game_table("options", "Options of those strategies, as in STRATEGY:option=value",
                             {{"strategy"}, {"option"}, {"default"}, {"values"}, {"meaning"}});
  Table rules = game_table("rules", "Rules of " + game + ", as in --rule rule=value",
                           {{"rule"}, {"default"}, {"values"}, {"meaning"}});
  Table choices = game_table("brought_options", "Options that come with a choice",
                             {{"choice"}, {"option"}, {"default"}, {"values"}, {"meaning"}});
  std::map<std::string, std::vector<Option>> brought;
  for (const Strategy* strategy : strategies_of(game)) {
    const Declaration& declared = strategy->declaration;
    add_row({declared.name, declared.help, game}, strategies);
    for (const Preset& preset : declared.presets) {
      add_row({preset.name, "preset for " + declared.name + ':' + preset.options, game},
              strategies);
    }
    for (const Option& option : declared.options) {
      add_row(
          {declared.name, option.name, option.default_value(), option.domain(), option.help, game},
          options);
      if (!option.brings || !option.choices) continue;
      for (const std::string& choice : option.choices())
        brought[option.name + '=' + choice] = option.brings(choice);
    }
  }
  for (const auto& [choice, own] : brought) {
    for (const Option& option : own)
      add_row({choice, option.name, option.default_value(), option.domain(), option.help, game},
              choices);
  }
  for (const Option& rule : type.about.rules) {
    add_row({rule.name, rule.default_value(), rule.domain(), rule.help, game}, rules);
  }
  document.add(std::move(strategies));
  document.add(std::move(options));
  document.add(std::move(choices));
  document.add(std::move(rules));
}

}  // namespace

Document catalogue(const std::vector<const GameType*>& games) {
  Table overview{
      .key = "games",
      .title = "Games, as in --game NAME",
      .columns = {{"name", "name", Align::Left}, {"description", "description", Align::Left}}};
  Document document;
  for (const GameType* game : games) {
    add_row({game->about.name, game->about.help}, overview);
    describe(*game, document);
  }
  document.add(std::move(overview));
  return document;
}

}  // namespace roundrobin
