#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Diagnosis : public JudgeTest {
 protected:
  void put_test(const std::string& input, const std::string& answer) {
    write(fmt::format("p/{}.in", ++tests_), input);
    write(fmt::format("p/{}.ans", tests_), answer);
  }

  Json of(const std::string& source, const std::string& name = "a.cpp") const {
    return judge_json({"submit", "./p", write(name, source), "--explain", "--time-limit", time_limit,
                       "--memory-limit", "64"})["diagnosis"];
  }

  // The declarations are line 3, and the body starts on line 5.
  Json of_cpp(const std::string& body, const std::string& declarations = "") const {
    return of(fmt::format("#include <bits/stdc++.h>\nusing namespace std;\n{}\nint main() {{\n{}\n}}\n",
                          declarations, body));
  }

  static void expect(const Json& diagnosis, const std::string& kind, const Json& line,
                     const std::string& words = "") {
    EXPECT_EQ(diagnosis["kind"], kind) << diagnosis;
    EXPECT_EQ(diagnosis["line"], line) << diagnosis;
    EXPECT_THAT(diagnosis.value("text", ""), HasSubstr(words));
  }

  std::string time_limit = "20";

 private:
  int tests_ = 0;
};

// Each of these would take minutes, on any machine.
class Timeouts : public Diagnosis {
 protected:
  Timeouts() {
    time_limit = "0.4";
    put_test("1000000\n", "0\n");
  }
};

TEST_F(Timeouts, TheHottestLineIsNamedWithItsUsualCause) {
  const std::string start =
      "int n; cin >> n; vector<int> v(n); set<int> s; for (int i = 0; i < 9999; ++i) s.insert(i);\n";
  const auto in_loop = [&](const std::string& line, const std::string& declarations = "") {
    return of_cpp(start + "for (int i = 0; i < n; ++i)\n" + line + "\ncout << v[0];", declarations);
  };
  expect(in_loop("v[1] += first(v);", "[[gnu::noipa]] int first(vector<int> v) { return v[0]; }"), "slow", 7,
         "a whole `vector` is copied");
  expect(in_loop("v.erase(v.begin());"), "slow", 7, "`erase` moves all");
  expect(in_loop("v[0] += lower_bound(s.begin(), s.end(), i) == s.end();"), "slow", 7,
         "use the container's own `lower_bound`");
  expect(in_loop("text = text + 'a' + 'b';", "string text;"), "slow", 7, "append with `+=`");
  expect(in_loop("memset(seen, i, sizeof seen), v[0] += seen[v[1]];", "char seen[3000000];"), "slow", 7,
         "clears the whole array");
  expect(of_cpp("int n; cin >> n; cout << f(n / 10000);",
                "long f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }"),
         "slow", 3, "recursion of `f`");
}

TEST_F(Timeouts, StuckIsToldFromSlow) {
  expect(of_cpp("long lo = 0, hi; cin >> hi;\nwhile (lo < hi) {\n  long mid = (lo + hi) / 2;\n  (mid * mid < "
                "99999 ? lo : hi) = mid - (mid * mid >= 99999);\n}\ncout << lo;"),
         "stuck", 6, "makes no progress");
  expect(of_cpp("unsigned long n, sum = 0; cin >> n;\nfor (unsigned long i = 0; i < n * n; ++i) sum += i % "
                "(n + sum % 2);\ncout << sum;"),
         "slow", 6);
  expect(of_cpp("fclose(stdout);\nwhile (true) {}"), "stuck", 6);
  expect(of_cpp("\nthis_thread::sleep_for(1h);"), "stuck", 6, "sleeps");
}

TEST_F(Timeouts, ALoopThatCountsIsStuckOnlyIfItCannotEnd) {
  expect(of("n = int(input())\ni = total = 0\nwhile i < n:\n    if i == 7:\n        total += i ** 9\n        "
            "continue\n    i += 1\n",
            "a.py"),
         "stuck", 3, "the branch on line 4");
  expect(of("n = int(input())\ni = total = 0\nwhile i < n:\n    total += 1\n", "a.py"), "stuck", 3,
         "changes `i` or `n`");
  expect(of("n = int(input())\nd = 2\nwhile d < n * n: d += 1\n", "a.py"), "slow", 3);
}

TEST_F(Diagnosis, ASmallInputAloneDoesNotShowThatALoopIsStuck) {
  time_limit = "0.4";
  put_test("60\n", "0\n");
  put_test("70\n", "0\n");
  const std::string least_common_multiple =
      "n = int(input())\nx = 1\nwhile any(x % d for d in range(1, n)):\n    x += 1\n";
  EXPECT_EQ(of(least_common_multiple, "a.py")["kind"], "slow");
}

TEST_F(Timeouts, AMemoIsNotAdvisedWhereNoCallRepeats) {
  const Json diagnosis = of(
      "def f(n):\n    for i in range(n // 9): n += i % 2\n    return f(n // 2 + 500000)\nf(int(input()))\n",
      "a.py");
  expect(diagnosis, "slow", 2);
  EXPECT_THAT(diagnosis.value("text", ""), Not(HasSubstr("memo")));
}

TEST_F(Timeouts, PythonIsSampledToo) {
  expect(of("n = int(input())\nseen = list(range(n // 10))\nfor i in range(n):\n    if -i in seen:\n        "
            "n += 1\n",
            "a.py"),
         "slow", 4, "use a set");
  expect(of("n = int(input())\nwhile n != 0:\n    if n % 2:\n        n //= 2\n", "a.py"), "stuck", 2);
}

TEST_F(Diagnosis, TheArrayOrAllocationThatHoldsTheMemoryIsNamed) {
  put_test("5000\n", "1\n");
  expect(of_cpp("int n; cin >> n;\nmemset(dp, 1, sizeof dp); cout << dp[n][n - 9] + idle[n];",
                "int idle[99999999], dp[5001][5000];"),
         "memory", 3, "`dp` takes 95.4 MiB");
  expect(of_cpp("int n; cin >> n;\nint* a = new int[n * n];\nfill(a, a + n * n, n); cout << a[rand() % n];"),
         "memory", 6, "allocates 95.4 MiB");
  expect(of_cpp("vector<int> small(999);\nset<int> s; for (int i = 0;; ++i) s.insert(i);"), "memory", 6,
         "at least");
  expect(of("n = int(input())\nsmall = [0] * n\nrows = [[0] * n for _ in range(9 * n)]\n", "a.py"), "memory",
         3);
}

TEST_F(Diagnosis, AWrapIsFoundOnItsLineThoughItIsLegal) {
  put_test("3000000000 2000000000\n", "5000000000\n");
  const std::string start = "long long a, b; cin >> a >> b; unsigned hash = a; hash *= 31;\n";
  expect(of_cpp(start + "int sum = a + b;\ncout << sum;"), "wrap", 6, "this cuts 5000000000 to fit 32 bits");
  expect(of_cpp(start + "unsigned x = a, y = b;\ncout << x + y;"), "wrap", 7, "unsigned arithmetic wraps");
  expect(of_cpp(start + "vector<long long> v{a, b};\ncout << accumulate(v.begin(), v.end(), 0);"), "wrap", 7);
  expect(of_cpp(start + "cout << sum(a, b);", "int sum(long long a, long long b) { a += b; return a; }"),
         "wrap", 3);
  expect(of_cpp(start + "printf(\"%d\", a + b);"), "wrap", 6, "`%d` is for an int");
  expect(of_cpp(start + "cout << a + b + 1 + hash * 0;"), "none", nullptr, "found nothing");
}

TEST_F(Diagnosis, AHashIsNotBlamedForAnotherFault) {
  put_test("1\n", "1\n");
  put_test("3000000000\n", "3000000000\n");
  expect(of_cpp("long n; cin >> n; unsigned h = 7;\nfor (char c : to_string(n)) h = h * 131 + c;\ncerr << h; "
                "cout << n % 10;"),
         "none", nullptr);
}

TEST_F(Diagnosis, AZeroAloneIsNoWrap) {
  put_test("70\n", "1180591620717411303424\n");
  expect(of("print(0)", "a.py"), "none", nullptr);
  expect(of_cpp("int n; cin >> n; long long power = 1;\nwhile (n--) power *= 2;\ncout << power;"), "wrap", 6);
}

TEST_F(Diagnosis, APatternThatMayBeChanceMustShowInOtherTestsToo) {
  put_test("1 2\n", "2 1\n");
  put_test("5 9\n", "9 5\n");
  expect(of("print(input())", "a.py"), "format", nullptr, "reverse order");
  expect(of("print(1, 2)", "a.py"), "none", nullptr);
}

TEST_F(Diagnosis, TheFailingCaseIsCutOutOrElseWhatItCarriesOverIsNamed) {
  put_test("3\n1\n0\n2\n5 7\n3\n1 2 3\n", "0\n12\n6\n");
  const std::string start = "int t, n, x; cin >> t;\nwhile (t--) { cin >> n; ";
  const Json carried = of_cpp(start + "while (n--) cin >> x, total += x; ++cases; cout << total << endl; }",
                              "int cases; long total;");
  expect(carried, "carry-over", 3, "`total` is not reset");
  EXPECT_EQ(carried["case"], 3);
  const Json alone =
      of_cpp(start + "int total = n == 2; while (n--) cin >> x, total += x; cout << total << endl; }");
  expect(alone, "case", nullptr);
  EXPECT_EQ(alone["case"], 2);
  EXPECT_EQ(alone["input"], "1\n2\n5 7\n");
  EXPECT_EQ(judge_json({"show", "2"})["diagnosis"], alone);
}

TEST_F(Diagnosis, ItemsOfOneCaseAreNotTakenForCases) {
  put_test("5\n1\n2\n3\n4\n5\n", "1\n3\n6\n10\n15\n");
  expect(of("total = 0\nfor _ in range(int(input())):\n    total += int(input())\n    print(total + (total "
            "== 6))",
            "a.py"),
         "none", nullptr);
}

TEST_F(Diagnosis, QueriesThatMostlyHaveOneAnswerAreNotTakenForCases) {
  put_test("9\nab\nba\nab\nc\nd\ne\nf\ng\nh\n", "OK\nOK\nab1\nOK\nOK\nOK\nOK\nOK\nOK\n");
  const auto registering = [&](const std::string& key, const std::string& number) {
    return of(fmt::format("seen = []\nfor _ in range(int(input())):\n    s = input()\n    n = "
                          "seen.count({0})\n    seen.append({0})\n    print(s + str({1}) if n else 'OK')\n",
                          key, number),
              "a.py");
  };
  expect(registering("s", "n + 1"), "none", nullptr);
  expect(registering("sorted(s)", "n"), "none", nullptr);
}

TEST_F(Diagnosis, ALogicErrorGetsASmallInputFromTheGeneratorOrTheFailedTest) {
  write("p/problem.yaml", "name: Largest\n");
  write("p/submissions/accepted/a.py", "input()\nprint(max(map(int, input().split())))");
  write("p/data/secret/1.in", "40\n" + join(Strings(40, "-77"), " ") + "\n");
  write("p/data/secret/1.ans", "-77\n");
  const std::string wrong = "input()\nprint(max(0, *map(int, input().split())))";
  write("p/input_validators/v.py", "n = int(input())\nexit(42 if 0 < n == len(input().split()) else 43)");
  const Json shrunk = of(wrong, "a.py");
  expect(shrunk, "counterexample", nullptr, "the program prints `0`");
  fs::remove_all(path("p/input_validators"));
  write("p/generators/random.py", "import sys\nprint(2)\nprint(-int(sys.argv[1]), -5)");
  EXPECT_LE(split_words(of(wrong, "a.py").value("input", "none was found here")).size(), 3U);
}

TEST_F(Diagnosis, AValidatorThatNeverEndsIsNotWaitedFor) {
  write("p/problem.yaml", "name: Echo\nlimits: {validation_time: 3600}\n");
  write("p/submissions/accepted/a.py", "print(input())");
  write("p/input_validators/v.py", "import time\ntime.sleep(3600)");
  write("p/data/secret/1.in", std::string(99, '7') + "\n");
  write("p/data/secret/1.ans", std::string(99, '7') + "\n");
  expect(of("print(1)", "a.py"), "none", nullptr);
}

TEST_F(Diagnosis, AContestantIsNotShownAGeneratedInput) {
  write("p/problem.yaml", "name: Echo\n");
  write("p/submissions/accepted/a.py", "print(input())");
  write("p/generators/random.py", "import sys\nprint(int(sys.argv[1]) + 5)");
  write("p/data/sample/1.in", "4\n");
  write("p/data/sample/1.ans", "4\n");
  fs::copy(path("p/data/sample"), path("p/data/secret"));
  expect(of("print(1)", "a.py"), "counterexample", nullptr);
  EXPECT_FALSE(judge_json({"show", "1", "--as", "contestant"}).contains("diagnosis"));
}

TEST_F(Diagnosis, ACompileErrorLeadsWithTheUsersOwnLine) {
  put_test("1\n", "1\n");
  expect(of_cpp("int a = 1\nreturn a;"), "compile", 6, "a semicolon is missing");
  expect(of("x = 1\nprint(x", "a.py"), "compile", 2, "never closed");
  expect(of_cpp("vector<Edge> v;\nfind(v.begin(), v.end(), Edge());", "struct Edge {};"), "compile", 6,
         "no `operator==`");
  expect(of_cpp("vector<Edge> v;\nsort(v.begin(), v.end());", "struct Edge {};"), "compile", 6,
         "compare two `Edge`");
  const Outcome shown = judge({"submit", "./p", "a.cpp"});
  EXPECT_THAT(shown.out, testing::StartsWith("CE Compile error\nLine 6: this needs to compare"));
  EXPECT_THAT(shown.out, Not(HasSubstr("/include/c++/")));
  EXPECT_THAT(judge({"show", "5"}).out, HasSubstr("/include/c++/"));
}

TEST_F(Diagnosis, ACompileErrorHasItsLineInEveryLanguage) {
  put_test("1\n", "1\n");
  for (const auto& [name, source] :
       std::map<std::string, std::string>{{"a.java", "public class Any {\nint a = b; }"},
                                          {"a.rs", "fn main() {\nb; }"},
                                          {"a.pas", "begin\nb := 1 end."},
                                          {"a.js", "let a;\nlet a;"},
                                          {"a.cs", "class A {\nint a = b; static void Main() {} }"},
                                          {"a.go", "package main\nfunc main() { b() }"}})
    expect(of(source, name), "compile", 2);
}

}  // namespace
}  // namespace judge::test
