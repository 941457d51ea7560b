#pragma once

#include "judge/compile/program.hpp"
#include "judge/model/judging.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// One run of a solution on one input, not yet checked.
struct Execution {
  RunOutcome run;
  RunLimits limits;
  Descriptor output;
  std::optional<Check> ruling = {};   // if the task type has decided, as an interactor may
  std::optional<Check> at_best = {};  // one that the checker may still lower
  std::string hint = {};              // to add if the output is wrong
  Transcript transcript = {};
  fs::path checked_input = {};  // what the checker gets, if not the test's input

  // That ruling, or else the run's own failure. Nothing means that the checker decides.
  std::optional<Check> settled() const;
};

// Leaves the program's files and the test's in the box's folder, and nothing else.
void place_files(Box& box, const Program& program, const TestCase& test);

// Makes the later run of a solution on one test stand for both: its time and memory become the larger.
void include_earlier(const RunOutcome& earlier, RunOutcome& later);

// Descriptors that stand in for the test's input and the kept output, or -1.
struct LiveStreams {
  int input = -1;
  int output = -1;
  int errors = -1;
};

// Gives the solution its input and takes its output, by the standard streams or the problem's named files.
Execution execute_alone(const ProblemSpec& problem, const Program& solution, const TestCase& test,
                        const RunLimits& limits, Slot& slot, const LiveStreams& live = {});

}  // namespace judge
