#include <fmt/core.h>

#include "judge/compile/gcc/opening.hpp"
#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Compile : public JudgeTest {
 protected:
  Compile() {
    use_own_cache();
    write_sum_problem();
  }

  void install_compiler(const std::string& script) {
    fs::permissions(write("tools/g++", "#!/bin/sh\n" + script + "\n"), fs::perms::owner_all);
    environment["PATH"] = path("tools").string() + ":/usr/bin:/bin";
  }

  std::vector<fs::path> cached(const std::string& name) const {
    std::vector<fs::path> files;
    if (!fs::exists(path("cache/entries"))) return files;
    for (const fs::path& file : list_files(path("cache/entries"))) {
      if (file.filename() == name) files.push_back(path("cache/entries") / file);
    }
    return files;
  }
};

TEST_F(Compile, ABrokenCompilerIsAJudgeErrorAndNothingIsCached) {
  for (const char* script :
       {"exit 1", "echo 'a.cpp:1:1: error: no' >&2; exit 1", "kill -SEGV $$", "exit 0"}) {
    install_compiler(script);
    const Json result = submit_to_sum(sum_solution());
    EXPECT_EQ(result["verdict"], "JE") << script;
    EXPECT_THAT(result["message"].get<std::string>(), HasSubstr("g++ is not working"));
    EXPECT_TRUE(cached("judge-compile.log").empty());
  }
  install_compiler("exec /usr/bin/g++ \"$@\"");
  EXPECT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
}

TEST_F(Compile, TheKeyCoversTheCompilerAndItsFlags) {
  const std::string source = sum_solution("\n#ifdef OFF\n++a;\n#endif\n");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "AC");
  write("home/languages.yaml",
        R"(cpp20: {extensions: [cpp], gcc: c++, compile: [g++, -DOFF, "{sources}", -o, "{program}"]})");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "WA");
  fs::remove(path("home/languages.yaml"));
  install_compiler("exec /usr/bin/g++ -DOFF \"$@\"");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "WA");
}

TEST_F(Compile, ACompileThatPassesALimitNamesIt) {
  std::string endless = "#define A0 x x\n";
  for (int i = 1; i < 40; ++i) endless += fmt::format("#define A{0} A{1} A{1}\n", i, i - 1);
  write_sum_problem("{time_limit: 1, compilation_time: 1}");
  Json result = submit_to_sum(replace_all(endless, " x x", "") + "A39 int main() {}");
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_THAT(result["compile_log"].get<std::string>(), HasSubstr("time limit of 1 s"));
  write_sum_problem("{time_limit: 1, compilation_memory: 100}");
  result = submit_to_sum(endless + "A39");
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_THAT(result["compile_log"].get<std::string>(), HasSubstr("memory limit of 100 MiB"));
}

TEST_F(Compile, ASourceCannotPassForAFaultOfTheMachine) {
  EXPECT_EQ(submit_to_sum(R"(asm(".error \"No space left on device\""); int main() {})")["verdict"], "CE");
}

TEST_F(Compile, ALinkErrorCountsOnlyOnceTheUsualLinkerAgrees) {
  const Json result = submit_to_sum("int missing(); int main() { return missing(); }");
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_THAT(result["compile_log"].get<std::string>(), HasSubstr("undefined reference to `missing()"));
}

TEST_F(Compile, ADamagedOrDeletedEntryIsRebuilt) {
  ASSERT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
  const fs::path program = cached("judge-program").at(0);
  const std::string stamp = file_stamp(program);
  ASSERT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
  EXPECT_EQ(file_stamp(program), stamp);
  const std::function<void()> damages[] = {
      [&] { write_file(program, std::string(fs::file_size(program), 'x')); },
      [&] { fs::resize_file(program, 100); }, [&] { fs::remove(program); },
      [&] {
        for (const auto& file : list_files(path("cache"))) write("cache" / file, "junk");
      },
      [&] { fs::remove_all(path("cache")); }};
  for (const auto& damage : damages) {
    damage();
    const Json result = submit_to_sum(sum_solution());
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(judge_json({"show", "1"})["stale"], false);
  }
}

TEST_F(Compile, TheCacheStaysUnderItsCap) {
  environment["JUDGE_CACHE_MIB"] = "3";
  for (int i = 0; i < 10; ++i) ASSERT_EQ(submit_to_sum(sum_solution(std::string(i, ';')))["verdict"], "AC");
  std::uintmax_t size = 0;
  for (const fs::path& file : cached("judge-program")) size += fs::file_size(file);
  EXPECT_GT(size, 0U);
  EXPECT_LE(size, 3U * MiB);
}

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

class Openings : public Compile, public testing::WithParamInterface<const char*> {};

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
    const std::string compiled = read_file(cached("solution.cpp").at(0));
    EXPECT_EQ(compiled, split_opening(source)->rest);
    EXPECT_NE(compiled, source);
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

TEST_F(Compile, ASourceThatIncludesItselfKeepsItsOpening) {
  const std::string again = "#include <bits/stdc++.h>\n#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n";
  ASSERT_EQ(submit_to_sum(again + sum_solution() + "#endif\n")["verdict"], "AC");
  EXPECT_TRUE(read_file(cached("solution.cpp").at(0)).starts_with(again));
}

TEST_F(Compile, AnOpeningIsPrecompiledInTheBackgroundOnceSeen) {
  environment.erase("JUDGE_BACKGROUND");
  const std::string opening = "#include <iostream>\n#include <regex>\n#include <future>\n";
  ASSERT_EQ(submit_to_sum(opening + sum_solution())["verdict"], "AC");
  ASSERT_TRUE(eventually([&] { return !cached("judge-opening.h.gch").empty(); }));

  const Json wrong = submit_to_sum("\n\n" + opening + sum_solution("std::cout << std::regex();"));
  EXPECT_THAT(wrong["compile_log"].get<std::string>(), HasSubstr("solution.cpp:11:"));
  EXPECT_THAT(wrong["compile_log"].get<std::string>(), Not(HasSubstr("judge-opening")));

  environment["JUDGE_BACKGROUND"] = "0";
  fs::resize_file(cached("judge-opening.h.gch").at(0), 1 * MiB);
  EXPECT_EQ(submit_to_sum(opening + sum_solution(";"))["verdict"], "AC");
}

}  // namespace
}  // namespace judge::test
