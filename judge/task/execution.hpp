#pragma once

#include "judge/compile/program.hpp"
#include "judge/model/problem.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// One run of a solution on one input, not yet checked.
struct Execution {
  RunOutcome run;
  RunLimits limits;
  Descriptor output;
};

// The limits of one test. The output limit is never below what the right answer needs.
RunLimits limits_for(const Problem& problem, const TestCase& test);

// Leaves the program's files and the test's in the box's folder, and nothing else.
void place_files(Box& box, const Program& program, const TestCase& test);

// Furnishes the contestant's box, and describes the run.
RunSpec stage(const Problem& problem, const Program& solution, const TestCase& test, Box& box);

Execution execute(const Problem& problem, const Program& solution, const TestCase& test, Slot& slot);

}  // namespace judge
