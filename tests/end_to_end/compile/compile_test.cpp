#include <fmt/core.h>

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
    environment["PATH"] = path("tools").string() + ":" + environment["PATH"];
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
  install_compiler("exec " JUDGE_COMPILER " \"$@\"");
  EXPECT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
}

TEST_F(Compile, AWrapperMayStartACompilerFromAnotherInstallation) {
  const auto install_real = [&](const std::string& flags) {
    const std::string script = "#!/bin/sh\nexec " JUDGE_COMPILER " -I" + path("opt/include").native() + flags;
    fs::permissions(write("opt/bin/real-g++", script + " \"$@\"\n"), fs::perms::owner_all);
  };
  write("opt/include/own.h", "");
  install_real("");
  install_compiler("exec '" + path("opt/bin/real-g++").native() + "' \"$@\"");
  const std::string source = "#include <own.h>\n" + sum_solution("\n#ifdef OFF\n++a;\n#endif\n");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "AC");
  install_real(" -DOFF");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "WA");
}

TEST_F(Compile, TheKeyCoversTheCompilerAndItsFlags) {
  const std::string source = sum_solution("\n#ifdef OFF\n++a;\n#endif\n");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "AC");
  write("home/languages.yaml",
        R"(cpp20: {extensions: [cpp], gcc: c++, compile: [g++, -DOFF, "{sources}", -o, "{program}"]})");
  EXPECT_EQ(submit_to_sum(source)["verdict"], "WA");
  fs::remove(path("home/languages.yaml"));
  install_compiler("exec " JUDGE_COMPILER " -DOFF \"$@\"");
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

}  // namespace
}  // namespace judge::test
