#pragma once

#include "judge/model/problem.hpp"

namespace judge {

// Writes the checker, interactor and validators into an ICPC package. Those that speak the testlib
// protocol go unchanged, behind an adapter that translates arguments and exit statuses.
void write_validators(const Problem& problem, const fs::path& package);

// The output validator's arguments for a test.
Strings adapter_arguments(const Problem& problem, const TestCase& test);

}  // namespace judge
