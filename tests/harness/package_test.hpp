#pragma once

#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {

// Writes the package ./p, in which the answer is twice the input. Programs are in Python where the
// language does not matter, since that needs no compiler.
class PackageTest : public JudgeTest {
 protected:
  void put(const std::string& relative, std::string_view bytes) const { write("p/" + relative, bytes); }

  void put_metadata(const std::string& more = "") const {
    put("problem.yaml", "problem_format_version: 2025-09\nname: Twice\nlimits: {time_limit: 1}\n" + more);
  }

  void put_test(const std::string& name, int input) const {
    put("data/" + name + ".in", fmt::format("{}\n", input));
    put("data/" + name + ".ans", fmt::format("{}\n", 2 * input));
  }

  // A solution that is wrong exactly when the condition on `n` holds.
  static std::string wrong_if(const std::string& condition) {
    return "n = int(input())\nprint(-1 if " + condition + " else 2 * n)\n";
  }
  static std::string right() { return wrong_if("False"); }

  Json submit(const std::string& python, const std::string& problem = "./p", Strings options = {}) const {
    options.insert(options.begin(), {"submit", problem, write("solution.py", python)});
    return judge_json(std::move(options));
  }

  // "PA 30/100"
  static std::string grade_of(const Json& record) {
    return fmt::format("{} {}/{}", record["verdict"].get<std::string>(), record["score"].dump(),
                       record["max_score"].dump());
  }

  std::string grade(const std::string& python, const std::string& problem = "./p") const {
    return grade_of(submit(python, problem));
  }

  std::string grade_cpp(const std::string& source, const std::string& problem = "./p") const {
    return grade_of(judge_json({"submit", problem, write("solution.cpp", source)}));
  }

  Json faults(const std::string& problem = "./p") const { return judge_json({"verify", problem})["faults"]; }

  Strings test_names(const std::string& problem = "./p") const {
    Strings names;
    for (const Json& test : judge_json({"tests", problem})) names.push_back(test["name"]);
    return names;
  }

  // Packs ./p, with its hidden files, and gives the archive's name.
  std::string zipped() const {
    EXPECT_EQ(run({"python3", "-m", "zipfile", "-c", "p.zip", "p"}).status, 0);
    return "p.zip";
  }

  void succeed(const Strings& arguments) const {
    const Outcome outcome = judge(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome;
  }

  // The message with which the command refuses its input.
  std::string refusal(const Strings& arguments = {"tests", "./p"}) const {
    const Outcome outcome = judge(arguments);
    EXPECT_EQ(outcome.status, 2) << outcome;
    return outcome.err;
  }
};

}  // namespace judge::test
