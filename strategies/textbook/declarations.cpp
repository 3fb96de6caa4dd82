#include "strategies/textbook/declarations.hpp"

#include <algorithm>

namespace roundrobin::textbook {
namespace {

constexpr Depth kDeepest = 60;

Option table_option(Method method, const SearchTerms& terms) {
  const bool is_usual = method == Method::Mtdf && terms.can_have_table;
  Option table = Option::integer("table", "megabytes of transposition table; 0 for none",
                                 is_usual ? kUsualTable : 0, 0, kLargestTable);
  if (terms.can_have_table) return table;
  table.check = [](const std::string& size) {
    if (size != "0")
      throw InputError("a table must tell positions apart; give the game a key() or a text()");
  };
  return table;
}

std::vector<Option> switches(Method method, const SearchTerms& terms) {
  return {Option::choice("order", "the order in which moves are tried",
                         {"none", "static", "eval", "killer"}),
          table_option(method, terms),
          Option::flag("deepen", "iterative deepening: search to depth 1, then 2, and so on"),
          boards_budget(), time_budget()};
}

/// A budget implies deepening, and as far as it reaches unless a depth is given.
void settle_budgets(Options& options, const std::function<bool(const std::string&)>& is_given) {
  if (!options.given("boards") && !options.duration("time")) {
    if (options.given("depth")) return;
    throw InputError("depth=auto needs a budget; add time= or boards=, or give a depth");
  }
  if (is_given("deepen") && !options.flag("deepen"))
    throw InputError("a budget needs iterative deepening; leave deepen=false out");
  options.set("deepen");
  if (!is_given("depth")) options.set("depth=auto");
}

}  // namespace

Option boards_budget() {
  return Option::automatic("boards", "a budget for each move: none", 1, 1'000'000'000'000);
}

Option time_budget() {
  return Option::duration("time", "a budget for each move, which makes games unrepeatable");
}

Techniques Techniques::read(Method method, const Options& options) {
  const std::int64_t deepest = options.with_role(Option::Role::Depth)->option.most;
  Techniques use{.method = method,
                 .depth = static_cast<Depth>(options.given("depth").value_or(deepest)),
                 .ties = options.choice<Ties>("ties")};
  if (method == Method::Minimax) return use;
  use.order = options.choice<Order>("order");
  use.table = static_cast<Megabytes>(options.integer("table"));
  use.deepens = options.flag("deepen");
  use.boards = options.given("boards");
  use.time = options.duration("time");
  return use;
}

std::string name_of(Method method) {
  constexpr std::array kNames = {"minimax", "alphabeta", "negascout", "mtdf"};
  return kNames[static_cast<std::size_t>(method)];
}

Option ties_option() {
  return Option::choice("ties", "which of several best moves to play", {"first", "random"});
}

Declaration declare_random() {
  return {.name = "random", .help = "any legal move, each as likely", .may_overlap = true};
}

Declaration declare_search(Method method, const SearchTerms& terms) {
  constexpr std::array kHelp = {"searches every line to a fixed depth",
                                "minimax's result, without the lines that cannot matter",
                                "alpha-beta that only tests whether a later move is better",
                                "closes in on the value by yes-or-no searches: MTD(f)"};
  Option depth = Option::integer("depth", "plies to look ahead", terms.usual_depth, 1,
                                 std::max(kDeepest, terms.usual_depth));
  depth.may_be_auto = method != Method::Minimax;
  Declaration declared{.name = name_of(method),
                       .help = kHelp[static_cast<std::size_t>(method)],
                       .options = {depth, terms.eval, ties_option()},
                       .needs = std::string(kSearchableGames)};
  if (method == Method::Minimax) return declared;
  declared.settle = settle_budgets;
  for (Option& option : switches(method, terms)) {
    option.is_quiet = method == Method::AlphaBeta;
    declared.options.push_back(std::move(option));
  }
  if (method == Method::AlphaBeta) declared.presets = {{"alphabeta-random", "ties=random"}};
  return declared;
}

Declaration declare_mcts() {
  return {.name = "mcts",
          .help = "Monte Carlo tree search, with random playouts",
          .options = {Option::automatic("playouts", "for each move: 1000, or as time allows", 1,
                                        kMostPlayouts),
                      Option::duration("time",
                                       "a budget for each move, which makes games unrepeatable")},
          .needs = std::string(kSearchableGames)};
}

}  // namespace roundrobin::textbook
