#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "judge/assist/explain/cases/case_loop.hpp"
#include "judge/assist/explain/output/pattern.hpp"
#include "judge/assist/explain/profile/growth.hpp"
#include "judge/assist/explain/profile/idle_path.hpp"

namespace judge {
namespace {

// "?" follows a kind that may be chance.
std::string kind_of(const std::string& answer, const std::string& output, const std::string& input = "") {
  const Comparison comparison = Comparison::from_flags({"case_sensitive", "float_tolerance", "1e-9"});
  const Comparison exact = Comparison::from_flags({"case_sensitive"});
  const bool is_real = answer.contains('.');
  const auto pattern = find_pattern(Outputs(answer, output, is_real ? comparison : exact), input);
  return pattern ? pattern->kind + (pattern->may_be_chance ? "?" : "") : "none";
}

TEST(Patterns, AreFoundInAWrongOutput) {
  const std::vector<Strings> cases{{"5000000000", "705032704", "wrap"},
                                   {"3000000000 7", "-1294967296 7", "wrap"},
                                   {"20000000000000000000", "1553255926290448384", "wrap"},
                                   {"-1", "4294967295", "wrap"},
                                   {"1000000006", "-1", "modulo"},
                                   {"3", "998244356", "modulo"},
                                   {"1000000", "1e+06", "precision"},
                                   {"3.141592654", "3.14159", "precision"},
                                   {"123456.789", "123457", "precision"},
                                   {"999999999999999999", "1000000000000000000", "precision"},
                                   {"5", "5.0", "format"},
                                   {"1 2 3", "123", "format"},
                                   {"YES NO", "Yes No", "format"},
                                   {"YES", "True", "format"},
                                   {"1 2", "[1, 2]", "format"},
                                   {"7", "Enter n:ans=7", "format"},
                                   {"7\n8", "i = 0\n7\ni = 1\n8", "format"},
                                   {"Case #1: 7", "7", "format"},
                                   {"10 30 20 50 40", "10 20 30 40 50", "format"},
                                   {"7", "3\n7", "format?"},
                                   {"667", "666.6666", "precision?"},
                                   {"100\n200\n300", "1\n100\n2\n200\n3\n300", "format?"},
                                   {"1 2 3", "1 2", "incomplete"},
                                   {"1", "", "incomplete"}};
  for (const Strings& each : cases) EXPECT_EQ(kind_of(each[0], each[1]), each[2]) << each[1];
  EXPECT_EQ(kind_of("12", "100015", "5 100003\n"), "modulo?");
}

TEST(Patterns, AreNotSeenInWhatOnlyResemblesThem) {
  const std::vector<Strings> cases{{"5000000000", "705032705"},
                                   {"5000000000 1", "705032704 2"},
                                   {"5", "-5"},
                                   {"3.2", "3"},
                                   {"1000001", "1000000"},
                                   {"YES NO NO", "NO YES NO"},
                                   {"YES", "NO"},
                                   {"2 1 4 3", "1 2 3 4"},
                                   {"1 2 3", "1 3"},
                                   {"2.50001", "2.61"},
                                   {"-1", "0"},
                                   {"7", "IMPOSSIBLE"},
                                   {"2\n3\n5\n7", "2\n3\n4\n5\n7\n9"},
                                   {"abc", "abd"}};
  for (const Strings& each : cases) EXPECT_EQ(kind_of(each[0], each[1]), "none") << each[1];
  std::mt19937_64 random(1);
  for (int round = 0; round < 2000; ++round) {
    const auto number = [&] {
      return std::to_string(static_cast<std::int64_t>(random()) >> (14 + random() % 40));
    };
    const std::string answer = number() + " " + number();
    const std::string output = number() + " " + number();
    ASSERT_EQ(kind_of(answer, output), "none") << answer << " and " << output;
  }
}

TEST(Growth, IsThePowerThatTheTimesFollow) {
  std::mt19937 random(1);
  std::uniform_real_distribution noise(0.9, 1.1);
  for (const double power : {1.0, 2.0, 3.0}) {
    std::vector<Timed> runs;
    for (const double size : {10, 2000, 5000, 10'000, 20'000})
      runs.push_back({size, 0.001 + 0.5 * std::pow(size / 20'000, power) * noise(random)});
    const std::optional<Growth> growth = fit_growth(runs, {100'000, 1}, 200'000);
    ASSERT_TRUE(growth);
    EXPECT_NEAR(growth->exponent, power, 0.2);
    EXPECT_NEAR(growth->largest_seconds / (0.5 * std::pow(10, power)), 1, 0.5);
  }
  EXPECT_EQ((Growth{2.1, 38}).words(),
            "The time grows like n² with the input's size, so about 40 s on the largest test.");
}

TEST(Growth, IsNotClaimedWhereItDoesNotAccountForTheTimeout) {
  EXPECT_FALSE(fit_growth({{10, 0.001}, {10'000, 0.005}, {100'000, 0.05}}, {100'000, 1}, 100'000));
  EXPECT_FALSE(fit_growth({{10, 0.001}, {10'000, 0.5}}, {100'000, 1}, 100'000));
}

TEST(CaseLoop, ComesWithTheVariablesThatOutliveACase) {
  const std::string source = R"(#define N 9
const int M = 1; int n, a[N] = {1, 2};
map<int, pair<int, int>> seen;
struct Edge { int to; };
void solve() { int local; }
int main() {
  ios::sync_with_stdio(false);
  int t; cin >> t;
  vector<int> v(n);
  for (int i = 0; i < t; ++i) solve();
})";
  const std::optional<CaseLoop> loop = find_case_loop(source);
  ASSERT_TRUE(loop);
  EXPECT_EQ(source.substr(loop->body), " solve();\n}");
  Strings names;
  for (const Variable& variable : loop->variables)
    names.push_back(fmt::format("{}:{}", variable.name, variable.line));
  EXPECT_EQ(names, (Strings{"n:2", "a:2", "seen:3", "v:9"}));
}

// Of the loop on the first line.
std::string unchanged_in(const std::string& source) {
  const NamedFile file{"a", source};
  const std::vector<IdlePath> paths = idle_paths(loops_around({&file, 1}).at(0));
  if (paths.empty()) return "";
  return join(paths[0].variables, " ") +
         (paths[0].branch_line == 0 ? "" : fmt::format(" at {}", paths[0].branch_line));
}

TEST(Loops, ThatCannotEndAreKnownByTheirCondition) {
  EXPECT_EQ(unchanged_in("while (i < n) {\n  sum += a[i];\n}\n++i;"), "i n");
  EXPECT_EQ(unchanged_in("for (int j = 0; j <= n; i++)\n  sum += j;"), "j n");
  EXPECT_EQ(unchanged_in("while x > 0:\r\n    count += x % 10\r\nx = 0\r\n"), "x");
}

TEST(Loops, AreKnownByABranchThatIsTakenForEver) {
  EXPECT_EQ(unchanged_in("while (i < n) {\n  if (a[i] < 0) {\n    s += a[i];\n    continue;\n  }\n  i++;\n}"),
            "i n at 2");
  EXPECT_EQ(unchanged_in("while (l < r) {\n  long sum = a[l] + a[r];\n  if (sum < k) {\n    l++;\n  } else "
                         "if (sum > k) {\n    r--;\n  } else {\n    count++;\n  }\n}"),
            "l r at 7");
  EXPECT_EQ(unchanged_in("while l < r:\n    if a[l] + a[r] == k:\n        count += 1\n    elif a[l] < k:\n   "
                         "     l += 1\n    else:\n        r -= 1"),
            "l r at 2");
}

TEST(Loops, ThatMayEndAreNot) {
  for (const char* source :
       {"while (i < n) {\n  i += 2;\n}",
        "while (i < n)\n{\n  ++i;\n}",
        "while (t--)\n  sum += 1;",
        "while (i < n) {\ni++;\n}",
        "while (i < n);",
        "while (i < n)\n  step();",
        "while (a[i] < 5)\n  a[j]++;",
        "while (cin >> x)\n  sum += x;",
        "for (int j = 1; j < n; j <<= 1)\n  sum += j;",
        "while (i < n) {\n  if (++sum > 9) break;\n}",
        "while b:\n    a, b = b, a % b",
        "while a:\n    a, b = b % a, a",
        "while len(v) < n:\n    v.append(1)",
        "while i < n:\n    s += 1\n# then\n    i += 1",
        "for i in v:\n    s += i",
        "while (i < n) {\n  if (a[i] < 0) s++;\n  i++;\n}",
        "while (i < n) {\n  if (j < i) j++;\n  else i++;\n}",
        "while (i < n) {\n  int d = j - i;\n  if (d < 0) j++;\n  else i++;\n}",
        "while (i < n) {\n  x = x + 1;\n  if (x % 9) s++;\n  else i++;\n}",
        "while (i < n) {\n  x++;\n  if (x % 9) continue;\n  i++;\n}",
        "while (i < n) {\n  if (a[i]) {\n    a[i]--;\n    continue;\n  }\n  i++;\n}",
        "while (i < n) {\n  if (a[i]) {\n    if (++s % 2)\n      continue;\n  }\n  i++;\n}",
        "while (a) or b:\n    b = 0",
        "while (p.x < 5)\n  p.x++;",
        "while (i < n) {\n  s++;\n// then\n  i++;\n}"})
    EXPECT_EQ(unchanged_in(source), "") << source;
}

}  // namespace
}  // namespace judge
