#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "engine/core/random.hpp"
#include "tournament/figure/charts.hpp"
#include "tournament/figure/layout.hpp"
#include "tournament/text/unicode.hpp"

namespace roundrobin {
namespace {

std::string some_words(Random& random, std::uint32_t most_letters) {
  constexpr std::array kLetters = {"a", "W", "i", "é", "李", "-", ",", " ", "7"};
  std::string text = "x";
  for (auto left = random.below(most_letters); left > 0; --left)
    text += kLetters[random.below(kLetters.size())];
  return text + 'x';
}

double some_share(Random& random) { return static_cast<double>(random.below(1000)) / 1000; }

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

TEST(Presentation, ATableFitsItsRoomAndLosesNoLetterOfTheColumnsThatStay) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    Table table{.rows = {{}}};
    for (auto left = 1 + random.below(12); left > 0; --left) {
      const bool is_text = random.below(3) == 0;
      table.columns.push_back({"", some_words(random, 9), is_text ? Align::Left : Align::Right});
      table.rows[0].push_back({.text = some_words(random, is_text ? 90 : 4)});
    }
    const FittedTable fitted(table, {terminal_columns, 60, 1, 16, 10});
    ASSERT_LE(fitted.width(1), 60);
    const std::size_t kept = fitted.table().columns.size();
    EXPECT_EQ(fitted.left_out().empty(), kept == table.columns.size());
    for (std::size_t column = 0; column < kept; ++column) {
      std::string text;
      for (const FittedTable::Line& line : fitted.lines_of(fitted.table().rows[0])) {
        EXPECT_LE(terminal_columns(line[column]), fitted.widths()[column]);
        text += line[column];
      }
      EXPECT_EQ(without_spaces(text), without_spaces(table.rows[0][column].text));
    }
  }
}

TEST(Presentation, AShortenedNameFitsAndKeepsBothEnds) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const std::string name = shortened(some_words(random, 60), 12, roman_ems);
    EXPECT_LE(roman_ems(name), 12.001);
    EXPECT_TRUE(is_utf8(name) && name.starts_with('x') && name.ends_with('x')) << name;
  }
}

TEST(Presentation, AnAxisHoldsItsValuesAndHasTicksThatDiffer) {
  Random random(3);
  for (int trial = 0; trial < 2000; ++trial) {
    const auto scale = static_cast<Quantity::Scale>(trial % 4);
    const double least = std::pow(10, (7 * some_share(random)) - (trial % 4 == 3 ? 8 : 0));
    const double most =
        trial % 7 == 0 ? least : least * std::pow(10, 5 * std::pow(some_share(random), 2));
    const Axis axis = Axis::around({"", "", scale}, {least, most}, 5);
    ASSERT_TRUE(axis.place(least) > 0 && axis.place(most) < 1);
    std::set<std::string> texts;
    for (const Tick& tick : axis.ticks) texts.insert(tick.text);
    EXPECT_EQ(texts.size(), axis.ticks.size()) << least << " to " << most;
    EXPECT_LE(texts.size(), 6);
    EXPECT_GE(texts.size(), scale == Quantity::Scale::Whole && most - least < 2 ? 0 : 2)
        << least << " to " << most;
  }
}

TEST(Presentation, NoLabelCoversAMarkOrAnotherLabel) {
  Random random(4);
  for (const std::size_t players : {3U, 8U, 20U, 60U}) {
    std::vector<Bargain> field;
    while (field.size() < players) {
      const double elo = 50 * static_cast<double>(random.below(12));
      field.push_back(
          {{some_words(random, 14), {elo, Range{elo - 40, elo + 40}}, false, field.size()},
           {std::pow(10, 4 * some_share(random))}});
    }
    const Plot plot = frontier_chart({"cost", "cost", Quantity::Scale::Log}, {"elo", "Elo"}, field);
    const Layout layout(plot, sans_ems);
    EXPECT_GE(layout.labels.size(), players * 2 / 3);
    for (const PlacedLabel& label : layout.labels) {
      for (const Bargain& each : field)
        EXPECT_FALSE(label.box.meets(
            Box::around(layout.place({each.cost.value, each.strength.figure.value}), 2, 2)));
      EXPECT_EQ(
          std::ranges::count_if(layout.labels,
                                [&](const PlacedLabel& each) { return each.box.meets(label.box); }),
          1);
    }
  }
}

TEST(Presentation, AMeanByRoundIsTheSameInPartsAsWhole) {
  Random random(5);
  ClusteredMean whole;
  std::array<MeanByRound, 2> shards;
  for (Count round = 0; round < 30; ++round) {
    const double first = some_share(random);
    const double second = some_share(random);
    whole.add(first + second, 5);
    shards[round % 2].add(round, first, 2);
    shards[round % 2].add(round, second, 3);
  }
  shards[0].add(shards[1]);
  const auto [mean, interval] = shards[0].measured();
  EXPECT_NEAR(mean, whole.mean(), 1e-12);
  EXPECT_NEAR(interval.value_or(Range()).high, whole.interval().value_or(Range{1, 1}).high, 1e-12);
}

}  // namespace
}  // namespace roundrobin
