#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class TpsPackage : public PackageTest {
 protected:
  TpsPackage() {
    put_problem("Batch");
    put("subtasks.json", R"({"global_validators": ["validator.py 100"], "subtasks": {
	"full": {"index": 2, "score": 60}, "samples": {"index": 0, "score": 0},
	"small": {"index": 1, "score": 40, "validators": ["validator.py 5"]}}})");
    put("solutions.json", R"({"main.py": {"verdict": "model_solution"},
      "small.py": {"verdict": "incorrect", "except": {"small": "correct"}}})");
    put("gen/data",
        "@subtask samples\nmanual 1.in\n@testset odd\ngen 3\n@subtask small\n@include odd\ngen 2\n"
        "# the rest\n@subtask full\n@include small\ngen 50\n");
    put("gen/manual/1.in", "1\n");
    put("gen/gen.py", "import sys\nprint(sys.argv[1])\n");
    put("validator/validator.py", "import sys\nassert int(input()) <= int(sys.argv[1])\n");
    put("solution/main.py", right());
    put("solution/small.py", wrong_if("n > 9"));
  }

  void put_problem(const std::string& type) const {
    put("problem.json",
        fmt::format(R"({{"name": "twice", "type": "{}", "time_limit": 2, "memory_limit": 256}})", type));
  }
};

TEST_F(TpsPackage, ScoresSubtasksThatIncludeOthers) {
  EXPECT_THAT(test_names(), ElementsAre("samples/0-01", "small/odd-01", "small/1-01", "full/odd-01",
                                        "full/1-01", "full/2-01"));
  EXPECT_EQ(grade(wrong_if("n == 50")), "PA 40/100");
  EXPECT_EQ(grade(wrong_if("n == 3")), "WA 0/100");
}

TEST_F(TpsPackage, HoldsInputsAndSolutionsToEachSubtask) {
  EXPECT_EQ(faults(), Json::array());
  put("gen/gen.py", "import sys\nprint(sys.argv[1].replace('2', '12'))\n");
  const Json found = faults();
  ASSERT_EQ(found.size(), 2U) << found;
  EXPECT_THAT(found[0].dump(), HasSubstr("small/1-01: the input is not valid"));
  EXPECT_THAT(found[1].dump(), HasSubstr("solution/small.py: WA on small/1-01"));
}

TEST_F(TpsPackage, KeepsEachSubtasksValidatorsInAnExport) {
  succeed({"export", "./p", "out"});
  EXPECT_EQ(faults("./out"), Json::array());
  put("gen/gen.py", "print(7)\n");
  succeed({"export", "./p", "invalid"});
  EXPECT_EQ(faults("./invalid").size(), 3U);  // two inputs, and a wrong solution that now passes
}

TEST_F(TpsPackage, PutsItsHeaderBeforeEachInput) {
  put("gen/input.header", "1");
  put("validator/validator.py", "pass");
  succeed({"generate", "./p"});
  EXPECT_EQ(read_file(path("p/tests/0-01.in")), "11\n");
  EXPECT_EQ(read_file(path("p/tests/2-01.out")), "300\n");
}

TEST_F(TpsPackage, PassesOnlyTheMessageFromOneStepToTheOther) {
  put_problem("TwoSteps");
  put("grader/py/grader.py",
      "import sys, twice\nif sys.argv[1] == '0':\n    with open(sys.argv[2], 'w') as message:\n"
      "        message.write(twice.encode(int(input())))\nelse:\n    "
      "print(twice.decode(open(sys.argv[2]).read()))\n");
  const std::string honest =
      "def encode(n):\n    return str(n)\ndef decode(text):\n    return 2 * int(text)\n";
  put("solution/main.py", honest);
  EXPECT_EQ(grade(honest), "AC 100/100");
  const Json record = submit(
      "def encode(n):\n    open('note', 'w').write(str(n))\n    return ''\ndef decode(text):\n    return 2 * "
      "int(open('note').read())\n");
  EXPECT_EQ(record["verdict"], "RE");
  EXPECT_THAT(record["tests"][0]["message"].dump(), HasSubstr("pass 2"));
}

TEST_F(TpsPackage, NamesTheFileAndLineOfAFault) {
  put("gen/data", "@subtask samples\n@include nothing\n");
  EXPECT_THAT(refusal(), HasSubstr("gen/data: line 2: there is no subtask or testset nothing"));
  put_problem("BatchAndOutput");
  EXPECT_THAT(refusal(), HasSubstr("problem.json: type: the task type BatchAndOutput is not supported"));
  put("problem.json", "{\"time_limit\": 1,\n}");
  EXPECT_THAT(refusal(), HasSubstr("problem.json: parse error at line 2"));
}

}  // namespace
}  // namespace judge::test
