#include "judge/assist/explain/explain.hpp"

#include <algorithm>
#include <future>

#include "judge/assist/explain/cases/failing_case.hpp"
#include "judge/assist/explain/faults/blame.hpp"
#include "judge/assist/explain/faults/fault_reports.hpp"
#include "judge/assist/explain/faults/fault_search.hpp"
#include "judge/assist/explain/output/wrong_output.hpp"
#include "judge/assist/explain/profile/memory.hpp"
#include "judge/assist/explain/profile/timeout.hpp"
#include "judge/assist/explain/small_input.hpp"
#include "judge/compile/errors/first_error.hpp"
#include "judge/compile/gcc/checks.hpp"
#include "judge/service/submit.hpp"
#include "judge/task/package_build.hpp"

namespace judge {

namespace {

Diagnosis nothing_found(const Inquiry& inquiry, const Findings& findings) {
  const std::string start = "The checks found nothing on test " + inquiry.failure.name;
  if (!findings.obstacle.empty())
    return {0, fmt::format("{}, but did not reach the end: {}.", start, findings.obstacle)};
  const Verdict verdict = inquiry.failure.verdict;
  if (findings.passed && (verdict == Verdict::WA || verdict == Verdict::RE))
    return {0, start + ", and this time it passed: its result is not the same on every run."};
  const bool can_stress =
      verdict == Verdict::WA && inquiry.package.task->has_answers && !inquiry.package.generator;
  return {0, start + (can_stress ? ". With a generator, `judge stress` can look for a small failing input."
                                 : ".")};
}

// A mere suspicion counts only if the result changes when such variables start with other values.
std::vector<Fault> compilers_warnings(const Inquiry& inquiry) {
  if (inquiry.language.gcc.empty()) return {};
  const Build built = inquiry.build(with_warnings(inquiry.language));
  std::vector<Fault> warnings = read_warnings(built.log);
  if (!built.program || warnings.empty() || !warnings[0].text.contains("suspects")) return warnings;
  const TestResult other =
      inquiry.run(*built.program, inquiry.test, inquiry.limits_within(inquiry.package.limits)).result;
  const bool is_the_same =
      other.verdict == inquiry.failure.verdict && other.evidence.output == inquiry.failure.evidence.output;
  return is_the_same ? std::vector<Fault>() : warnings;
}

Diagnosis explain_crash(const Inquiry& inquiry) {
  Findings findings = search_for_faults(inquiry);
  if (findings.faults.empty() && !findings.passed && inquiry.failure.message.starts_with("exit status"))
    return {
        0,
        "The program ends by itself with an " + inquiry.failure.message + ". It must return or exit with 0.",
        "exit-status"};
  if (findings.faults.empty()) findings.faults = compilers_warnings(inquiry);
  return findings.faults.empty() ? nothing_found(inquiry, findings) : blame(findings.faults, inquiry.source);
}

Diagnosis explain_wrap(const Inquiry& inquiry, const Pattern& pattern) {
  std::optional<Fault> fault = search_for_wrap(inquiry, pattern.bits, pattern.printed);
  for (const Fault& warning : fault ? std::vector<Fault>() : compilers_warnings(inquiry)) {
    if (warning.text.starts_with("`%")) fault = warning;
  }
  Diagnosis diagnosis = fault ? blame({*fault}, inquiry.source) : Diagnosis{};
  diagnosis.text = diagnosis.line == 0 ? pattern.text : diagnosis.text + "\n" + pattern.text;
  diagnosis.kind = pattern.kind;
  return diagnosis;
}

// The surer and the cheaper evidence comes first.
Diagnosis explain_wrong_answer(const Inquiry& inquiry) {
  // On an output-only problem, the answer is not for the user to see.
  if (!inquiry.package.task->has_answers || inquiry.package.task->takes_outputs)
    return explain_crash(inquiry);
  const Rerun again =
      inquiry.run(inquiry.program, inquiry.test, inquiry.limits_within(inquiry.package.limits));
  const bool is_wrong_again = again.result.verdict == Verdict::WA;
  std::optional<Pattern> pattern = is_wrong_again ? pattern_of(inquiry, again) : std::nullopt;
  if (pattern && pattern->bits > 0) {
    Diagnosis wrap = explain_wrap(inquiry, *pattern);
    // Many faults give 0, and so does any large power of two when it is cut.
    if (wrap.line > 0 || pattern->printed != "0") return wrap;
    pattern.reset();
  }
  if (pattern && pattern->kind != "incomplete") return {0, pattern->text, pattern->kind};

  auto case_ready = std::async(std::launch::async, [&] {
    const int output = again.execution.output.get();
    return is_wrong_again && !pattern ? find_failing_case(inquiry, read_range(output, 0, size_of(output)))
                                      : std::nullopt;
  });
  const Findings findings = search_for_faults(inquiry);
  std::optional<Diagnosis> failing_case = case_ready.get();
  if (failing_case && failing_case->kind == "carry-over") return *failing_case;
  if (!findings.faults.empty()) return blame(findings.faults, inquiry.source);
  if (pattern) return {0, pattern->text, pattern->kind};
  auto wrap_ready = std::async(std::launch::async, [&] { return search_for_hidden_wrap(inquiry); });
  const std::vector<Fault> warnings = compilers_warnings(inquiry);
  if (!warnings.empty()) return blame(warnings, inquiry.source);
  if (const std::optional<Fault> wrap = wrap_ready.get()) return blame({*wrap}, inquiry.source);
  if (failing_case) return *failing_case;
  inquiry.events({"Looking for a small input"});
  return find_small_input(inquiry).value_or(nothing_found(inquiry, findings));
}

Diagnosis explain_memory_use(const Inquiry& inquiry) {
  const std::string& message = inquiry.failure.message;
  const bool is_refused =
      message.starts_with("asked for") || message.starts_with("an allocation was refused");
  if (!is_refused && !message.starts_with("stack overflow")) {
    if (auto holder = explain_memory(inquiry)) return *holder;
  }
  Diagnosis diagnosis = explain_crash(inquiry);
  if (!is_refused || diagnosis.line == 0 || diagnosis.kind == "stack-overflow") return diagnosis;
  diagnosis.kind = "memory";
  if (message.starts_with("asked for")) diagnosis.text += "\nIt " + message + ".";
  return diagnosis;
}

Diagnosis explain_time_use(const Inquiry& inquiry) {
  const std::optional<Diagnosis> diagnosis = explain_timeout(inquiry);
  if (diagnosis && diagnosis->kind == "slow") return *diagnosis;
  // Undefined behaviour can make a loop endless.
  const Findings findings = inquiry.failure.time < inquiry.judging.time_limit / 2 && diagnosis
                                ? Findings{}
                                : search_for_faults(inquiry);
  if (findings.faults.empty()) return diagnosis.value_or(nothing_found(inquiry, {}));
  Diagnosis fault = blame(findings.faults, inquiry.source);
  if (!diagnosis) return fault;
  Diagnosis both = *diagnosis;
  if (fault.line > 0) both.text += fmt::format("\nOn line {}, {}.", fault.line, fault.text);
  return both;
}

Diagnosis explain_failure(const Inquiry& inquiry) {
  switch (inquiry.failure.verdict) {
    case Verdict::WA:
      return explain_wrong_answer(inquiry);
    case Verdict::MLE:
      return explain_memory_use(inquiry);
    case Verdict::TLE:
    case Verdict::OLE:
      return explain_time_use(inquiry);
    default:
      return explain_crash(inquiry);
  }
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
  if (record.submission.source.is_outputs) return "it is no program";
  return std::nullopt;
}

}  // namespace

bool is_worth_explaining(const Source& source, const Judging& judging) {
  return judging.first_failure() != nullptr && judging.verdict != Verdict::AC &&
         judging.verdict != Verdict::JE && !source.is_outputs;
}

Diagnosis diagnose(const Package& package, const Source& source, const Judging& judging, Sandbox& sandbox,
                   const EventSink& events, const std::stop_token& stop) {
  if (!sandbox.confined()) throw InputError("a failure is explained only in the sandbox, not --unconfined");
  const TestResult& failure = *test_to_explain(judging);
  const auto test = std::ranges::find(package.tests, failure.name, &TestCase::name);
  if (test == package.tests.end())
    throw InputError("{} no longer has the test {}; rejudge first", package.ref.id, failure.name);
  events({"Looking into " + failure.name});
  const Build built = build_solution(package, source, sandbox, stop);
  if (!built.program) throw InputError("the source no longer compiles; rejudge first");
  const std::unique_ptr<Task> task = open_task(package, sandbox, stop);
  Diagnosis diagnosis = explain_failure({package, source, *language_of(source), judging, *test, failure,
                                         *task, *built.program, sandbox, events, stop});
  diagnosis.test = failure.name;
  return diagnosis;
}

Diagnosis explain(Store& store, Sandbox& sandbox, std::int64_t submission, const EventSink& events,
                  const std::optional<ProblemRef>& moved_problem) {
  const Record record = store.record(submission);
  const Source& source = record.submission.source;
  if (const auto error = record.judging.verdict == Verdict::CE
                             ? first_compile_error(record.judging.compile_log, source)
                             : std::nullopt)
    return *error;
  if (const auto reason = reason_not_to_explain(record))
    return {0, fmt::format("There is nothing to explain in submission {}: {}.", submission, *reason)};
  const Package package = open_package(moved_problem.value_or(record.submission.problem), sandbox, events, {},
                                       Derive::when_needed);
  Diagnosis diagnosis = diagnose(package, source, record.judging, sandbox, events);
  store.add_diagnosis(submission, diagnosis);
  return diagnosis;
}

}  // namespace judge
