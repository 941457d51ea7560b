#pragma once

#include "judge/task/task.hpp"

// Runs the programs that make a test's files.
namespace judge {

struct MadeFile {
  Descriptor file;
  std::optional<std::string> fault;  // with the start of its standard error
};

// What it prints. The files that it writes stay in the slot's problem box.
MadeFile run_generator(const Program& generator, const Strings& arguments, const RunLimits& limits,
                       Slot& slot, const LiveStreams& streams = {});

// A reference solution gets ten times the time limit, since it may be a brute force, or the machine slow.
Limits reference_limits(const ProblemSpec& problem);
MadeFile compute_answer(const ProblemSpec& problem, const Task& task, const Program& reference,
                        const TestCase& test, Slot& slot);

}  // namespace judge
