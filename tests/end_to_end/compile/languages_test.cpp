#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

std::string message_of(const Json& result) { return result["tests"].back()["message"]; }
std::string log_of(const Json& result) { return result["compile_log"]; }

class Languages : public JudgeTest {
 protected:
  Languages() { write_sum_problem(ample_time); }

  Json submit_python(const std::string& statements, const Strings& options = {}) const {
    return submit_to_sum(statements + "\nprint(sum(map(int, input().split())))\n", options, "a.py");
  }
};

TEST_F(Languages, PythonIsGivenTheBytesThatWereSubmitted) {
  const std::string literal = "assert '\xE4\xE0' == '\\u0434\\u0430'";
  for (const std::string& undeclared : {literal, std::string("# \xE4\xE0"), "# decoding\n\n" + literal}) {
    const Json result = submit_python(undeclared);
    EXPECT_EQ(result["verdict"], "CE");
    EXPECT_THAT(log_of(result), HasSubstr("SyntaxError: Non-UTF-8 code"));
  }
  EXPECT_EQ(submit_python("#!/usr/bin/python3\r\n# -*- coding: cp1251 -*-\r\n" + literal)["verdict"], "AC");
  EXPECT_THAT(log_of(submit_python("print(")), HasSubstr("SyntaxError"));
}

TEST_F(Languages, ARuntimesOwnProbingIsNotReported) {
  const std::string probes =
      "import hashlib, ctypes\n"
      "for name in '/proc/self/status', '/proc/sys/vm/overcommit_memory', '<string>':\n"
      "  try: open(name)\n  except OSError: pass\n";
  EXPECT_EQ(message_of(submit_python(probes + "exit(1)")), "exit status 1");
  EXPECT_THAT(message_of(submit_python(probes + "open('/etc/passwd')")),
              HasSubstr("refused reading /etc/passwd"));
}

TEST_F(Languages, HugeGlobalArraysGetOneSentence) {
  const Json result =
      submit_to_sum(sum_solution("one[a] = two[b];", "volatile int one[1'000'000'000], two[1'000'000'000];"));
  EXPECT_EQ(result["verdict"], "CE");
  EXPECT_EQ(log_of(result),
            "The global and static arrays are too large: together they must stay under 2 GiB.\n");
}

TEST_F(Languages, ScriptsMayBeSavedOnWindows) {
  const auto put = [&](const std::string& name, const std::string& text) {
    write("sum/output_validator/" + name, "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"));
  };
  put("build", "#!/bin/sh\nset -e\n./helpers/make\n");
  put("helpers/make", "#!/bin/bash\nsh -e helpers/step\n");
  put("helpers/step", "[ $(wc -c < data.txt) = 6 ] && echo 42 > status\n");
  put("run", "#!/bin/sh\n. \"$(dirname \"$0\")/settings\"\nexit $accepted\n");
  put("settings", "accepted=$(cat \"$(dirname \"$0\")/status\")\n");
  put("data.txt", "a\n");
  const Json result = submit_python("");
  EXPECT_EQ(result["verdict"], "AC") << result;
}

TEST_F(Languages, ARowSaysHowItsProgramsRunAndCrash) {
  write("home/languages.yaml", R"(
toy:
  extensions: [toy]
  run: [sh, "{main}", "-Xmx{memory}m"]
  environment: ["HEAP={memory}"]
  version: [-c, echo Toy 1.0]
  exception: [Exception in main]
  out_of_memory: [toy.OutOfMemory]
)");
  EXPECT_EQ(message_of(submit_to_sum("echo Exception in main $1 $HEAP >&2; exit 1", {}, "a.toy")),
            "uncaught exception -Xmx128m 128");
  EXPECT_EQ(submit_to_sum("echo Exception in main toy.OutOfMemory: heap >&2; exit 1", {}, "a.toy")["verdict"],
            "MLE");
  EXPECT_THAT(judge({"doctor"}).out, HasSubstr("Toy 1.0"));
}

TEST_F(Languages, ARowMayAllowMoreSystemCalls) {
  write("home/languages.yaml",
        R"(events: {extensions: [py], run: [python3, "{main}"], system_calls: [eventfd2]})");
  EXPECT_EQ(submit_python("import os; os.eventfd(0)")["verdict"], "RE");
  EXPECT_EQ(submit_python("import os; os.eventfd(0)", {"--language", "events"})["verdict"], "AC");
}

TEST_F(Languages, AnotherRowForAnExtensionIsTheSameLanguage) {
  write("home/languages.yaml", R"(other: {extensions: [py], run: [python3, "{main}"]})");
  write("sum/problem.yaml", read_file(path("sum/problem.yaml")) + "languages: [python3]\n");
  EXPECT_EQ(submit_python("raise MemoryError", {"--language", "other"})["verdict"], "MLE");
  EXPECT_THAT(message_of(submit_python("[][1]", {"--language", "other"})), HasSubstr("IndexError"));
  EXPECT_THAT(judge({"explain", "2"}).out, HasSubstr("[][1]"));
}

TEST_F(Languages, ABadFieldIsNamed) {
  for (const std::string field : {"time_factor: fast", "time_factor: 0", "explain: magic", "version: 1"}) {
    write("home/languages.yaml", fmt::format("toy: {{extensions: [toy], run: [sh], {}}}", field));
    EXPECT_THAT(judge({"submit", "./sum", write("a.toy", "true")}).err,
                HasSubstr("languages.yaml: toy." + field.substr(0, field.find(':'))));
  }
}

TEST_F(Languages, EveryLanguageRunsWithNothingRefused) {
  const std::string c =
      "#include <math.h>\n#include <stdio.h>\nint main() { long long a, new; scanf(\"%lld %lld\", &a, &new); "
      "printf(\"%.0f\\n\", floor(a + new + sin(a) * 0 + 0.5)); }";
  const std::string python =
      "# coding: cp1251\n# \xCF\xF0\xE8\nimport hashlib, sys, random, math, heapq, decimal, threading, "
      "collections, "
      "datetime\nsys.setrecursionlimit(10**6)\n"
      "threading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(sum(map(int, "
      "open(0).read().split())))).start()";
  for (const Json& result :
       {submit_to_sum(c, {}, "A.C"), submit_to_sum(python, {}, "random.py"),
        submit_to_sum(sum_solution("static_assert(__cplusplus == 201703);"), {"--language", "cpp17"}),
        submit_to_sum(sum_solution("static_assert(__cplusplus > 202002);"), {"--language", "cpp23"})}) {
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_EQ(message_of(result), "");
  }
}

TEST_F(Languages, AUserCanAddALanguage) {
  write("home/languages.yaml", "shell:\n  extensions: [sh]\n  run: [sh, \"{main}\"]\n");
  EXPECT_EQ(submit_to_sum("read a b; echo $((a + b))", {}, "a.sh")["verdict"], "AC");
  write("home/languages.yaml", "shell:\n  extension: [sh]\n");
  EXPECT_THAT(judge({"submit", "./sum", "a.sh"}).err,
              HasSubstr("languages.yaml: shell.extension: unknown key"));
}

}  // namespace
}  // namespace judge::test
