// A cached build is used only while every file that it read, or looked for, is as it was.

#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Inputs : public JudgeTest {
 protected:
  Inputs() {
    use_own_cache();
    write_sum_problem();
  }

  // OWN stands for a folder that the compiler may read.
  void set_language(const std::string& flags, const std::string& more = "gcc: c++") const {
    const std::string row = fmt::format(
        R"(cpp20: {{extensions: [cpp], readable: [OWN], compile: [g++, "{{sources}}", {}, -o, "{{program}}"], {}}})",
        flags, more);
    write("home/languages.yaml", replace_all(row, "OWN", path("own").native()));
  }

  std::string verdict(const Strings& options = {}) const { return submit_to_sum(source, options)["verdict"]; }

  std::string source = "#include <extra.h>\n" + sum_solution("a += extra();");
  static constexpr const char* right = "inline int extra() { return 0; }\n";
  static constexpr const char* wrong = "inline int extra() { return 1; }\n";
};

TEST_F(Inputs, AHeaderCountsWhateverTheCompilerAndTheSandbox) {
  for (const auto& [row, options] :
       {std::pair<std::string, Strings>{"gcc: c++", {}}, {"name: Any", {}}, {"gcc: c++", {"--unconfined"}}}) {
    set_language("-IOWN", row);
    const fs::path header = write("own/extra.h", right);
    EXPECT_EQ(verdict(options), "AC");
    const auto written = fs::last_write_time(header);
    write_file(header, wrong);
    fs::last_write_time(header, written);
    EXPECT_EQ(verdict(options), "WA");
    fs::remove(header);
    EXPECT_EQ(verdict(options), "CE");
  }
}

TEST_F(Inputs, RejudgingSeesAChangeAndNothingElseCausesABuild) {
  set_language("-IOWN");
  write("own/extra.h", right);
  ASSERT_EQ(verdict(), "AC");
  ASSERT_EQ(verdict(), "AC");  // the first build is not trusted if the header was written just before it
  const size_t before = cached("judge-compile.log").size();
  write("own/unrelated.h", "");
  ASSERT_EQ(verdict(), "AC");
  EXPECT_EQ(cached("judge-compile.log").size(), before);
  write("own/extra.h", wrong);
  judge({"rejudge", "1"});
  EXPECT_EQ(judge_json({"show", "1"})["verdict"], "WA");
}

TEST_F(Inputs, ANewHeaderEarlierOnThePathCounts) {
  set_language("-IOWN/first, -IOWN/second");
  write("own/second/extra.h", right);
  EXPECT_EQ(verdict(), "AC");
  make_folders(path("own/first"));
  EXPECT_EQ(verdict(), "AC");
  write("own/first/extra.h", wrong);
  EXPECT_EQ(verdict(), "WA");
}

TEST_F(Inputs, AResponseFileAndALibraryCount) {
  set_language("'@OWN/flags', -LOWN, -lextra");
  const auto make_library = [&](int value) {
    write("extra.cpp", fmt::format("int extra() {{ return {}; }}", value));
    ASSERT_EQ(run({"sh", "-c", "g++ -c extra.cpp && ar rcs own/libextra.a extra.o"}).status, 0);
  };
  source = sum_solution("a += extra() + MORE;", "int extra();");
  write("own/flags", "-DMORE=0");
  make_library(0);
  EXPECT_EQ(verdict(), "AC");
  make_library(1);
  EXPECT_EQ(verdict(), "WA");
  write("own/flags", "-DMORE=-1");
  EXPECT_EQ(verdict(), "AC");
}

TEST_F(Inputs, AHeaderThatChangesDuringTheBuildIsReadAgain) {
  // Only an unconfined compiler can be the editor itself.
  write("own/extra.h", right);
  write("wrong.h", wrong);
  write(
      "home/languages.yaml",
      fmt::format(
          R"(cpp20: {{extensions: [cpp], compile: [sh, -c, 'g++ -I{0} $0 -o $1; cmp -s {1} {0}/extra.h || cp {1} {0}/extra.h', "{{sources}}", "{{program}}"]}})",
          path("own").native(), path("wrong.h").native()));
  EXPECT_EQ(verdict({"--unconfined"}), "AC");
  EXPECT_EQ(verdict({"--unconfined"}), "WA");
}

// Laid out as conda-forge's is, with the C library under a folder that is named for the target.
class OwnToolchain : public Inputs {
 protected:
  OwnToolchain() {
    const fs::path compiler =
        write("tools/bin/g++", fmt::format("#!/bin/sh\nexec {} -isystem {} \"$@\"\n", JUDGE_COMPILER,
                                           header.parent_path().native()));
    fs::permissions(compiler, fs::perms::owner_all);
    environment["PATH"] = compiler.parent_path().native() + ":" + environment["PATH"];
  }

  fs::path header = write("tools/x86_64-conda-linux-gnu/sysroot/usr/include/extra.h", right);
};

TEST_F(OwnToolchain, ReadsItsSysroot) { EXPECT_EQ(verdict(), "AC"); }

TEST_F(OwnToolchain, APrecompiledHeaderDependsOnItsOwnInputs) {
  for (const char* person : {"a", "b", "c", "d"}) write(fmt::format("class/{}.cpp", person), source);
  judge({"grade", "class", "--problem", "./sum"});
  ASSERT_EQ(cached("judge-opening.h.gch").size(), 1U);
  EXPECT_EQ(verdict(), "AC");
  write_file(header, wrong);
  EXPECT_EQ(verdict(), "WA");
}

TEST_F(Inputs, WhatABuildScriptReadsCounts) {
  write("own/status", "42");
  write("sum/output_validator/build",
        fmt::format("echo exit $(cat {}) > run\nchmod +x run\n", path("own/status").native()));
  source = sum_solution();
  EXPECT_EQ(verdict({"--unconfined"}), "AC");
  write("own/status", "43");
  EXPECT_EQ(verdict({"--unconfined"}), "WA");
}

}  // namespace
}  // namespace judge::test
