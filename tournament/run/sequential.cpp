#include "tournament/run/sequential.hpp"

#include <fmt/format.h>

#include <numeric>

#include "engine/core/text.hpp"
#include "tournament/format/cells.hpp"
#include "tournament/report/summary_report.hpp"
#include "tournament/report/summary_tables.hpp"
#include "tournament/stats/rounding.hpp"

namespace roundrobin {
namespace {

std::string llr_text(const Sprt& sprt, double llr) {
  return fmt::format("LLR {:.2f} ({:.2f}, {:.2f})", rounded(llr, 100), sprt.lower_limit(),
                     sprt.upper_limit());
}

Document describe(const Sprt& sprt, double llr, Verdict verdict, Count games) {
  const std::string model = kModelNames[static_cast<std::size_t>(sprt.model)];
  Document document{.fields = {{"llr", rounded(llr, 1e9)},
                               {"verdict", std::string(name_of(verdict))},
                               {"games", count_cell(games).datum},
                               {"llr_lower", written(sprt.lower_limit())},
                               {"llr_upper", written(sprt.upper_limit())},
                               {"elo0", sprt.elo0},
                               {"elo1", sprt.elo1},
                               {"alpha", sprt.alpha},
                               {"beta", sprt.beta},
                               {"model", model}}};
  document.say(
      fmt::format("SPRT of H0, a lead of {:g} Elo, against H1, a lead of {:g} ({} model, alpha "
                  "{:g}, beta {:g}). It stops when the evidence, a log-likelihood ratio (LLR), "
                  "reaches one of two limits.",
                  sprt.elo0, sprt.elo1, model, sprt.alpha, sprt.beta));
  return document;
}

std::string conclusion(const Sprt& sprt, double llr, Verdict verdict, Count games) {
  const std::string evidence =
      fmt::format("{} after {}", llr_text(sprt, llr), counted(games, "game"));
  if (verdict == Verdict::H1)
    return fmt::format("Passed: H1 accepted, with {}. The new player's lead is above {:g} Elo.",
                       evidence, sprt.elo0);
  if (verdict == Verdict::H0)
    return fmt::format("Failed: H0 accepted, with {}. The new player's lead is below {:g} Elo.",
                       evidence, sprt.elo1);
  return fmt::format("Verdict: undecided, with {}.", evidence);
}

}  // namespace

bool SequentialTest::is_settled(const Tally& tally) {
  is_void_ = tally.players[1].forfeits > 0;
  if (is_void_) return true;
  const PairTally& pair = tally.pairs.front();
  const Sample& sample = pair.meeting.sample;
  stale_rounds_ = sample.fresh_rounds() > fresh_rounds_ ? 0 : stale_rounds_ + 1;
  fresh_rounds_ = sample.fresh_rounds();
  if (stale_rounds_ > 0) return stale_rounds_ >= kMostStaleRounds;
  llr_ = sprt_.llr(pair.pentanomial, fresh_rounds_ / sample.rounds());
  if (fresh_rounds_ < 2) return false;
  verdict_ = tally.statistics == Statistics::First
                 ? sprt_.verdict(llr_)
                 : sprt_.verdict(pair.pentanomial, fresh_rounds_ / sample.rounds(), llr_);
  return verdict_ != Verdict::Undecided;
}

std::string SequentialTest::status(Count games) const {
  return fmt::format("{}  {}", llr_text(sprt_, llr_), counted(games, "game"));
}

Document SequentialTest::report(const Summary& summary) const {
  Document document = describe(sprt_, llr_, verdict_, summary.games);
  if (const auto pair = summary.pair(0, 1); pair && !summary.neighbours.empty()) {
    const Rating& rating = summary.players[0].rating;
    const Elo lead = rating.elo - summary.players[1].rating.elo;
    const Elo margin = summary.neighbours.front().gap.margin;
    const Pentanomial counts = pair->pentanomial.value_or(Pentanomial{});
    document.fields.insert(document.fields.end(),
                           {{"new", summary.players[0].name},
                            {"old", summary.players[1].name},
                            {"wins", count_cell(pair->results.wins).datum},
                            {"draws", count_cell(pair->results.draws).datum},
                            {"losses", count_cell(pair->results.losses).datum},
                            {"forfeits", count_cell(summary.players[0].forfeits).datum},
                            {"distinct_games", count_cell(pair->distinct_games).datum},
                            {"pentanomial", std::vector(counts.begin(), counts.end())},
                            {"score", written(pair->estimate.score)},
                            {"score_low", written(pair->estimate.low)},
                            {"score_high", written(pair->estimate.high)},
                            {"los", written(pair->estimate.los)},
                            {"elo", written_elo(lead)},
                            {"elo_low", written_elo(lead - margin)},
                            {"elo_high", written_elo(lead + margin)},
                            {"elo_bound", text_cell(name_of(rating.bound)).datum}});
    Table table = pairs_table_of(summary, 0);
    table.key.clear();
    document.add(std::move(table));
    document.add(forfeits_table(summary));
    document.say(fmt::format(
        "{} is at {} ± {:.0f} Elo against {}{}.{}", summary.players[0].name, signed_whole(lead),
        margin, summary.players[1].name,
        rating.bound == Bound::None ? "" : ", a bound, since this is a sweep",
        verdict_ == Verdict::Undecided
            ? ""
            : " Stopping at a verdict biases this estimate outwards, so its interval is wider."));
  }
  if (const auto warning = repetition_warning(summary)) document.say(*warning);
  document.say(conclusion(sprt_, llr_, verdict_, summary.games));
  return document;
}

Pentanomial parse_counts(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  Pentanomial counts{};
  if (parts.size() != counts.size()) {
    throw InputError(
        fmt::format("--counts {} is not five numbers; write LL,LD,DD,WD,WW", quote(text)));
  }
  for (std::size_t i = 0; i < counts.size(); ++i)
    counts[i] = static_cast<Count>(parse_integer("a count", parts[i], 0, kMostGames));
  return counts;
}

Document report(const Sprt& sprt, const Pentanomial& counts) {
  const double llr = sprt.llr(counts);
  const Count games = 2 * std::accumulate(counts.begin(), counts.end(), Count{0});
  Document document = describe(sprt, llr, sprt.verdict(llr), games);
  document.say(conclusion(sprt, llr, sprt.verdict(llr), games));
  return document;
}

}  // namespace roundrobin
