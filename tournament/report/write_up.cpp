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
/// The pairs of the largest run. Imported games may have many more.
constexpr std::size_t kMostRowsTypeset = 125'000;

std::string csv_of(const Table& table) { return table.rows.empty() ? "" : csv_text(table); }

void check_columns(const WriteUp& write_up, const ChosenColumns& columns) {
  std::vector<std::string> keys;
  for (const Table& table : write_up.tables) {
    if (table.rows_for_people() == 0) continue;
    keys.push_back(table.key);
    if (columns.contains(table.key)) std::ignore = for_paper(table, columns);
  }
  for (const auto& [key, names] : columns) std::ignore = choose_name("table", key, keys);
}

Document findings_of(const WriteUp& write_up) {
  if (const Table* const table = write_up.findings_table()) return {.blocks = {*table}};
  Document document;
  for (const std::string& finding : write_up.findings) document.say(finding);
  return document;
}

}  // namespace

std::string Illustration::full_caption() const {
  for (const Trace& trace : plot.traces) {
    if (!trace.band().empty()) return caption + " Bands are 95% intervals.";
    if (std::ranges::any_of(
            trace.marks, [](const DataPoint& each) { return each.x.interval || each.y.interval; }))
      return caption + " Bars are 95% intervals, and a mark may hide a short one.";
  }
  return caption;
}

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
  const Table& whole = write_up.tables.front();
  Table table = for_people(whole, kRowsOnOnePage);
  if (whole.rows_for_people() > kRowsOnOnePage)
    table.title +=
        fmt::format(": the first {} of {} rows", kRowsOnOnePage, whole.rows_for_people());
  page.add(std::move(table));
  for (const std::string& legend : write_up.legends) page.say(legend);
  return page;
}

std::set<std::string> publish(const WriteUp& write_up, const std::filesystem::path& folder,
                              const ChosenColumns& columns) {
  check_columns(write_up, columns);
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
    const bool is_typeset =
        table.rows_for_people() > 0 && table.rows_for_people() <= kMostRowsTypeset;
    put(table.key + ".tex", is_typeset ? tabular_of(for_paper(table, columns)).text : "");
  }
  for (const Illustration& figure : write_up.figures) {
    put(figure.key + ".svg", svg_text(figure.plot, figure.full_caption()));
    put(figure.key + ".tex", pgfplots_text(figure.plot));
    put(figure.key + ".csv", csv_of(figure.plot.data));
  }
  put("report.tex", paper_text(write_up, columns));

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
