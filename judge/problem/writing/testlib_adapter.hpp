#pragma once

#include "judge/model/package.hpp"

namespace judge {

// Writes the checker, interactor and validators into an ICPC package. Those that speak the testlib
// protocol go unchanged, behind an adapter that translates arguments and exit statuses.
void write_validators(const Package& package, const fs::path& destination);

// The output validator's arguments for a test.
Strings adapter_arguments(const Package& package, const TestCase& test);

}  // namespace judge
