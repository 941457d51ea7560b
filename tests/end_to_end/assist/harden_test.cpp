#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::Contains;

// Counts the numbers that are at least 10, and adds them up modulo 1000.
constexpr std::string_view in_cpp = R"(#include <cstdio>
#define REPEAT(i, n) for (int i = 0; i < (n); ++i)
int main() {
  int count = 0;
  std::scanf("%d", &count);
  long long sum = 0;
  const auto add = [&](int value) {
    if (value >= 10) sum = (sum + value) % 1000;
  };
  REPEAT(i, count) {
    int value = 0;
    std::scanf("%d", &value);
    add(value);
  }
  std::printf("%d\n", static_cast<int>(sum));
}
)";

constexpr std::string_view in_python = R"(input()  # is a < b?
total = 0
for value in map(int, input().split()):
    if value >= 10:
        total = (total + value) % 1000
print(total)
)";

class Harden : public PackageTest {
 protected:
  Harden() {
    put_metadata();
    put("data/secret/1.in", "3\n3 20 30\n");
    put("data/secret/1.ans", "50\n");
    put("generators/random.py",
        "import sys\nseed = int(sys.argv[1])\nprint(3)\nprint(10 if seed % 2 else 900, 900 if seed % 2 == 0 "
        "else 1, 20 + seed % 50)\n");
  }

  // "8: >= to >", with a star if an input catches it.
  static Strings survivors_in(const Json& report) {
    Strings found;
    for (const Json& survivor : report["survivors"])
      found.push_back(fmt::format("{}: {}{}", survivor["line"].dump(), survivor["change"].get<std::string>(),
                                  survivor["input"].is_null() ? "" : "*"));
    return found;
  }
};

TEST_F(Harden, FindsWhatTheTestsMissAndAddsInputsThatCatchIt) {
  put("submissions/accepted/main.cpp", in_cpp);
  const Outcome outcome = judge({"harden", "./p", "--seconds", "3", "--save", "--json"});
  EXPECT_EQ(outcome.status, 1);
  const Json report = Json::parse(outcome.out);
  EXPECT_THAT(survivors_in(report),
              testing::IsSupersetOf({"6: long long to int", "8: >= to >*", "8: dropped % 1000*"}));
  EXPECT_EQ(report["caught"].get<size_t>() + report["survivors"].size(), report["mutants"]);
  EXPECT_GT(report["caught"], 5);
  EXPECT_THAT(test_names(), Contains("added/harden"));
  EXPECT_THAT(survivors_in(judge_json({"harden", "./p", "--seconds", "0.1"})),
              testing::Each(Not(testing::StartsWith("8: >="))));
}

TEST_F(Harden, VariesPythonAndUsesTheGeneratorThatItIsGiven) {
  put("submissions/accepted/main.py", in_python);
  const Json report = judge_json({"harden", "./p", "--generator", write("gen.py", "print('1\\n10')")});
  EXPECT_THAT(survivors_in(report), testing::IsSupersetOf({"4: >= to >*", "5: dropped % 1000"}));
  EXPECT_THAT(survivors_in(report), testing::Each(Not(testing::StartsWith("1: <"))));
}

TEST_F(Harden, ReportsTheLimitsThatNoTestReaches) {
  put("submissions/accepted/main.py", in_python);
  put("input_validators/count.py",
      "import sys\nMOST = 100\nsys.exit(42 if 3 <= int(input()) <= MOST else 43)\n");
  put("input_validators/values.cpp", R"(#include <cstdio>
#include <cstdlib>
int read(int least, int most) { int n; if (std::scanf("%d", &n) != 1 || n < least || n > most) std::exit(43); return n; }
int main() {
  for (int count = read(3, 3); count > 0; --count) read(1, 1000 * 1000);
  return 42;
})");
  EXPECT_EQ(judge_json({"harden", "./p", "--seconds", "0.1"})["unreached_limits"], Json::parse(R"([
    {"validator": "count.py", "line": 3, "limit": "MOST", "distance": -97},
    {"validator": "values.cpp", "line": 5, "limit": "1", "distance": 2},
    {"validator": "values.cpp", "line": 5, "limit": "1000 * 1000", "distance": -999970}])"));
}

TEST_F(Harden, NeedsASolutionThatPasses) {
  EXPECT_THAT(refusal({"harden", "./p"}), HasSubstr("has no accepted solution"));
  EXPECT_THAT(refusal({"harden", "./p", "--solution", write("wrong.py", "print(1)")}),
              HasSubstr("wrong.py itself gets WA on secret/1"));
}

}  // namespace
}  // namespace judge::test
