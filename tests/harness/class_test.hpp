#pragma once

#include "judge/os/archive.hpp"
#include "tests/harness/judge_test.hpp"

namespace judge::test {

// Imports `sum` and `product`, each of two numbers, with one sample and one secret test.
class ClassTest : public JudgeTest {
 protected:
  ClassTest() {
    write_sum_problem(ample_time);
    write("product/problem.yaml", "limits: {time_limit: 60}\n");
    write("product/data/sample/1.in", "2 3\n");
    write("product/data/sample/1.ans", "6\n");
    write("product/data/secret/1.in", "777777 888888\n");
    write("product/data/secret/1.ans", "691356641976\n");
    for (const char* problem : {"./sum", "./product"}) EXPECT_EQ(judge({"import", problem}).status, 0);
  }

  // Replaces the folder with a zip of what it holds.
  void pack(const std::string& folder) const {
    zip_folder(path(folder), path(folder + ".zip"));
    fs::remove_all(path(folder));
  }

  // "NAME: sum AC, product WA"
  static Strings results_in(const Json& book) {
    Strings lines;
    for (const Json& person : book.at("people")) {
      Strings results;
      for (const auto& [problem, record] : person["results"].items())
        results.push_back(problem + " " + record["verdict"].get<std::string>());
      lines.push_back(person["name"].get<std::string>() + ": " + join(results, ", "));
    }
    return lines;
  }

  static constexpr const char* adds = "a, b = map(int, input().split())\nprint(a + b)\n";
  static constexpr const char* multiplies = "a, b = map(int, input().split())\nprint(a * b)\n";
};

}  // namespace judge::test
