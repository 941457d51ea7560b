#pragma once

#include <gmock/gmock.h>

#include "judge/os/temporary.hpp"
#include "tests/harness/child.hpp"

namespace judge::test {

using testing::HasSubstr;
using testing::Not;

fs::path source_folder();
fs::path build_folder();
fs::path judge_binary();

// Runs the real binary in a folder of its own, with an empty JUDGE_HOME. Under ctest the cache is shared
// with the other tests of that run, unless `use_own_cache` is called.
class JudgeTest : public testing::Test {
 protected:
  JudgeTest();

  fs::path path(const fs::path& relative) const { return folder_ / relative; }
  fs::path write(const fs::path& relative, std::string_view bytes) const;  // makes the folders too
  void use_own_cache() { environment["JUDGE_CACHE"] = path("cache"); }
  std::vector<fs::path> cached(const std::string& name) const;  // the files of that name in its own cache

  Outcome run(const Strings& command, const std::string& input = "") const;
  Outcome judge(Strings arguments, const std::string& input = "") const;
  Json judge_json(Strings arguments) const;  // adds --json
  std::unique_ptr<Child> start_judge(Strings arguments) const;

  // The package ./sum: add two numbers, in 1 s and 128 MiB, with sample/1 and secret/1. `limits` replaces
  // those.
  void write_sum_problem(const std::string& limits = "{time_limit: 1, memory: 128, output: 8}") const;
  // For solutions that do real work, such as filling memory, which takes longer on a busy machine.
  static constexpr const char* ample_time = "{time_limit: 60, memory: 128, output: 8}";

  // Writes the source to a file, and submits it to ./sum.
  Json submit_to_sum(std::string_view source, Strings options = {},
                     const std::string& name = "solution.cpp") const;

  // The first column of the first row, from the database in JUDGE_HOME.
  std::string sql(const std::string& statement) const;

  Environment environment;

 private:
  TemporaryFolder folder_;
};

// A right solution to ./sum that first runs `statements`. It compiles quickly.
std::string sum_solution(std::string_view statements = "", std::string_view declarations = "");

// A program whose `main` has this body, and may use `argv`.
std::string cpp_program(std::string_view body);

// The jury's output for a test of the bundled problem `sports`.
std::string sports_answer(int test);

}  // namespace judge::test
