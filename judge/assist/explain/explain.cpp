#include "judge/assist/explain/explain.hpp"

#include <algorithm>

#include "judge/assist/explain/blame.hpp"
#include "judge/assist/explain/fault_reports.hpp"
#include "judge/compile/build.hpp"
#include "judge/compile/gcc/checks.hpp"
#include "judge/service/submit.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {
namespace {

constexpr Duration thorough_time = 2s;
constexpr Duration least_patience = 5s;
constexpr Bytes sanitizer_memory = 512 * MiB;

using Explain = Language::Explain;

bool can_explain(const Source& source) {
  const Language* language = language_of(source);
  return language != nullptr && language->explain != Explain::not_at_all;
}

std::string read_log(const fs::path& folder) {
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().native().starts_with(sanitizer_log_name) && entry.is_regular_file())
      return read_range(open_for_reading(entry.path()).get(), 0, 1 * MiB);
  }
  return "";
}

struct Findings {
  std::vector<Fault> faults = {};
  std::string obstacle = {};  // what kept the run from reaching its end
  bool passed = false;
};

// Runs one failed test again.
struct Examiner {
  const Package& package;
  const Source& source;
  const TestCase& test;
  const TestResult& failure;
  Sandbox& sandbox;
  const EventSink& events;
  const std::stop_token& stop;

  Findings examine() const {
    const Language& language = *language_of(source);
    const Duration patience = std::max(least_patience, 3 * package.limits.time);
    if (language.explain == Explain::by_traceback)
      return run(language, failure.verdict == Verdict::TLE ? thorough_time : patience);
    Findings findings = run_sanitized(language, patience);
    if (findings.faults.empty()) findings.faults = read_warnings(compile(with_warnings(language)).log);
    return findings;
  }

 private:
  Findings run_sanitized(const Language& language, Duration patience) const {
    Findings thorough = run(with_sanitizers(language), thorough_time);
    if (thorough.obstacle.empty() || failure.verdict == Verdict::TLE) return thorough;
    Findings light = run(with_light_checks(language), patience);
    return light.faults.empty() && !thorough.faults.empty() ? thorough : light;
  }

  Build compile(const Language& language) const {
    events({"Compiling with checks"});
    const CompileLimits limits{2 * package.other_limits.compile_time,
                               2 * package.other_limits.compile_memory};
    return build_solution(package, source, language, limits, sandbox, stop);
  }

  Findings run(const Language& language, Duration time) const {
    Build built = compile(language);
    if (!built.program) return {.obstacle = "the source does not compile with them"};
    std::ranges::copy(sanitizer_environment(package.limits.memory, failure.verdict == Verdict::WA),
                      std::back_inserter(built.program->environment));

    const std::unique_ptr<Task> task = open_task(package, sandbox, stop);
    const Limits roomy{time, 2 * package.limits.memory + sanitizer_memory, package.limits.output};
    events({"Running " + test.name + " again"});
    return sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
      const TestRun test_run =
          task->run_test(*built.program, test, task->limits_for(*built.program, test, roomy), slot);
      Findings findings = interpret(test_run.execution.run, read_log(slot.solution_box().folder()));
      if (language.explain == Explain::by_traceback) findings.faults = read_traceback(test_run.execution.run);
      findings.passed = test_run.result.verdict == Verdict::AC;
      return findings;
    });
  }

  Findings interpret(const RunOutcome& outcome, const std::string& log) const {
    Findings findings{read_sanitizer_log(log, outcome.errors)};
    const bool overflowed =
        !findings.faults.empty() && findings.faults.back().kind == Fault::Kind::stack_overflow;
    // The checks make frames larger, so sound recursion can overflow the stack here.
    if (overflowed && failure.verdict != Verdict::MLE && failure.verdict != Verdict::TLE) {
      findings.faults.pop_back();
      findings.obstacle = "its recursion is too deep to run with them";
    } else if (outcome.stop == Stop::cpu_time || outcome.stop == Stop::wall_time) {
      findings.obstacle = "it ran out of time";
    } else if (outcome.stop == Stop::memory) {
      findings.obstacle = "it ran out of memory";
    } else if (findings.faults.empty() && log.find("ERROR") != std::string::npos) {
      findings.obstacle = "they failed: " + shorten(trim(log), 200);
    }
    return findings;
  }
};

std::string nothing_found(const Package& package, const TestResult& failure, const Findings& findings) {
  const std::string start = "The run-time checks found nothing on " + failure.name;
  if (!findings.obstacle.empty())
    return fmt::format("{}, but did not reach the end: {}.", start, findings.obstacle);
  if (findings.passed && (failure.verdict == Verdict::WA || failure.verdict == Verdict::RE))
    return start + ", and this time it passed: it may depend on chance, or on a variable that has no value.";
  if (failure.verdict != Verdict::WA) return start + ".";
  return fmt::format("{}. Suspect the logic, or a number stored in too narrow a type.{}", start,
                     package.generator ? "\njudge stress can look for a small failing input." : "");
}

const TestResult* test_to_explain(const Judging& judging) {
  if (const TestResult* failure = judging.first_failure()) return failure;
  const auto partial = std::ranges::find(judging.tests, Verdict::PA, &TestResult::verdict);
  return partial == judging.tests.end() ? nullptr : &*partial;
}

std::optional<std::string> reason_not_to_explain(const Record& record) {
  const Judging& judging = record.judging;
  if (record.status != Record::Status::judged) return "it has no verdict yet";
  if (judging.verdict == Verdict::CE) return fmt::format("it did not compile; see judge show {}", record.id);
  if (judging.verdict == Verdict::JE) return "the judge failed, not the solution";
  if (judging.verdict == Verdict::AC || test_to_explain(judging) == nullptr) return "it failed no test";
  if (!can_explain(record.submission.source)) return "only C, C++ and Python programs can be examined";
  return std::nullopt;
}

}  // namespace

bool is_worth_explaining(const Source& source, const Judging& judging) {
  const TestResult* failure = judging.first_failure();
  if (failure == nullptr || judging.verdict == Verdict::AC || !can_explain(source)) return false;
  if (failure->verdict == Verdict::RE) return true;
  return (failure->verdict == Verdict::WA || failure->verdict == Verdict::MLE) &&
         language_of(source)->explain == Explain::by_sanitizers;
}

Diagnosis diagnose(const Package& package, const Source& source, const TestResult& failure, Sandbox& sandbox,
                   const EventSink& events, const std::stop_token& stop) {
  if (!sandbox.confined()) throw InputError("a failure is explained only in the sandbox, not --unconfined");
  const auto test = std::ranges::find(package.tests, failure.name, &TestCase::name);
  if (test == package.tests.end())
    throw InputError("{} no longer has the test {}; rejudge first", package.ref.id, failure.name);
  const Findings findings = Examiner{package, source, *test, failure, sandbox, events, stop}.examine();
  Diagnosis diagnosis = findings.faults.empty() ? Diagnosis{0, nothing_found(package, failure, findings)}
                                                : blame(findings.faults, source);
  diagnosis.test = failure.name;
  return diagnosis;
}

Diagnosis explain(Store& store, Sandbox& sandbox, std::int64_t submission, const EventSink& events) {
  const Record record = store.record(submission);
  if (const auto reason = reason_not_to_explain(record))
    return {0, fmt::format("There is nothing to explain in submission {}: {}.", submission, *reason)};
  const Package package = open_package(record.submission.problem, sandbox, events);
  Diagnosis diagnosis =
      diagnose(package, record.submission.source, *test_to_explain(record.judging), sandbox, events);
  store.add_diagnosis(submission, diagnosis);
  return diagnosis;
}

}  // namespace judge
