// How toolchains are found, and what they make of unusual sources and of packages' programs.

#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::Contains;

class ToolchainSetup : public PackageTest {
 protected:
  ToolchainSetup() {
    put("problem.yaml", "problem_format_version: 2025-09\nname: Twice\nlimits: {time_limit: 60}\n");
    put_test("secret/1", 21);
  }

  Json submit_file(const std::string& name, const std::string& text) const {
    return judge_json({"submit", "./p", write(name, text)});
  }

  void keep_only_python() {
    make_folders(path("tools"));
    fs::create_symlink("/usr/bin/python3", path("tools/python3"));
    environment["PATH"] = path("tools");
  }

  static std::string java_main(const std::string& body) {
    return "public static void main(String[] arguments) { " + body + " }";
  }
};

TEST_F(ToolchainSetup, JavasMainMayBeInAnyClass) {
  const std::string right = java_main("System.out.println(42);");
  for (const std::string& source :
       {"public class First { char c = '{'; }\nclass Second { " + right + " }",
        "class Library { " + java_main("") +
            " }\n@SuppressWarnings({\"class X\"}) public final class Жук { " + right + " }",
        "class Outer { public static class Inner { " + right + " } }"}) {
    EXPECT_EQ(submit_file("a b.java", source)["verdict"], "AC") << source;
  }
  const Json without = submit_file("Main.java", "class Main {}");
  EXPECT_EQ(without["verdict"], "CE");
  EXPECT_THAT(without["compile_log"].get<std::string>(), HasSubstr("no main method"));
}

TEST_F(ToolchainSetup, ACompilerCannotIncludeAnAnswer) {
  const std::map<std::string, std::string> sources{
      {"a.rs", R"(fn main() { print!("{}", include_str!("FILE")); })"},
      {"a.pas", "begin writeln({$I FILE}) end."},
      {"embed.go",
       "package main\nimport _ \"embed\"\n//go:embed FILE\nvar s string\nfunc main() { print(s) }"},
      {"cgo.go",
       "package main\n// int n =\n// #include \"FILE\"\n// ;\nimport \"C\"\nfunc main() { print(C.n) }"}};
  for (const auto& [name, source] : sources) {
    const Json record = submit_file(name, replace_all(source, "FILE", path("p/data/secret/1.ans").native()));
    EXPECT_EQ(record["verdict"], "CE") << record;
  }
}

TEST_F(ToolchainSetup, GoMayImportARarePackage) {
  const std::string source =
      "package main\nimport (\"fmt\"; \"encoding/hex\")\nfunc main() { "
      "fmt.Println(hex.EncodeToString([]byte{66})) }";
  EXPECT_EQ(submit_file("a.go", source)["verdict"], "AC");
}

TEST_F(ToolchainSetup, NodeIsNotLedToAProjectAboveTheCache) {
  use_own_cache();
  write("package.json", R"({"type": "module"})");
  const Json record = submit_file("a.js", "require('fs').writeSync(1, '42')");
  EXPECT_EQ(record["verdict"], "AC") << record;
  EXPECT_EQ(record["tests"][0]["message"], "");
}

TEST_F(ToolchainSetup, RustupsProxyStandsForItsDefaultToolchain) {
  fs::permissions(write("cargo/bin/rustup", "not a compiler"), fs::perms::owner_all);
  fs::create_hard_link(path("cargo/bin/rustup"), path("cargo/bin/rustc"));
  write("rustup/settings.toml", "default_toolchain = \"stable\"\n");
  make_folders(path("rustup/toolchains/stable-x86_64/bin"));
  fs::create_symlink("/usr/bin/rustc", path("rustup/toolchains/stable-x86_64/bin/rustc"));
  environment["PATH"] = path("cargo/bin");
  environment["RUSTUP_HOME"] = path("rustup");
  EXPECT_EQ(submit_file("a.rs", "fn main() { println!(\"42\"); }")["verdict"], "AC");
}

TEST_F(ToolchainSetup, VerifyRunsEachLanguageThatIsInstalledAndSkipsTheOthers) {
  put("submissions/accepted/right.py", right());
  put("submissions/accepted/folder/Aid.java",
      "package a; public class Aid { static int n = 42; " + java_main("") + " }");
  put("submissions/accepted/folder/Solver.java",
      "package a; public class Solver { " + java_main("System.out.println(Aid.n);") + " }");
  put("submissions/submissions.yaml", "accepted/folder: {language: java, entrypoint: a.Solver}\n");
  put("submissions/accepted/units/aid.pas", "unit aid; interface const n = 42; implementation end.");
  put("submissions/accepted/units/solver.pas", "program solver; uses aid; begin writeln(n) end.");
  put("input_validators/Check.java", "public class Check { " + java_main("System.exit(42);") + " }");
  const Json all = judge_json({"verify", "./p"});
  EXPECT_EQ(all["faults"], Json::array()) << all;
  EXPECT_EQ(all["skipped"], Json::array());
  EXPECT_EQ(all["solutions"].size(), 3);

  keep_only_python();
  const Json some = judge_json({"verify", "./p"});
  EXPECT_EQ(some["faults"], Json::array());
  EXPECT_THAT(some["skipped"].get<Strings>(),
              AllOf(Contains(AllOf(HasSubstr("Check.java"), HasSubstr("default-jdk-headless"))),
                    Contains(AllOf(HasSubstr("units"), HasSubstr("fp-compiler")))));
}

TEST_F(ToolchainSetup, DoctorNamesThePackageOfEachThatIsMissing) {
  keep_only_python();
  EXPECT_THAT(judge({"doctor"}).out,
              AllOf(HasSubstr("golang-go"), HasSubstr("mono-mcs"), Not(HasSubstr("package python3"))));
}

TEST_F(ToolchainSetup, ARowMayBeLikeAnother) {
  write("home/languages.yaml",
        "slow: {like: python3, time_factor: 2, environment: ['N={memory/8}', PYTHONUSERBASE=/x]}");
  const Json record =
      submit("import os; print(os.environ['N'])", "./p", {"--language", "slow", "--memory-limit", "336"});
  EXPECT_EQ(record["verdict"], "AC") << record;
  EXPECT_EQ(record["time_limit_ms"], 120000);
}

}  // namespace
}  // namespace judge::test
