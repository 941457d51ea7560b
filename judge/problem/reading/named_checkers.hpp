#pragma once

#include "judge/model/package.hpp"

namespace judge {

// Runs a comparer of checkers/python, or a DMOJ checker that is among its files. Each test's `checker_args`
// name which.
PackageProgram python_checker();

// Takes one of testlib's standard checkers, such as "ncmp", and gives each test's `checker_args`. `place` is
// where it was named.
Strings use_testlib_checker(const std::string& name, const std::string& place, Package& package);

}  // namespace judge
