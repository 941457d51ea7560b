#pragma once

#include "checkers/protocol.hpp"
#include "judge/task/execution.hpp"

namespace judge {

struct Interaction {
  Execution execution;         // its output is what the interactor left for a checker, if anything
  std::optional<Check> check;  // absent if the solution's own failure is the verdict
};

// Runs a solution against the interactor. The result does not depend on which of them exits first.
Interaction interact(const Problem& problem, const JuryProgram& interactor, const Program& solution,
                     const TestCase& test, Slot& slot);

}  // namespace judge
