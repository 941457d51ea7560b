#pragma once

#include <string>
#include <vector>

#include "judge/model/problem.hpp"
#include "judge/os/files.hpp"

namespace judge {

struct NewTest {
  std::string name;  // without the "added/" that it is listed under
  fs::path input;
  fs::path answer;
};

// The test that this would be once added: with the checker's arguments and the worth of a secret test.
TestCase as_added_test(const ProblemSpec& problem, const NewTest& test);

// Appends the stored tests to a problem that has only its own so far.
void load_added_tests(ProblemSpec& problem);

// Keeps other processes from adding or removing this problem's tests.
FileLock lock_added_tests(const ProblemRef& ref);

// Copies the files into JUDGE_HOME. A crash at any moment leaves all of the batch or none.
void store_added_tests(const ProblemRef& ref, const std::vector<NewTest>& batch);

// The name may leave out "added/". Returns the test's full name.
std::string remove_added_test(const ProblemSpec& problem, const std::string& name);

}  // namespace judge
