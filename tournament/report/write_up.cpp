#include "tournament/report/write_up.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/file.hpp"
#include "tournament/format/back_ends.hpp"
#include "tournament/report/page.hpp"

namespace roundrobin {
namespace {

constexpr std::size_t kRowsOnOnePage = 16;

std::string table_text(const Table& table, Format format) {
  return table.rows.empty() ? "" : render({.blocks = {table}}, {.format = format});
}

/// A document to try the tables in; each is also fit for a paper's own \input.
std::string latex_document(const WriteUp& write_up) {
  std::string text =
      "\\documentclass{article}\n\\usepackage[landscape,margin=15mm]{geometry}\n\\usepackage{"
      "booktabs}\n"
      "\\setlength{\\parskip}{1ex}\n\\setlength{\\parindent}{0pt}\n\\begin{document}"
      "\n\\footnotesize\n";
  Document prose;
  prose.say(write_up.title);
  for (const std::string& finding : write_up.findings) prose.say(finding);
  text += render(prose, {.format = Format::Latex});
  for (const Table& table : write_up.tables) {
    if (!table.rows.empty()) text += fmt::format("\n\\input{{{}}}\n", table.key);
  }
  return text + "\\end{document}\n";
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

Document one_page(const WriteUp& write_up) {
  Document page;
  for (const std::string& finding : write_up.findings) page.say(finding);
  Table table = write_up.tables.front();
  if (table.rows.size() > kRowsOnOnePage) {
    table.title += fmt::format(": the first {} of {} rows", kRowsOnOnePage, table.rows.size());
    table.rows.resize(kRowsOnOnePage);
  }
  page.add(std::move(table));
  for (const std::string& legend : write_up.legends) page.say(legend);
  return page;
}

std::set<std::string> publish(const WriteUp& write_up, const std::filesystem::path& folder) {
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
    put(table.key + ".csv", table_text(table, Format::Csv));
    put(table.key + ".tex", table_text(table, Format::Latex));
  }
  for (const Illustration& figure : write_up.figures) put(figure.key + ".svg", figure.svg);
  put("report.tex", latex_document(write_up));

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
