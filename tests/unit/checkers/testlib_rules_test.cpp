#include <gtest/gtest.h>

#include <random>

#include "checkers/testlib_adapter/rules.hpp"

namespace testlib {
namespace {

using Kind = Ruling::Kind;

// Every way in which a package can count a test.
std::vector<Worth> worths() {
  std::vector<Worth> all;
  for (const std::optional<double> points : {std::optional<double>(), {0.0}, {30.0}}) {
    for (const bool in_percent : {false, true}) all.push_back({points, in_percent, false});
  }
  for (const bool in_percent : {false, true}) all.push_back({0.0, in_percent, true});
  return all;
}

Report points(unsigned amount) { return {"points", std::to_string(amount), ""}; }

TEST(TestlibRules, MorePointsFromTheCheckerNeverEarnLess) {
  std::mt19937 random(1);
  for (const Worth& worth : worths()) {
    const unsigned jury = 1 + random() % 100;
    const auto earned = [&](unsigned amount) {
      const Ruling ruling = rule(points(amount), worth, [&] { return points(jury); });
      return std::tuple(ruling.kind != Kind::rejected, ruling.kind == Kind::accepted,
                        ruling.points.value_or(0));
    };
    for (unsigned amount = 0; amount < 120; ++amount) ASSERT_LE(earned(amount), earned(amount + 1)) << amount;
    EXPECT_LT(earned(0), earned(100));
  }
}

TEST(TestlibRules, OnlyTheStatusesOfSuccessAndOfPointsEarnAnything) {
  for (const Worth& worth : worths()) {
    for (int status = 0; status < 256; ++status) {
      const Kind kind = rule(report_from_exit(status, "points 100 well done\n"), worth).kind;
      EXPECT_EQ(kind == Kind::accepted || kind == Kind::partial, status == 0 || status == 7) << status;
    }
  }
}

TEST(TestlibRules, PointsThatAreNoNumberAreTheCheckersFault) {
  for (const Worth& worth : worths()) {
    for (const std::string amount : {"", "many", "5x", "nan", "inf", "1e999"})
      EXPECT_EQ(rule(report_from_exit(7, "points " + amount), worth).kind, Kind::failed) << amount;
  }
}

}  // namespace
}  // namespace testlib
