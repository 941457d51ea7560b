#include "checkers/protocol.hpp"

#include "checkers/reports.hpp"
#include "judge/model/verdict_rules.hpp"

namespace judge {
namespace {

constexpr size_t longest_message = 2000;

RunSpec call(const JuryProgram& jury, const TestCase& test, const fs::path& folder) {
  Strings arguments;
  if (jury.protocol == Protocol::icpc) {
    arguments = {test.input, test.answer, folder / ""};
    arguments.insert(arguments.end(), test.checker_args.begin(), test.checker_args.end());
  } else {
    arguments = {test.input, folder / transcript_name, test.answer, folder / testlib_report_name, "-appes"};
  }
  RunSpec spec = jury.program.spec(arguments, jury.limits);
  spec.readable.insert(spec.readable.end(), {test.input, test.answer});
  return spec;
}

// How a jury's program failed to reach an exit status of its own choosing, if it did.
std::optional<std::string> mishap(const RunOutcome& run, const RunLimits& limits) {
  if (run.exited()) return std::nullopt;
  const std::string remarks = remarks_on(run, true);
  return failure_of(run, limits)->message + (remarks.empty() ? "" : "; " + remarks);
}

Check read_report(std::string_view role, const JuryProgram& jury, const TestCase& test, const RunOutcome& run,
                  const fs::path& folder) {
  Check check;
  if (const auto cause = mishap(run, jury.limits)) {
    check = {Verdict::JE, "failed: " + *cause};
  } else {
    check = jury.protocol == Protocol::icpc ? read_icpc_report(run, folder, test)
                                            : read_testlib_report(run, folder, test, jury.percent_points);
    if (check.verdict == Verdict::JE && !run.refused.empty()) check.message += "; " + remarks_on(run, true);
  }
  if (test.max_score == 0) check.score.reset();
  if (check.score && test.max_score && (*check.score < 0 || *check.score > *test.max_score * (1 + 1e-9))) {
    check = {Verdict::JE,
             fmt::format("gave {} points on a test that is worth {}", *check.score, *test.max_score)};
  }
  if (check.verdict == Verdict::JE) check.message = fmt::format("the {} {}", role, check.message);
  if (check.verdict == Verdict::WA && check.message.empty())
    check.message = fmt::format("the {} rejected the output", role);
  check.message = shorten(check.message, longest_message);
  return check;
}

}  // namespace

Check run_checker(const JuryProgram& checker, const TestCase& test, int output, Slot& slot) {
  Cell& cell = slot.jury();
  const fs::path& folder = cell.fresh_folder();
  RunSpec spec = call(checker, test, folder);
  Descriptor reopened;
  if (checker.protocol == Protocol::icpc) {
    reopened = open_for_reading(path_of(output));
    spec.input = reopened.get();
  } else {
    cell.mark_used();
    write_file(folder / transcript_name, output);
  }
  return read_report("checker", checker, test, cell.run(std::move(spec), slot.stop()), folder);
}

RunSpec interactor_spec(const JuryProgram& interactor, const TestCase& test, const fs::path& folder) {
  return call(interactor, test, folder);
}

Check read_interactor_report(const JuryProgram& interactor, const TestCase& test, const RunOutcome& run,
                             const fs::path& folder) {
  return read_report("interactor", interactor, test, run, folder);
}

std::optional<std::string> run_validator(const JuryProgram& validator, const fs::path& input,
                                         const Strings& arguments, Slot& slot) {
  const Descriptor file = open_for_reading(input);
  const Descriptor output = memory_file();
  RunSpec spec = validator.program.spec(arguments, validator.limits);
  spec.input = file.get();
  spec.output = output.get();
  const RunOutcome run = slot.jury().run(std::move(spec), slot.stop());
  // Many validators reject by a failed assertion, but none by running out of time.
  if (run.stop != Stop::none)
    throw JudgeError("the input validator failed: {}", *mishap(run, validator.limits));
  if (run.exited() && run.exit_status == (validator.protocol == Protocol::icpc ? 42 : 0)) return std::nullopt;
  const std::string message(trim(run.errors + read_range(output.get(), 0, longest_message)));
  if (!message.empty()) return shorten(message, longest_message);
  return mishap(run, validator.limits)
      .value_or(fmt::format("the validator exited with status {}", run.exit_status));
}

}  // namespace judge
