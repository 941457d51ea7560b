#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class UojPackage : public PackageTest {
 protected:
  UojPackage() {
    for (int number = 1; const char* name : {"t1", "t2", "t3", "ex_t1"}) {
      put(fmt::format("{}.in", name), fmt::format("{}\n", number));
      put(fmt::format("{}.out", name), fmt::format("{}\n", 2 * number++));
    }
  }

  void put_conf(const std::string& more) const {
    put("problem.conf",
        "use_builtin_judger on\r\nn_tests 3\r\ninput_pre t\r\ninput_suf in\r\noutput_pre t\r\noutput_suf "
        "out\r\ntime_limit 2\r\n" +
            more);
  }
};

TEST_F(UojPackage, GivesAHundredForAllTestsAndTakesThreeForAnExtraOne) {
  put_conf("use_builtin_checker ncmp\nn_ex_tests 1\nn_sample_tests 1\n");
  EXPECT_THAT(test_names(), ElementsAre("t1", "t2", "t3", "ex_t1"));
  EXPECT_EQ(grade(right()), "AC 100/100");
  EXPECT_EQ(grade(wrong_if("n == 2")), "PA 66/100");
  EXPECT_EQ(grade(wrong_if("n == 4")), "PA 97/100");
  EXPECT_EQ(grade(wrong_if("n % 2 == 0")), "PA 66/100");
}

TEST_F(UojPackage, ScoresPackedAndMinSubtasks) {
  put("chk.py",
      "import sys\noutput, answer = (int(open(name).read()) for name in sys.argv[2:])\n"
      "print('ok' if output == answer else 'points 0.5', file=sys.stderr)\n");
  put_conf(
      "n_subtasks 3\nsubtask_end_1 1\nsubtask_end_2 2\nsubtask_score_1 20\nsubtask_score_2 "
      "30\nsubtask_score_3 50\n"
      "subtask_type_2 min\nsubtask_dependence_3 many\nsubtask_dependence_3_1 2\n");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 80/100");
  EXPECT_EQ(grade(wrong_if("n == 2")), "PA 35/100");
}

TEST_F(UojPackage, TakesOnlyAnOutputThatStartsWithTheGradersToken) {
  put_conf("use_builtin_checker ncmp\nwith_implementer on\ntoken sesame\n");
  put("require/implementer.cpp",
      "#include <cstdio>\nint twice(int);\nint main() { int n; std::scanf(\"%d\", &n); n = twice(n); "
      "std::printf(\"sesame\\n%d\\n\", n); }");
  EXPECT_EQ(grade_cpp("int twice(int n) { return 2 * n; }"), "AC 100/100");
  EXPECT_EQ(grade_cpp("#include <cstdio>\n#include <cstdlib>\nint twice(int n) { std::printf(\"%d\\n\", 2 * "
                      "n); std::exit(0); }"),
            "WA 0/100");
}

TEST_F(UojPackage, TalksToAnInteractorAndVerifiesItsOwnSolution) {
  put_conf("interaction_mode on\n");
  put("interactor.py",
      "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nprint('ok' if int(input()) == 2 "
      "* n else 'wrong answer', file=sys.stderr)\n");
  put("std.py", right());
  put("val.py", "assert int(input()) < 3\n");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 66/100");
  EXPECT_THAT(faults().dump(),
              testing::AllOf(HasSubstr("t3: the input is not valid"), Not(HasSubstr("std.py"))));
}

TEST_F(UojPackage, RefusesWhatItCannotJudgeByName) {
  put_conf("use_builtin_checker ncmp\nuse_builtin_judger off\n");
  EXPECT_THAT(refusal(), HasSubstr("problem.conf: use_builtin_judger: "));
  put_conf("use_builtin_checker ncmp\nn_tests 4\n");
  EXPECT_THAT(refusal(), HasSubstr("n_tests: the package has no t4.in"));
  put_conf("");
  EXPECT_THAT(refusal(), HasSubstr("the package has no chk.cpp"));
}

TEST_F(UojPackage, RefusesAnUnknownKeyThatMayBearOnAVerdict) {
  for (const std::string key : {"subtask_time_limit_1", "N_subtasks"}) {
    put_conf("use_builtin_checker ncmp\n" + key + " 2\n");
    EXPECT_THAT(refusal(), HasSubstr(key + ": this key is not supported"));
  }
}

}  // namespace
}  // namespace judge::test
