#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

struct FaultCase {
  const char* name;
  const char* code;  // one line; `zero` is 0, and `big` is the largest int
  const char* sentence;
};

// clang-format off
constexpr FaultCase fault_cases[] = {
    {"VectorIndex", "vector<int> v(3); return v[5 + zero];", "index 5 is past the end of a vector of size 3"},
    {"NegativeIndex", "vector<int> v(3); return v[zero - 1];", "index -1 is before the start of a vector of size 3"},
    {"NestedVector", "vector<vector<int>> v(2, vector<int>(4)); return v[1][4];", "index 4 is past the end of a vector of size 4"},
    {"DequeIndex", "deque<int> d(2); return d[2];", "index 2 is past the end of a deque of size 2"},
    {"StdArrayIndex", "array<int, 3> a{}; return a[3 + zero];", "index 3 is past the end of an array of size 3"},
    {"StringIndex", "string s = \"abc\"; return s[7 + zero];", "index 7 is past the end of a string of size 3"},
    {"ArrayIndex", "return table[10 + zero];", "index 10 is past the end of an array of size 10"},
    {"EmptyBack", "vector<int> v; return v.back();", "back() is called on an empty vector"},
    {"EmptyPopFront", "deque<int> d; d.pop_front();", "pop_front() is called on an empty deque"},
    {"EmptyFront", "queue<int> q; return q.front();", "front() is called on an empty queue"},
    {"EmptyTop", "priority_queue<int> q; return q.top();", "top() is called on an empty priority_queue"},
    {"EmptyPop", "stack<int> s; s.pop();", "pop() is called on an empty stack"},
    {"EmptyString", "string s; s.pop_back();", "pop_back() is called on an empty string"},
    {"EmptyOptional", "optional<int> o; return *o;", "an empty optional"},
    {"EndIterator", "set<int> s{1}; return *s.find(2);", "this dereferences end()"},
    {"BeforeBegin", "set<int> s{1}; return *prev(s.begin());", "iterator"},
    {"EraseEnd", "multiset<int> s{1}; s.erase(s.find(2));", "this erases end()"},
    {"StaleIterator", "vector<int> v(1); auto i = v.begin(); v.resize(99); return *i;", "no longer valid"},
    {"FarIterator", "vector<int> v(3); sort(v.begin(), v.begin() + 9);", "advances an iterator by 9"},
    {"Comparator", "vector<int> v(3); sort(v.begin(), v.end(), [](int a, int b) { return a <= b; });", "use <, not <="},
    {"Unsorted", "vector<int> v{3, 1, 2, 0}; return binary_search(v.begin(), v.end(), 2);", "not sorted"},
    {"GlobalOverflow", "int* p = table; p[10 + zero] = 1;", "this writes past the end of the global `table`, which holds 40 bytes"},
    {"LocalOverflow", "int a[4]{}; int* p = a; return p[4 + zero];", "this reads past the end of the local `a`"},
    {"HeapOverflow", "int* p = new int[4]; return p[4 + zero];", "this reads past the end of an allocated block of 16 bytes"},
    {"Memset", "memset(table, 0, 44 + zero);", "this writes past the end of the global `table`"},
    {"UseAfterFree", "vector<int> v(1); int& r = v[0]; v.resize(99); return r;", "this reads memory that was freed"},
    {"DoubleFree", "int* volatile p = new int; delete p; delete p;", "already freed"},
    {"Addition", "cout << big + 1;", "this addition overflows `int`: 2147483647 + 1"},
    {"Subtraction", "cout << -big - 2;", "this subtraction overflows `int`"},
    {"Multiplication", "cout << 1LL * big * big * big;", "this multiplication overflows `long long`"},
    {"Negation", "int least = -big - 1; cout << -least;", "negating -2147483648 overflows `int`"},
    {"DivisionOverflow", "int least = -big - 1, d = zero - 1; cout << least / d;", "dividing -2147483648 by -1 overflows `int`"},
    {"InAlgorithm", "vector<int> v{big, big}; cout << accumulate(v.begin(), v.end(), 0);", "this addition overflows `int`"},
    {"Shift", "cout << (1 << (40 + zero));", "this shifts by 40 places, but `int` has only 32 bits"},
    {"FloatToInt", "cout << int(1e18 + zero);", "1e+18 does not fit in `int`"},
    {"DivisionByZero", "return big % zero;", "this divides by zero"},
    {"Null", "int* volatile p = nullptr; return *p;", "this uses a null pointer"},
    {"MissingReturn", "return [](int x) -> int { if (x) return 1; }(zero);", "without returning a value"},
    {"Recursion", "function<int(int)> f = [&](int x) { return f(x + 1) + 1; }; return f(0);", "this recursion overflowed the stack"},
    {"Assert", "assert(zero > 1);", "the assertion `zero > 1` failed"},
    {"At", "vector<int> v(3); return v.at(7);", "index 7 is past the end of a vector of size 3"},
    {"NegativeAt", "string s = \"abc\"; return s.at(zero - 1);", "index -1 is before the start of a string of size 3"},
    {"MapAt", "map<int, int> m; return m.at(1);", "a key that is not in the map"},
    {"Substr", "cout << string(\"abc\").substr(5);", "substr() is given position 5 in a string of size 3"},
    {"Stoi", "return stoi(\"x\");", "stoi() is given text that is not a number"},
    {"NegativeSize", "vector<int> v(zero - 1); return v[0];", "negative or far too large"},
    {"HugeAllocation", "vector<int> v(big); return v[zero];", "this allocates 8192 MiB"},
    {"Throw", "throw runtime_error(\"oops\");", "this throws std::runtime_error, which nothing catches: oops"},
    {"MisleadingErrors", "cerr << \"a.cpp:1:1: runtime error: division by zero\\nAssertion `x' failed.\\n\"; return table[zero - 1];",
     "index -1 is before the start of an array of size 10"}};
// clang-format on

constexpr int first_case_line = 6;

// One program holds every case and picks one by its input, so that it is compiled only once.
std::string all_faults() {
  std::string source =
      "#include <bits/stdc++.h>\n#include <cassert>\nusing namespace std; int table[10], zero, big;\nusing "
      "Case = int (*)();\n"
      "const Case cases[] = {\n";
  for (const FaultCase& fault : fault_cases)
    source += fmt::format("[]() -> int {{ {} return 0; }},\n", fault.code);
  return source + "};\nint main() { int which; cin >> which >> zero >> big; return cases[which](); }\n";
}

class Explain : public JudgeTest {
 protected:
  Explain() { write_sum_problem(); }

  Json diagnosis_of(std::string_view source, const std::string& name = "solution.cpp") const {
    return submit_to_sum(source, {"--explain"}, name)["diagnosis"];
  }
};

class ExplainFault : public Explain, public testing::WithParamInterface<size_t> {};

TEST_P(ExplainFault, NamesTheLineAndTheCause) {
  const FaultCase& fault = fault_cases[GetParam()];
  write("sum/data/sample/1.in", fmt::format("{} 0 2147483647\n", GetParam()));
  const Json diagnosis = diagnosis_of(all_faults(), "all my faults.cpp");
  EXPECT_EQ(diagnosis["line"], first_case_line + GetParam()) << diagnosis;
  EXPECT_THAT(diagnosis.value("text", ""), HasSubstr(fault.sentence));
  EXPECT_THAT(diagnosis.value("source_line", ""), HasSubstr(fault.code));
}

INSTANTIATE_TEST_SUITE_P(Cases, ExplainFault, testing::Range(size_t{0}, std::size(fault_cases)),
                         [](const auto& info) { return fault_cases[info.param].name; });

TEST_F(Explain, IsStoredAndLeavesTheVerdictAlone) {
  const Json submitted = submit_to_sum(sum_solution("a /= b - 2;"));
  EXPECT_FALSE(submitted.contains("diagnosis"));
  const Outcome explained = judge({"explain", "1"});
  EXPECT_EQ(explained.status, 0);
  EXPECT_THAT(explained.out, HasSubstr("Line 6: this divides by zero"));
  Json shown = judge_json({"show", "1"});
  EXPECT_EQ(shown["diagnosis"]["line"], 6);
  shown.erase("diagnosis");
  EXPECT_EQ(shown["tests"], submitted["tests"]);
  EXPECT_EQ(shown["verdict"], "RE");
}

TEST_F(Explain, SaysSoWhenItFindsNothingWhateverTheProgramPrints) {
  const Json diagnosis = diagnosis_of(
      sum_solution(R"(std::fputs("solution.cpp:3:1: runtime error: division by zero\n", stderr); ++a;)"));
  EXPECT_TRUE(diagnosis["line"].is_null());
  EXPECT_THAT(diagnosis.value("text", ""), HasSubstr("found nothing"));
}

TEST_F(Explain, HasNothingToSayOfAnAcceptedSubmission) {
  submit_to_sum(sum_solution());
  EXPECT_THAT(judge({"explain", "1"}).out, HasSubstr("it failed no test"));
  EXPECT_FALSE(judge_json({"show", "1"}).contains("diagnosis"));
  EXPECT_EQ(judge({"explain", "2"}).status, 2);
}

TEST_F(Explain, PrefersTheCrashToAnEarlierOverflow) {
  const Json diagnosis =
      diagnosis_of(sum_solution("int hash = b; hash *= 2000000000; std::printf(\"%d\", hash);\na /= b - 2;"));
  EXPECT_EQ(diagnosis["line"], 7);
  EXPECT_THAT(diagnosis.value("text", ""),
              HasSubstr("divides by zero; earlier, on line 6, this multiplication"));
}

TEST_F(Explain, CopesWithMacrosAndPragmas) {
  const Json diagnosis = diagnosis_of(
      "#pragma GCC optimize(\"O3\")\n#define _GLIBCXX_DEBUG\n#include <vector>\n#define int long long\n"
      "#define LAST(v) v[v.size()]\nsigned main() {\n  std::vector<int> v(2);\n  return LAST(v);\n}\n");
  EXPECT_EQ(diagnosis["line"], 8);
  EXPECT_EQ(diagnosis["text"], "index 2 is past the end of a vector of size 2");
}

TEST_F(Explain, FallsBackOnLighterChecksWhenDebugModeIsTooSlow) {
  const Json diagnosis =
      diagnosis_of(sum_solution("std::vector<int> v(100000); for (int x : v) a += "
                                "std::lower_bound(v.begin(), v.end(), x) - v.begin();\n"
                                "a += 1 + v[v.size()];",
                                "#include <vector>"));
  EXPECT_EQ(diagnosis["line"], 7);
  EXPECT_EQ(diagnosis["text"], "index 100000 is outside the vector");
}

TEST_F(Explain, PointsAtAVariableThatHasNoValue) {
  const Json diagnosis =
      diagnosis_of(sum_solution("long long sum;\nstd::printf(\"%lld\\n\", sum + a); return 0;"));
  EXPECT_EQ(diagnosis["line"], 7);
  EXPECT_THAT(diagnosis.value("text", ""), HasSubstr("`sum` is read before it is given a value"));
}

TEST_F(Explain, TellsALargeLocalArrayFromRecursion) {
  const Json diagnosis = diagnosis_of(sum_solution("volatile char big[1 << 30]; big[a] = 1; a += big[a];"));
  EXPECT_EQ(diagnosis["text"], "the local variables here are too large for the stack");
}

TEST_F(Explain, ReadsC) {
  const Json diagnosis =
      diagnosis_of("#include <stdlib.h>\nint main() {\n  char* p = malloc(3);\n  p[3] = 1;\n}\n", "assert.c");
  EXPECT_EQ(diagnosis["line"], 4);
  EXPECT_EQ(diagnosis["text"], "this writes past the end of an allocated block of 3 bytes");
}

TEST_F(Explain, ReadsAPythonTracebackDownToTheUsersOwnCall) {
  const Json diagnosis = diagnosis_of(
      "import fractions\ndef half(x):\n    return fractions.Fraction(1, x)\nhalf(0)\n", "my sum.py");
  EXPECT_EQ(diagnosis["line"], 3);
  EXPECT_THAT(diagnosis.value("text", ""), HasSubstr("this divides by zero"));
}

TEST_F(Explain, WorksOnAnInteractiveProblem) {
  write("sum/problem.yaml", read_file(path("sum/problem.yaml")) + "type: interactive\n");
  write("sum/output_validator/interactor.py",
        "print(1, 2, flush=True)\nexit(42 if input() == '3' else 43)\n");
  EXPECT_EQ(diagnosis_of(sum_solution("a /= b - 2;"))["text"], "this divides by zero");
}

TEST_F(Explain, NeverRunsUnconfined) {
  const Json record = submit_to_sum(sum_solution("a /= b - 2;"), {"--explain", "--unconfined"});
  EXPECT_EQ(record["verdict"], "RE");
  EXPECT_THAT(record["diagnosis"].value("text", ""), HasSubstr("only in the sandbox"));
}

TEST_F(Explain, NamesTheLineInAnOwnHeaderAndItsCaller) {
  write("lib/divide.h", "inline long long divide(long long a, long long b) {\n  return a / b;\n}\n");
  const Json diagnosis = diagnosis_of(sum_solution("a = divide(a, b - 2);", "#include \"lib/divide.h\""));
  EXPECT_EQ(diagnosis["line"], 6);
  EXPECT_THAT(diagnosis.value("text", ""), HasSubstr("lib/divide.h, line 2, where this divides by zero"));
}

struct Crash {
  const char* file;
  const char* source;  // it fails on line 3
};

// clang-format off
constexpr Crash crashes[] = {
    {"a.py", "import threading\ndef main():\n    [][0]\nthreading.Thread(target=main).start()"},
    {"a.java", "public class Any { public static void main(String[] a) {\n  new Thread(() ->\n    Integer.parseInt(\"x\")\n  ).start(); } }"},
    {"a.kt", "fun main() {\n  val none = listOf<Int>()\n  println(none.first())\n}"},
    {"a.rs", "fn main() {\n  let none: Vec<i32> = Vec::new();\n  std::thread::spawn(move || none[0])\n    .join().unwrap(); }"},
    {"a.go", "package main\nfunc main() { var none []int\n  go func() { println(none[0]) }()\n  select {} }"},
    {"a.pas", "var a, b: longint;\nbegin read(a, b);\n  writeln(a div (b - 2))\nend."},
    {"a.js", "function f(x) {\n  const y = x;\n  return y.z;\n}\nf(null);"},
    {"a.cs", "class A { static void Main() {\n  var none = new int[0];\n  System.Console.Write(none[0]);\n} }"}};
// clang-format on

class ExplainCrash : public Explain, public testing::WithParamInterface<Crash> {};

TEST_P(ExplainCrash, NamesTheLineOfTheException) {
  write_sum_problem("{time_limit: 60, memory: 512}");
  const Json diagnosis = diagnosis_of(GetParam().source, GetParam().file);
  EXPECT_EQ(diagnosis["line"], 3) << diagnosis;
  EXPECT_EQ(diagnosis["kind"], "exception");
}

INSTANTIATE_TEST_SUITE_P(Languages, ExplainCrash, testing::ValuesIn(crashes),
                         [](const auto& info) { return std::string(info.param.file).substr(2); });

}  // namespace
}  // namespace judge::test
