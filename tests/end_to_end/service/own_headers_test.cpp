#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class OwnHeaders : public JudgeTest {
 protected:
  OwnHeaders() { write_sum_problem(); }

  void write_library() const {
    write("lib/add.hpp",
          "\xEF\xBB\xBF#pragma once\r\n#include \"../lib/../types.h\"\r\ninline Big add(Big a, Big b) { "
          "return a + b; }");
    write("types.h", "#ifndef TYPES\n#define TYPES\nstruct Once {};\nusing Big = long long;\n#endif\n");
    write("vendor/library/all", "#include <library/zero.hpp>\n#include \"library/zero.hpp\"\n");
    write("vendor/library/zero.hpp", "#pragma once\nconstexpr int zero = ZERO;\n");
    write("contest/a.cpp", sum_solution("b = add(b, zero);", R"(#include "../lib/add.hpp"
#if __has_include(<library/all>)
#include <library/all>
#endif
#ifdef LOCAL
#include "absent.h"
#endif
// #include "absent.h"
#include "../types.h")"));
  }

  Json submit(const std::string& include, Strings options = {}) const {
    return submit_to_sum(sum_solution("", "#include \"" + include + "\""), std::move(options));
  }
};

TEST_F(OwnHeaders, AreStoredSoThatARejudgeBuildsTheSameProgram) {
  write_library();
  const auto verdict_with = [&](const std::string& define) {
    return judge_json({"submit", "-I", "vendor", "-D", define, "./sum", "contest/a.cpp"})["verdict"];
  };
  EXPECT_EQ(verdict_with("ZERO=0"), "AC");
  EXPECT_EQ(verdict_with("ZERO=1"), "WA");
  write("vendor/library/zero.hpp", "#pragma once\nconstexpr int zero = 5;\n");
  EXPECT_EQ(verdict_with("ZERO=0"), "WA");
  for (const char* gone : {"lib", "vendor", "types.h"}) fs::remove_all(path(gone));
  use_own_cache();
  EXPECT_EQ(judge_json({"rejudge", "1"})[0]["verdict"], "AC");
  EXPECT_EQ(judge({"show", "1", "--source"}).out, read_file(path("contest/a.cpp")));
  EXPECT_THAT(judge({"diff", "1", "3"}).out, HasSubstr("+constexpr int zero = 5;"));
}

TEST_F(OwnHeaders, AreBundledIntoASourceThatBuildsAlone) {
  write_library();
  const Outcome bundled = judge({"bundle", "contest/a.cpp", "-Ivendor", "-DZERO=0"});
  ASSERT_EQ(bundled.status, 0) << bundled;
  EXPECT_THAT(bundled.out, Not(HasSubstr("#pragma once")));
  const Json record = submit_to_sum(bundled.out, {}, "elsewhere/a.cpp");
  EXPECT_EQ(record["verdict"], "AC") << record;
  EXPECT_FALSE(record.contains("headers"));
}

TEST_F(OwnHeaders, OfOneNameStayApart) {
  write("one/util.h", "constexpr int one = 1;\n");
  write("two/util.h", "constexpr int two = 2;\n");
  write("work/util.h", "constexpr int three = 3;\n");
  const std::string includes =
      "#include <util.h>\n#include \"util.h\"\n#include \"" + path("two/util.h").string() + "\"";
  EXPECT_EQ(submit_to_sum(sum_solution("a += one + two - three;", includes), {"-I", "one"},
                          "work/a.cpp")["verdict"],
            "AC");
}

TEST_F(OwnHeaders, NeverIncludeWhatCouldGiveAProblemAway) {
  write("sum/submissions/accepted/secret.hpp", "3999999993");
  write("notes/private", "3999999993");
  write("other/output/1", "3999999993\r\n");
  fs::create_symlink(path("sum/data/secret/1.ans"), path("soft.h"));
  fs::create_hard_link(path("sum/data/secret/1.ans"), path("hard.h"));
  for (const char* name : {"sum/data/secret/1.ans", "sum/submissions/accepted/secret.hpp", "notes/private",
                           "other/output/1", "soft.h", "hard.h"}) {
    const Json record = submit(name, {"-I", "sum", "-I", "other"});
    EXPECT_EQ(record["verdict"], "CE") << name;
    EXPECT_THAT(record.dump(), Not(HasSubstr("3999999993"))) << name;
  }
  EXPECT_THAT(judge({"submit", "./sum", "solution.cpp"}).err, HasSubstr("hard.h: it is a test's file"));
}

TEST_F(OwnHeaders, ABadOneIsNamed) {
  EXPECT_THAT(submit("lib/absent.hpp")["compile_log"].get<std::string>(),
              HasSubstr("lib/absent.hpp: No such file"));
  EXPECT_THAT(judge({"bundle", "solution.cpp"}).err,
              HasSubstr("solution.cpp, line 2: there is no header \"lib/absent.hpp\""));
  write("lib/absent.hpp", "int broken = ;\n");
  EXPECT_THAT(submit("lib/absent.hpp")["compile_log"].get<std::string>(),
              HasSubstr("lib/absent.hpp:1:14: error"));
  write("lib/absent.hpp", "#include \"other.hpp\"\n");
  write("lib/other.hpp", "#include \"absent.hpp\"\n");
  EXPECT_THAT(judge({"submit", "./sum", "solution.cpp"}).err,
              HasSubstr("lib/absent.hpp includes lib/other.hpp includes lib/absent.hpp"));
  write("lib/other.hpp", "#pragma once\n#include \"absent.hpp\"\n");
  EXPECT_EQ(submit("lib/absent.hpp")["verdict"], "AC");
  EXPECT_EQ(submit_to_sum(judge({"bundle", "solution.cpp"}).out)["verdict"], "AC");
  EXPECT_THAT(judge({"run", "solution.cpp", "-I", "nowhere"}).err, HasSubstr("-I nowhere is not a folder"));
  EXPECT_THAT(judge({"run", "solution.cpp", "-D", "1=2"}).err, HasSubstr("is not of the form NAME"));
}

TEST_F(OwnHeaders, AreWatchedToo) {
  write("lib/other.h", "");
  write("a.cpp", sum_solution("a += ZERO;", "#include \"lib/zero.h\""));
  const auto watcher = start_judge({"watch", "./sum", "a.cpp", "--no-explain"});
  const auto says = [&](const char* text) { return watcher->output_so_far().contains(text); };
  ASSERT_TRUE(eventually([&] { return says("CE"); }));
  write("lib/zero.h", "#define ZERO 1\n");
  ASSERT_TRUE(eventually([&] { return says("WA"); }));
  write("lib/zero.h", "#define ZERO 0\n");
  EXPECT_TRUE(eventually([&] { return says("AC Accepted"); }));
}

}  // namespace
}  // namespace judge::test
