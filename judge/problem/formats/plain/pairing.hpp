#pragma once

#include "judge/problem/reading/folder.hpp"

// Tells, by their names alone, which of a folder's files are inputs and which answer belongs to each.
// docs/packages.md gives the rule.
namespace judge {

struct TestPair {
  std::string name;
  fs::path input;
  fs::path answer;  // empty if there is none
};

// What to make of 1.out beside 1.ans. In a working folder it is the user's own output.
enum class SecondAnswer { ignore, refuse };

// In natural order. Throws InputError, naming the files, where the pairing is ambiguous, and for a file
// that looks like test data but is in no pair.
std::vector<TestPair> pair_tests(const Folder& folder, SecondAnswer second_answer);

// Whether a file of this name can hardly be anything but a test's input or answer.
bool is_named_like_test_data(const std::string& name);

}  // namespace judge
