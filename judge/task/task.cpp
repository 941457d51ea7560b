#include "judge/task/task.hpp"

#include "checkers/builtin.hpp"
#include "checkers/testlib_adapter/rules.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/task/interaction.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

constexpr size_t kept_errors = 2000;

std::string ends_of(const std::string& text) {
  if (text.size() <= kept_errors) return text;
  return shorten(text, kept_errors / 2) + "\n…" + text.substr(text.size() - kept_errors / 2);
}

TestResult result_of(const TestCase& test, const Check& check, int output) {
  TestResult result{.name = test.name,
                    .verdict = check.verdict,
                    .max_score = test.max_score,
                    .message = check.message,
                    .judge_message = check.judge_message};
  if (passed(check.verdict)) {
    result.score = check.score.value_or(test.default_score.value_or(test.max_score.value_or(0)));
    if (check.score && test.max_score && result.score < *test.max_score * (1 - 1e-9))
      result.verdict = Verdict::PA;
    return result;
  }
  const Mismatch place = check.mismatch.value_or(Mismatch{});
  result.evidence = {excerpt(open_for_reading(test.input).get()),
                     excerpt(open_for_reading(test.answer).get(), place.answer_offset),
                     excerpt(output, place.output_offset), "", check.mismatch};
  return result;
}

}  // namespace

Task::Task(const Problem& problem, Sandbox& sandbox, const std::stop_token& stop) : problem_(problem) {
  if (problem.checker) checker_ = build_jury_program(problem, *problem.checker, sandbox, stop);
  if (problem.interactor) interactor_ = build_jury_program(problem, *problem.interactor, sandbox, stop);
}

TestRun Task::run_test(const Program& solution, const TestCase& test, Slot& slot) const {
  auto [execution, ruling] = interactor_ ? interact(problem_, *interactor_, solution, test, slot)
                                         : Interaction{execute(problem_, solution, test, slot), {}};
  const RunOutcome& run = execution.run;
  const std::optional<Failure> failure = ruling ? std::nullopt : failure_of(run, execution.limits);
  if (failure) {
    ruling = {failure->verdict, failure->message};
  } else if (!ruling ||
             (ruling->verdict == Verdict::AC && checker_ && interactor_->protocol == Protocol::testlib)) {
    const std::optional<double> interactors_points = ruling ? ruling->score : std::nullopt;
    ruling = check(test, execution.output.get(), solution.working_files, slot);
    ruling->score = testlib::lower_of(interactors_points, ruling->score);
  }
  if (!passed(ruling->verdict) && (!solution.files.is_whole() || !is_whole(test))) throw CacheLost();

  TestResult result = result_of(test, *ruling, execution.output.get());
  result.time = run.cpu_time;
  result.memory = run.memory;
  if (!passed(result.verdict))
    result.evidence.errors = ends_of(replace_all(run.errors, solution.files.folder.native() + "/", ""));
  if (result.verdict == Verdict::WA && run.wrote_files && !interactor_ &&
      size_of(execution.output.get()) == 0) {
    result.message += "; it wrote a file, but the answer belongs " +
                      (problem_.output_file.empty() ? "on standard output" : "in " + problem_.output_file);
  }
  if (const std::string remarks = remarks_on(run, !passed(result.verdict)); !remarks.empty()) {
    result.message += (result.message.empty() ? "" : "; ") + remarks;
  }
  const bool borderline =
      result.verdict == Verdict::TLE && is_borderline(run, execution.limits, slot.shared_time());
  return {std::move(result), std::move(execution), borderline};
}

TestResult Task::check_output(const TestCase& test, int output, Slot& slot) const {
  const Check ruling = check(test, output, nullptr, slot);
  if (!passed(ruling.verdict) && !is_whole(test)) throw CacheLost();
  return result_of(test, ruling, output);
}

Check Task::check(const TestCase& test, int output, const SharedFiles& submitted, Slot& slot) const {
  return checker_ ? run_checker(*checker_, test, output, submitted, slot) : compare_with_answer(test, output);
}

bool Task::is_whole(const TestCase& test) const {
  return (!checker_ || checker_->program.files.is_whole()) &&
         (!interactor_ || interactor_->program.files.is_whole()) &&
         (problem_.holds.empty() || (fs::exists(test.input) && fs::exists(test.answer)));
}

}  // namespace judge
