#include "checkers/protocol.hpp"

#include "checkers/reports.hpp"
#include "judge/model/verdict_rules.hpp"

namespace judge {
namespace {

constexpr size_t longest_message = 2000;

RunSpec call(const BuiltProgram& built, const TestCase& test, const fs::path& folder) {
  Strings arguments;
  if (built.protocol == Protocol::icpc) {
    arguments = {test.input, test.answer, folder / ""};
    arguments.insert(arguments.end(), test.checker_args.begin(), test.checker_args.end());
  } else {
    arguments = {test.input, folder / testlib_output_name, test.answer, folder / testlib_report_name,
                 "-appes"};
  }
  RunSpec spec = built.program.spec(arguments, built.limits);
  spec.readable.insert(spec.readable.end(), {test.input, test.answer});
  spec.writable.push_back(folder);
  return spec;
}

// How a jury's program failed to reach an exit status of its own choosing, if it did.
std::optional<std::string> abnormal_end(const RunOutcome& run, const RunLimits& limits) {
  if (run.exited()) return std::nullopt;
  const std::string remarks = remarks_on(run, true);
  return failure_of(run, limits)->message + (remarks.empty() ? "" : "; " + remarks);
}

Check read_report(std::string_view role, const BuiltProgram& built, const TestCase& test,
                  const RunOutcome& run, const fs::path& folder,
                  const std::function<testlib::Report()>& check_jury = {}) {
  Check check;
  if (const auto cause = abnormal_end(run, built.limits)) {
    check = {Verdict::JE, "failed: " + *cause};
  } else {
    const testlib::Worth worth{test.max_score, built.percent_points, built.pass_fail};
    check = built.protocol == Protocol::icpc
                ? read_icpc_report(run, folder, test)
                : check_of(testlib::rule(read_testlib_report(run, folder), worth, check_jury));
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
  // Cut alike, so that the one can still be found in the other.
  const std::string said = std::exchange(check.judge_message, shorten(check.judge_message, longest_message));
  check.message = said.empty() || check.message.find(said) == std::string::npos
                      ? shorten(check.message, longest_message)
                      : replace_all(check.message, said, check.judge_message);
  if (built.shows_judge_message) check.judge_message.clear();
  return check;
}

}  // namespace

Check run_checker(const BuiltProgram& checker, const TestCase& test, int output, const SharedFiles& submitted,
                  Slot& slot) {
  Box& box = slot.problem_box();
  const auto run_on = [&](int file) {
    box.fresh_folder(checker.protocol == Protocol::icpc ? submitted : nullptr);
    const fs::path& folder = box.fresh_report_folder();
    RunSpec spec = call(checker, test, folder);
    Descriptor reopened;
    if (checker.protocol == Protocol::icpc) {
      reopened = open_for_reading(path_of(file));
      spec.input = reopened.get();
    } else {
      write_file(folder / testlib_output_name, file);
      spec.command.insert(spec.command.end(), test.testlib_args.begin(), test.testlib_args.end());
    }
    return box.run(std::move(spec), slot.stop());
  };
  const auto check_jury = [&] {
    const RunOutcome run = run_on(open_for_reading(test.answer).get());
    return read_testlib_report(run, box.report_folder());
  };
  const RunOutcome run = run_on(output);
  return read_report("checker", checker, test, run, box.report_folder(), check_jury);
}

RunSpec interactor_spec(const BuiltProgram& interactor, const TestCase& test, const fs::path& folder) {
  return call(interactor, test, folder);
}

Check read_interactor_report(const BuiltProgram& interactor, const TestCase& test, const RunOutcome& run,
                             const fs::path& folder) {
  const auto jury_report = [&] {
    return test.jury_points ? testlib::report_of(*test.jury_points) : testlib::Report{};
  };
  return read_report("interactor", interactor, test, run, folder, jury_report);
}

std::optional<std::string> run_validator(const BuiltProgram& validator, const fs::path& input,
                                         const Strings& arguments, Slot& slot) {
  const Descriptor file = open_for_reading(input);
  const Descriptor output = memory_file();
  RunSpec spec = validator.program.spec(arguments, validator.limits);
  spec.input = file.get();
  spec.output = output.get();
  const RunOutcome run = slot.problem_box().run(std::move(spec), slot.stop());
  // Many validators reject by a failed assertion, but none by running out of time.
  if (run.stop != Stop::none)
    throw JudgeError("the input validator failed: {}", *abnormal_end(run, validator.limits));
  if (run.exited() && run.exit_status == (validator.protocol == Protocol::icpc ? 42 : 0)) return std::nullopt;
  const std::string message(trim(run.errors + read_range(output.get(), 0, longest_message)));
  if (!message.empty()) return shorten(message, longest_message);
  return abnormal_end(run, validator.limits)
      .value_or(fmt::format("the validator exited with status {}", run.exit_status));
}

}  // namespace judge
