#include "tournament/report/write_up.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/format/latex_text.hpp"
#include "tournament/report/page.hpp"
#include "tournament/report/paper.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kRowsOnOnePage = 16;

std::string csv_of(const Table& table) {
  return table.rows.empty() ? "" : render({.blocks = {table}}, {.format = Format::Csv});
}

/// As the paper has them.
std::vector<Table> paper_tables(const WriteUp& write_up, const ChosenColumns& columns) {
  std::vector<Table> tables;
  std::vector<std::string> keys;
  for (const Table& table : write_up.tables) {
    if (table.rows.empty() && !tables.empty()) continue;
    tables.push_back(for_people(table));
    keys.push_back(table.key);
  }
  for (const auto& [key, names] : columns) {
    Table& table = tables[choose_name("table", key, keys)];
    table = with_chosen_columns(table, names);
  }
  return tables;
}

Document findings_of(const WriteUp& write_up) {
  if (const Table* const table = write_up.findings_table()) return {.blocks = {*table}};
  Document document;
  for (const std::string& finding : write_up.findings) document.say(finding);
  return document;
}

}  // namespace

void WriteUp::add_origin(const std::vector<Segment>& segments) {
  const auto add = [&](const std::string& what,
                       const std::function<std::string(const Segment&)>& fact) {
    constexpr std::size_t kMostShown = 3;
    std::vector<std::string> facts;
    for (const Segment& segment : segments) {
      if (!fact(segment).empty() && std::ranges::count(facts, fact(segment)) == 0)
        facts.push_back(fact(segment));
    }
    const std::size_t more = facts.size() - std::min(facts.size(), kMostShown);
    facts.resize(facts.size() - more);
    if (more > 0) facts.push_back(fmt::format("and {} more", more));
    origin.emplace_back(what, facts.empty() ? "not recorded" : join(facts, "; "));
  };
  add("Command", &Segment::command);
  add("Version", &Segment::version);
  add("Hardware", [](const Segment& segment) {
    return segment.processor.empty() ? ""
                                     : fmt::format("{}, {} path, threads: {}", segment.processor,
                                                   segment.code_path, segment.threads);
  });
}

const Table* WriteUp::findings_table() const {
  const auto found = std::ranges::find(tables, kFindingsKey, &Table::key);
  return found == tables.end() || found->rows.empty() ? nullptr : &*found;
}

Document all_tables(const WriteUp& write_up) {
  Document all = findings_of(write_up);
  for (const Table& table : write_up.tables) {
    if (table.key != kFindingsKey) all.add(table);
  }
  for (const std::string& legend : write_up.legends) all.say(legend);
  return all;
}

Document one_page(const WriteUp& write_up) {
  Document page = findings_of(write_up);
  Table table = write_up.tables.front();
  if (table.rows.size() > kRowsOnOnePage) {
    table.title += fmt::format(": the first {} of {} rows", kRowsOnOnePage, table.rows.size());
    table.rows.resize(kRowsOnOnePage);
  }
  page.add(std::move(table));
  for (const std::string& legend : write_up.legends) page.say(legend);
  return page;
}

std::set<std::string> publish(const WriteUp& write_up, const std::filesystem::path& folder,
                              const ChosenColumns& columns) {
  const std::vector<Table> for_paper = paper_tables(write_up, columns);
  std::filesystem::create_directories(folder);
  std::set<std::string> names;
  // What an earlier report wrote must not stand beside figures that have overtaken it.
  const auto put = [&](const std::string& name, const std::string& contents) {
    names.insert(name);
    if (contents.empty())
      std::filesystem::remove(folder / name);
    else
      replace_file(folder / name, contents);
  };
  for (const Table& table : write_up.tables) {
    put(table.key + ".csv", csv_of(table));
    if (table.rows.empty()) put(table.key + ".tex", "");
  }
  for (const Table& table : for_paper) put(table.key + ".tex", tabular_of(table).text);
  for (const auto& [key, caption, plot] : write_up.figures) {
    put(key + ".svg", svg_text(plot, caption));
    put(key + ".tex", pgfplots_text(plot));
    put(key + ".csv", csv_of(plot.data));
  }
  put("report.tex", paper_text(write_up, for_paper));

  Document summary = one_page(write_up);
  std::vector<std::string> origin;
  origin.reserve(write_up.origin.size());
  for (const auto& [what, fact] : write_up.origin)
    origin.push_back(fmt::format("{}: {}.", what, fact));
  summary.say(join(origin, " "));
  put("summary.md", "# " + markdown_text(Paragraph{write_up.title}) + '\n' +
                        render(summary, {.format = Format::Markdown}));
  put("index.html", page_text(write_up));
  return names;
}

}  // namespace roundrobin
