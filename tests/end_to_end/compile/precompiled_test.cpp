#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Precompiled : public JudgeTest {
 protected:
  Precompiled() {
    use_own_cache();
    write_sum_problem();
  }
};

// Prints what the opening may have changed, so the output shows any difference in meaning.
constexpr std::string_view witness = R"(
#define SHOW(macro) std::printf("%s=%s\n", #macro, TEXT(macro))
#define TEXT(text) #text
int main() {
  SHOW(__FAST_MATH__); SHOW(__FINITE_MATH_ONLY__); SHOW(__OPTIMIZE__); SHOW(__OPTIMIZE_SIZE__); SHOW(__SSE4_2__);
  SHOW(__LINE__); SHOW(__FILE__); SHOW(__COUNTER__); SHOW(__INCLUDE_LEVEL__); SHOW(MINE); SHOW(assert(0));
  volatile double zero = 0;
  const double undefined = zero / zero;
  std::printf("%d %zu\n", undefined != undefined, sizeof(std::vector<int>));
}
)";

class Openings : public Precompiled, public testing::WithParamInterface<const char*> {};

TEST_P(Openings, MeanTheSameWithAndWithoutTheirHeader) {
  const std::string source = GetParam() + std::string(witness);
  write("solution.cpp", source);
  const bool compiles =
      run({"g++", "-O2", "-std=gnu++20", "-DONLINE_JUDGE", "solution.cpp", "-o", "plain"}).status == 0;
  if (compiles) write("sum/data/sample/1.ans", run({"./plain"}).out);

  // Four users of one opening make grade precompile it first.
  for (const char* person : {"a", "b", "c", "d"}) write(fmt::format("class/{}.cpp", person), source);
  judge({"grade", "class", "--problem", "./sum"});
  const Json result = submit_to_sum(source, {"--samples", "--checker", "exact"});
  EXPECT_EQ(result["verdict"], compiles ? "AC" : "CE") << result;
  if (compiles) {
    EXPECT_NE(read_file(cached("solution.cpp").at(0)), source);  // a header stood in for its opening
  }
}

INSTANTIATE_TEST_SUITE_P(
    All, Openings,
    testing::Values(
        "\xEF\xBB\xBF/* a\r\n   b */\r\n// c\r\n#include<bits/stdc++.h> // d\r\n#include <bits/stdc++.h>\r\n",
        "#pragma GCC optimize(\"Ofast\")\n#pragma GCC target(\"sse4.2\")\n#include <bits/stdc++.h>\n",
        "#include <cstdio>\n#pragma GCC optimize(\"Os\")\n#include <vector>\n",
        "#define _GLIBCXX_DEBUG\n#include <cstdio>\n#include <vector>\n",
        "#ifdef LOCAL\n#include \"debug.h\"\n#else\n#define MINE 5\n#endif\n#include <cstdio>\n#include "
        "<vector>\n",
        "#include <cassert>\n#define NDEBUG\n#include <cstdio>\n#include <vector>\n",
        "#include <cstdio>\n// \\\n#include <cassert>\n#include <vector>\n",
        "#include <cstdio>\n#include <vector>\n#define MINE __LINE__\n#include <cassert>\n",
        "#define int long long\n#include <cstdio>\n#include <vector>\n",
        "#include <cstdio>\n/*\n#include <vector>\n*/\n"));

class NewOpenings : public Openings {};

TEST_P(NewOpenings, StartFromAUsualHeaderAndMeanTheSame) {
  const std::string source = GetParam() + std::string(witness);
  ASSERT_EQ(run({"g++", "-O2", "-std=gnu++20", "-DONLINE_JUDGE", write("solution.cpp", source).filename(),
                 "-o", "plain"})
                .status,
            0);
  write("sum/data/sample/1.ans", run({"./plain"}).out);
  const Json result = submit_to_sum(source, {"--samples", "--checker", "exact"});
  EXPECT_EQ(result["verdict"], "AC") << result;
  EXPECT_THAT(read_file(cached("solution.cpp").at(0)), HasSubstr("judge-opening.h"));
}

INSTANTIATE_TEST_SUITE_P(
    All, NewOpenings,
    testing::Values(
        "#include <stdio.h>\r\n#include<vector> // a\r\n#include <assert.h>\r\n#include <iostream>\r\n",
        "#define MINE 5\n#include <cstdio>\n#include <algorithm>\n#include <vector>\n",
        "#define _GLIBCXX_DEBUG\n#include <cstdio>\n#include <vector>\n",
        "#define NDEBUG\n#include <iostream>\n#include <bits/stdc++.h>\n",
        "#undef ONLINE_JUDGE\n#include <vector>\n#include <cstdio>\n"));

TEST_F(Precompiled, AUsualHeaderNeitherAddsNamesNorShowsInMessages) {
  const std::string opening = "#include <iostream>\n#include <vector>\n";
  const Json wrong = submit_to_sum(opening + sum_solution("std::map<int, int> counts;"));
  EXPECT_EQ(wrong["verdict"], "CE");
  EXPECT_THAT(wrong["compile_log"].get<std::string>(), Not(HasSubstr("judge-opening")));
  // With every header these would be ambiguous.
  EXPECT_EQ(submit_to_sum(opening +
                          sum_solution("a += map + set;", "using namespace std;\nint map, set;"))["verdict"],
            "AC");
}

TEST_F(Precompiled, ASourceMaySpecialiseWhatTheHeadersTemplatesUse) {
  const std::string own =
      "template <> struct std::iterator_traits<unsigned*> : std::iterator<std::random_access_iterator_tag, "
      "unsigned> {};";
  EXPECT_EQ(submit_to_sum("#include <bits/stdc++.h>\n" + sum_solution("", own))["verdict"], "AC");
}

TEST_F(Precompiled, ASourceLinksWhetherOrNotTheLeanLibraryHasAllThatItNeeds) {
  const std::string opening = "#include <bits/stdc++.h>\n";
  const std::string own_new = "int calls;\nvoid* operator new(size_t size) { ++calls; return malloc(size); }";
  EXPECT_EQ(
      submit_to_sum(opening + sum_solution("std::cerr << std::string(99, 'a'); if (calls == 0) return 1;",
                                           own_new))["verdict"],
      "AC");
  const Json rare = submit_to_sum(
      opening + sum_solution("if (std::erfc(a) < 0 || std::filesystem::exists(\"a\")) return 1;"));
  EXPECT_EQ(rare["verdict"], "AC");
  EXPECT_EQ(rare["compile_log"], "");
  EXPECT_EQ(submit_to_sum(sum_solution("missing();", "void missing();"))["verdict"], "CE");
}

TEST_F(Precompiled, ASourceThatIncludesItselfKeepsItsOpening) {
  const std::string again = "#include <bits/stdc++.h>\n#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n";
  ASSERT_EQ(submit_to_sum(again + sum_solution() + "#endif\n")["verdict"], "AC");
  EXPECT_TRUE(read_file(cached("solution.cpp").at(0)).starts_with(again));
}

// A process at idle priority may never run on a busy machine, so this only notes the request for it.
constexpr std::string_view priority_stub = R"(#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>
int sched_setscheduler(pid_t process, int policy, const struct sched_param* priority) {
  return policy == SCHED_IDLE ? fclose(fopen("asked-for-idle", "w")) : 0;
}
)";

TEST_F(Precompiled, AnOpeningIsPrecompiledInTheBackgroundOnceSeen) {
  ASSERT_EQ(run({"gcc", "-shared", "-fPIC", write("stub.c", priority_stub), "-o", "stub.so"}).status, 0);
  environment["LD_PRELOAD"] = path("stub.so");
  environment.erase("JUDGE_BACKGROUND");
  const std::string opening = "#include <iostream>\n#include <regex>\n#include <future>\n";
  ASSERT_EQ(submit_to_sum(opening + sum_solution())["verdict"], "AC");
  ASSERT_TRUE(eventually([&] { return !cached("judge-opening.h.gch").empty(); }));
  EXPECT_TRUE(fs::exists(path("asked-for-idle")));
  environment["JUDGE_BACKGROUND"] = "0";

  const Json wrong = submit_to_sum("\n\n" + opening + sum_solution("std::cout << std::regex();"));
  EXPECT_THAT(wrong["compile_log"].get<std::string>(), HasSubstr("solution.cpp:11:"));
  EXPECT_THAT(wrong["compile_log"].get<std::string>(), Not(HasSubstr("judge-opening")));

  fs::resize_file(cached("judge-opening.h.gch").at(0), 1 * MiB);
  EXPECT_EQ(submit_to_sum(opening + sum_solution(";"))["verdict"], "AC");
}

}  // namespace
}  // namespace judge::test
