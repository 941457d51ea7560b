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
  bool whole_points = false;
  Strings arguments = {};  // in place of its protocol's
};

// A checker that crashes, hangs or breaks its protocol gives JE, with the cause. What it prints goes to the
// file `printed`, if there is one.
Check run_checker(const BuiltProgram& checker, const TestCase& test, int output, const SharedFiles& submitted,
                  Slot& slot, int printed = -1);

// An interactor is started by its caller, with pipes for its streams. This makes its box ready.
RunSpec interactor_spec(const BuiltProgram& interactor, const TestCase& test, const SharedFiles& submitted,
                        Box& box);
// A manager's report is also in what it has `printed`.
Check read_interactor_report(const BuiltProgram& interactor, const TestCase& test, const RunOutcome& run,
                             const Box& box, int printed = -1);

// Where a testlib interactor leaves what its checker is to read.
constexpr std::string_view testlib_output_name = "output";

// Why the input is not valid, or nothing if it is. It runs in the jury's box as the caller left it.
std::optional<std::string> run_validator(const BuiltProgram& validator, const fs::path& input,
                                         const Validation& validation, Slot& slot);

}  // namespace judge
