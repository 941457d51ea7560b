#include "judge/task/task.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "checkers/builtin.hpp"
#include "checkers/testlib_adapter/rules.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/os/folders.hpp"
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
                    .judge_message = check.judge_message,
                    .share = check.share,
                    .sample = test.sample};
  if (passed(check.verdict)) {
    result.score = check.score.value_or(full_score(test));
    if (check.score && test.max_score && result.score < *test.max_score * (1 - 1e-9))
      result.verdict = Verdict::PA;
    return result;
  }
  const Mismatch place = check.mismatch.value_or(Mismatch{});
  const Excerpt answer = excerpt(open_for_reading(test.answer).get(), place.answer_offset);
  const Excerpt printed = excerpt(output, place.output_offset);
  result.evidence = {excerpt(open_for_reading(test.input).get()).text, answer.text, printed.text, "",
                     check.mismatch};
  if (std::optional<Mismatch>& mismatch = result.evidence.mismatch) {
    mismatch->expected_at = answer.tokens_before;
    mismatch->actual_at = printed.tokens_before;
  }
  return result;
}

}  // namespace

Task::Task(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop) : problem_(problem) {
  if (problem.checker) checker_ = build_package_program(problem, *problem.checker, sandbox, stop);
}

RunLimits Task::limits_for(const Program& solution, const TestCase& test, const Limits& limits) const {
  const Duration time = scaled(limits.time, solution.time_factor * test.time_share);
  std::error_code no_answer;
  const std::uintmax_t answer_size = fs::file_size(test.answer, no_answer);
  // Rounded, since a program can read its limit and must not learn the answer's size from it.
  const auto room_for_answer = static_cast<Bytes>(std::bit_ceil(no_answer ? 0 : 2 * answer_size));
  return {time, wall_time_for(time), std::llround(static_cast<double>(limits.memory) * test.memory_share),
          std::max(limits.output, room_for_answer)};
}

TestRun Task::run_test(const Program& solution, const TestCase& test, const RunLimits& limits,
                       Slot& slot) const {
  return rule_on(execute(solution, test, limits, slot), solution, test, slot);
}

TestRun Task::rule_on(Execution execution, const Program& solution, const TestCase& test, Slot& slot) const {
  const RunOutcome& run = execution.run;
  std::optional<Check> ruling = execution.settled();
  if (!ruling) {
    std::optional<TestCase> derived;
    if (!execution.checked_input.empty()) derived.emplace(test).input = execution.checked_input;
    ruling = check(derived ? *derived : test, execution.output.get(), solution.working_files, slot);
    if (const std::optional<Check>& best = execution.at_best; best && passed(ruling->verdict)) {
      const std::optional<double> score = testlib::lower_of(best->score, ruling->score);
      if (best->verdict == Verdict::PA) ruling = best;
      ruling->score = score;
    }
  }
  if (const auto failure = ruling->verdict == Verdict::WA ? failure_in_thread(run) : std::nullopt)
    ruling = Check{failure->verdict, failure->message};
  const bool failed = !passed(ruling->verdict);
  if (failed) require_whole(solution, test);

  TestResult result = result_of(test, *ruling, execution.output.get());
  result.time = run.cpu_time;
  result.memory = run.memory;
  result.evidence.transcript = std::move(execution.transcript);
  if (failed)
    result.evidence.errors = ends_of(replace_all(run.errors, solution.files.folder.native() + "/", ""));
  for (const std::string& remark :
       {result.verdict == Verdict::WA ? execution.hint : "", remarks_on(run, failed)}) {
    if (!remark.empty()) result.message += (result.message.empty() ? "" : "; ") + remark;
  }
  const bool borderline =
      result.verdict == Verdict::TLE && is_borderline(run, execution.limits, slot.shared_time());
  return {std::move(result), std::move(execution), borderline, ruling->score.has_value()};
}

TestRun Task::run_test(const Program& solution, const TestCase& test, Slot& slot) const {
  return run_test(solution, test, limits_for(solution, test, problem_.limits), slot);
}

TestResult Task::check_output(const TestCase& test, int output, Slot& slot) const {
  const Check ruling = check(test, output, nullptr, slot);
  if (!passed(ruling.verdict)) require_whole({}, test);
  return result_of(test, ruling, output);
}

void Task::require_whole(const Program& solution, const TestCase& test) const {
  const auto is_whole = [](const Program* program) { return program->files.is_whole(); };
  if (!is_whole(&solution) || !std::ranges::all_of(programs(), is_whole) || is_lost(test)) throw CacheLost();
}

std::vector<const Program*> Task::programs() const {
  if (!checker_) return {};
  return {&checker_->program};
}

Check Task::check(const TestCase& test, int output, const SharedFiles& submitted, Slot& slot,
                  int printed) const {
  return checker_ ? run_checker(*checker_, test, output, submitted, slot, printed)
                  : compare_with_answer(test, output);
}

bool is_lost(const TestCase& test) {
  const auto is_gone = [](const fs::path& file) {
    return file.native().starts_with(cache_folder().native()) && !fs::exists(file);
  };
  return is_gone(test.input) || is_gone(test.answer);
}

double full_score(const TestCase& test) { return test.default_score.value_or(test.max_score.value_or(0)); }

}  // namespace judge
