#include <gtest/gtest.h>

#include <array>
#include <map>

#include "engine/core/error.hpp"
#include "engine/core/excerpt.hpp"
#include "engine/core/options.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"

namespace roundrobin {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

TEST(Random, ForksDependOnEveryKeyAndItsPlace) {
  const Random root(1);
  EXPECT_EQ(root.fork("ab").next(), root.fork("ab").next());
  EXPECT_NE(root.fork("ab").next(), root.fork("ba").next());
  EXPECT_NE(root.fork(1).fork(2).next(), root.fork(2).fork(1).next());
  EXPECT_NE(root.fork(0).next(), Random(2).fork(0).next());
}

TEST(Random, ShufflesUniformly) {
  Random random(7);
  std::map<std::array<int, 4>, double> counts;
  for (int trial = 0; trial < 24'000; ++trial) {
    std::array items = {0, 1, 2, 3};
    random.shuffle(items);
    ++counts[items];
  }
  double chi_square = 0;
  for (const auto& [order, count] : counts) chi_square += (count - 1000) * (count - 1000) / 1000;
  EXPECT_EQ(counts.size(), 24);
  EXPECT_LT(chi_square, 49.7);  // 23 degrees of freedom, p = 0.001
}

TEST(Text, NumbersAreWholeAndInRange) {
  EXPECT_EQ(parse_integer("n", " +12 ", 0, 12), 12);
  for (const char* bad : {"", "13", "-1", "1.5", "1e1", "12x", "+-0", "99999999999999999999"}) {
    EXPECT_THROW(parse_integer("n", bad, 0, 12), InputError) << bad;
  }
  EXPECT_THROW(parse_number("x", "nan", -1, 1), InputError);
}

TEST(Text, SuggestsTheNearestNameOrElseAll) {
  EXPECT_EQ(suggest("minmax", {"random", "minimax"}), "did you mean 'minimax'?");
  EXPECT_EQ(suggest("zzzzzz", {"random", "minimax"}), "choose from random, minimax");
}

TEST(Options, TakeAnyCaseAndSpellOutDefaults) {
  Options options({Option::integer("depth", "", 3, 1, 9),
                   Option::choice("ties", "", {"first", "random"}), Option::flag("loud", "")});
  EXPECT_EQ(options.to_string(), "depth=3,ties=first,loud=false");
  options.set(" Ties = RANDOM");
  options.set("loud");
  EXPECT_EQ(options.to_string(), "depth=3,ties=random,loud=true");
  options.set("loud=no");
  EXPECT_FALSE(options.flag("loud"));
  EXPECT_THROW(options.set("depth"), InputError);
}

TEST(Excerpt, IsTheSameHoweverItsTextArrives) {
  Random random(5);
  for (int trial = 0; trial < 500; ++trial) {
    const std::size_t kept = 1 + random.below(10);
    Excerpt excerpt(kept);
    std::string whole;
    for (std::size_t pieces = random.below(12); pieces > 0; --pieces) {
      std::string piece;
      while (random.below(5) > 0) piece += static_cast<char>('a' + random.below(26));
      excerpt.append(piece);
      whole += piece;
    }
    if (whole.size() > 2 * kept) whole.replace(kept, whole.size() - (2 * kept), "\n[...]\n");
    EXPECT_EQ(excerpt.text(), whole);
  }
}

}  // namespace
}  // namespace roundrobin
