#pragma once

#include "judge/compile/program.hpp"
#include "judge/model/judging.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// A problem's own checker, interactor or validator, built.
struct BuiltProgram {
  Program program;
  Protocol protocol = Protocol::icpc;
  RunLimits limits;
  bool percent_points = false;  // its points are a percentage of the test's worth
  bool pass_fail = false;       // the problem has no points
  bool shows_judge_message = false;
};

// A checker that crashes, hangs or breaks its protocol gives JE, with the cause. It works in a folder that
// holds the submission's files.
Check run_checker(const BuiltProgram& checker, const TestCase& test, int output, const SharedFiles& submitted,
                  Slot& slot);

// An interactor is started by its caller, in the jury's box, with pipes for its streams. It reports
// in `folder`.
RunSpec interactor_spec(const BuiltProgram& interactor, const TestCase& test, const fs::path& folder);
Check read_interactor_report(const BuiltProgram& interactor, const TestCase& test, const RunOutcome& run,
                             const fs::path& folder);

// Where a testlib interactor leaves what its checker is to read.
constexpr std::string_view testlib_output_name = "output";

// Why the input is not valid, or nothing if it is. It runs in the jury's box as the caller left it.
std::optional<std::string> run_validator(const BuiltProgram& validator, const fs::path& input,
                                         const Strings& arguments, Slot& slot);

}  // namespace judge
