#pragma once

#include <functional>

#include "judge/model/package.hpp"
#include "judge/model/source.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Builds the source for gdb, calls `ready`, and turns this process into gdb, with the test's input
// redirected. The program then runs unconfined.
[[noreturn]] void debug(const Package& package, const TestCase& test, const Source& source, Sandbox& sandbox,
                        const std::function<void()>& ready);

}  // namespace judge
