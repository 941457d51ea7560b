#include "checkers/protocol.hpp"

#include "checkers/protocols/reports.hpp"
#include "judge/model/verdict_rules.hpp"

namespace judge {
namespace {

constexpr size_t longest_message = 2000;

const Convention& convention_of(const BuiltProgram& built) {
  static const std::map<Protocol, const Convention*> conventions{
      {Protocol::icpc, &icpc_convention},   {Protocol::testlib, &testlib_convention},
      {Protocol::cms, &cms_convention},     {Protocol::uoj, &uoj_convention},
      {Protocol::dmoj, &dmoj_convention},   {Protocol::exit_status, &exit_status_convention},
      {Protocol::lemon, &lemon_convention}, {Protocol::syzoj, &syzoj_convention}};
  return *conventions.at(built.protocol);
}

const fs::path& report_folder(const TestCase& test, const Box& box) {
  return test.feedback.empty() ? box.report_folder() : test.feedback;
}

// Makes the box ready. An interactor has no output yet.
RunSpec call(const BuiltProgram& built, Strings arguments, const TestCase& test, std::optional<int> output,
             const SharedFiles& submitted, Box& box) {
  const Convention& convention = convention_of(built);
  box.fresh_folder(convention.sees_solution ? submitted : built.program.working_files);
  box.fresh_report_folder();
  const fs::path& folder = report_folder(test, box);
  if (output && !convention.pipes_output) write_file(folder / testlib_output_name, *output);
  const auto filled = [&](std::string word) {
    if (word == "{source}")
      write_file(folder / "source", submitted && !submitted->empty() ? submitted->front().bytes : "");
    const std::pair<std::string_view, std::string> places[] = {
        {"{input}", test.input},   {"{output}", folder / testlib_output_name},
        {"{answer}", test.answer}, {"{source}", folder / "source"},
        {"{folder}", folder},      {"{points}", format_score(points_to_tell(test))}};
    for (const auto& [name, value] : places) {
      if (word.contains(name)) return replace_all(word, name, value);
    }
    return word;
  };
  for (const auto& [name, file] : convention.working_files) {
    box.mark_used();
    write_file(box.folder() / name, open_for_reading(filled(file)).get());
  }
  if (!built.arguments.empty()) arguments = built.arguments;
  std::ranges::transform(arguments, arguments.begin(), filled);
  if (built.protocol != Protocol::testlib) arguments.append_range(test.checker_args);
  if (output) arguments.append_range(test.testlib_args);
  RunSpec spec = built.program.spec(arguments, built.limits);
  spec.readable.insert(spec.readable.end(), {test.input, test.answer});
  spec.writable.push_back(folder);
  return spec;
}

std::string start_of(int printed) { return printed < 0 ? "" : read_range(printed, 0, longest_message); }

// How a jury's program failed to reach an exit status of its own choosing, if it did.
std::optional<std::string> abnormal_end(const RunOutcome& run, const RunLimits& limits) {
  if (run.exited()) return std::nullopt;
  const std::string remarks = remarks_on(run, true);
  return failure_of(run, limits)->message + (remarks.empty() ? "" : "; " + remarks);
}

Check read_report(std::string_view role, const Report& report) {
  const auto& [built, test, run, folder, printed, check_jury] = report;
  Check check;
  if (const auto cause = abnormal_end(run, built.limits)) {
    check = {Verdict::JE, "failed: " + *cause};
  } else {
    check = convention_of(built).read(report);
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
  check.message = said.empty() || !check.message.contains(said)
                      ? shorten(check.message, longest_message)
                      : replace_all(check.message, said, check.judge_message);
  if (built.shows_judge_message) check.judge_message.clear();
  return check;
}

}  // namespace

Check run_checker(const BuiltProgram& checker, const TestCase& test, int output, const SharedFiles& submitted,
                  Slot& slot, int printed) {
  Box& box = slot.problem_box();
  const Convention& convention = convention_of(checker);
  const Descriptor own_printed = printed < 0 && !convention.pipes_output ? memory_file() : Descriptor();
  if (own_printed) printed = own_printed.get();
  const auto run_on = [&](int file, int prints_to) {
    RunSpec spec = call(checker, convention.checker_arguments, test, file, submitted, box);
    const Descriptor reopened = convention.pipes_output ? open_for_reading(path_of(file)) : Descriptor();
    spec.input = reopened.get();
    spec.output = prints_to;
    return box.run(std::move(spec), slot.stop());
  };
  const auto check_jury = [&] {
    const RunOutcome run = run_on(open_for_reading(test.answer).get(), -1);
    return read_testlib_report(run, report_folder(test, box));
  };
  const RunOutcome run = run_on(output, printed);
  return read_report("checker",
                     {checker, test, run, report_folder(test, box), start_of(printed), check_jury});
}

RunSpec interactor_spec(const BuiltProgram& interactor, const TestCase& test, const SharedFiles& submitted,
                        Box& box) {
  return call(interactor, convention_of(interactor).interactor_arguments, test, std::nullopt, submitted, box);
}

Check read_interactor_report(const BuiltProgram& interactor, const TestCase& test, const RunOutcome& run,
                             const Box& box, int printed) {
  const auto jury_report = [&] {
    return test.jury_points ? testlib::report_of(*test.jury_points) : testlib::Report{};
  };
  return read_report(printed < 0 ? "interactor" : "manager",
                     {interactor, test, run, report_folder(test, box), start_of(printed), jury_report});
}

std::optional<std::string> run_validator(const BuiltProgram& validator, const fs::path& input,
                                         const Validation& validation, Slot& slot) {
  Strings arguments = validation.arguments;
  std::ranges::replace(arguments, "{input}", input.native());
  const Descriptor file = open_for_reading(input);
  const Descriptor output = memory_file();
  RunSpec spec = validator.program.spec(arguments, validator.limits);
  spec.readable.push_back(input);
  spec.environment.append_range(validation.environment);
  spec.input = file.get();
  spec.output = output.get();
  const RunOutcome run = slot.problem_box().run(std::move(spec), slot.stop());
  // Many validators reject by a failed assertion, but none by running out of time.
  if (run.stop != Stop::none)
    throw JudgeError("the input validator failed: {}", *abnormal_end(run, validator.limits));
  // One that uses testlib may still end as the ICPC format asks.
  if (run.exited() &&
      (run.exit_status == 42 || (run.exit_status == 0 && validator.protocol != Protocol::icpc)))
    return std::nullopt;
  const std::string message(trim(run.errors + read_range(output.get(), 0, longest_message)));
  if (!message.empty()) return shorten(message, longest_message);
  return abnormal_end(run, validator.limits)
      .value_or(fmt::format("the validator exited with status {}", run.exit_status));
}

}  // namespace judge
