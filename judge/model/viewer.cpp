#include "judge/model/viewer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "judge/model/deeds.hpp"

namespace judge {

namespace {

// A checker's message for the jury may be quoted in the one for the team.
void hide_judge_message(TestResult& result) {
  const std::string secret = std::exchange(result.judge_message, "");
  if (secret.empty() || !result.message.contains(secret)) return;
  const char* ruling = result.verdict == Verdict::JE ? "failed"
                       : passed(result.verdict)      ? "took the output"
                                                     : "rejected the output";
  result.message = fmt::format("the checker {}", ruling);
}

void hide_answer(TestResult& result) {
  result.evidence.answer.clear();
  if (const std::optional<Mismatch> place = std::exchange(result.evidence.mismatch, std::nullopt))
    result.message = fmt::format("line {}, token {} is not right", place->line, place->token);
}

std::optional<Diagnosis> without_the_test(const Diagnosis& diagnosis) {
  const std::optional<std::string> text = in_general_terms(diagnosis);
  if (!text) return std::nullopt;
  return Diagnosis{diagnosis.line, *text, diagnosis.kind, diagnosis.test, diagnosis.source_line};
}

}  // namespace

TestCase shown_to(Viewer viewer, TestCase test, const TaskType& task) {
  const bool has_package = viewer >= Viewer::owner;
  const bool is_example = test.sample && task.has_answers;
  // On an output-only problem the jury's answer is itself a solution.
  if (!is_example && viewer < (task.takes_outputs ? Viewer::jury : Viewer::owner)) test.answer.clear();
  if (!is_example && !has_package && !task.takes_outputs) test.input.clear();
  return test;
}

TestResult shown_to(Viewer viewer, TestResult result, bool output_only) {
  if (viewer == Viewer::jury || (viewer == Viewer::owner && !output_only)) return result;
  if (output_only) hide_answer(result);
  hide_judge_message(result);
  // A program can print a secret input, or put it in an exception's message.
  if (!output_only && !result.sample) {
    const bool tells_the_place = viewer == Viewer::pupil && result.evidence.mismatch;
    hide_answer(result);
    result.evidence = {};
    if (!tells_the_place) result.message.clear();
  }
  if (!result.evidence.transcript.empty()) result.evidence.input = result.evidence.answer = "";
  return result;
}

Judging shown_to(Viewer viewer, Judging judging) {
  for (TestResult& test : judging.tests) test = shown_to(viewer, std::move(test), judging.output_only);
  if (viewer >= Viewer::owner) return judging;
  judging.message.clear();  // it may quote the problem's own programs
  if (viewer == Viewer::anyone) judging.compile_log.clear();
  // A program can spell out a secret input by its time, its memory or the test on which it fails.
  if (viewer <= Viewer::entrant) {
    if (viewer == Viewer::anyone || !judging.output_only) judging.tests.clear();
    judging.time = {};
    judging.memory = 0;
  }
  const auto is_its_sample = [&](const TestResult& test) {
    return test.sample && test.name == judging.diagnosis->test;
  };
  const bool is_of_the_source_alone = judging.verdict == Verdict::CE && viewer != Viewer::anyone;
  // A counterexample may be from the generator of the secret tests, and has the jury's answer.
  if (judging.diagnosis && !is_of_the_source_alone &&
      (judging.diagnosis->kind == "counterexample" || std::ranges::none_of(judging.tests, is_its_sample)))
    judging.diagnosis = viewer == Viewer::pupil ? without_the_test(*judging.diagnosis) : std::nullopt;
  return judging;
}

Record shown_to(Viewer viewer, Record record) {
  record.judging = shown_to(viewer, std::move(record.judging));
  if (viewer < Viewer::owner) record.rejudge_failure.clear();
  if (viewer == Viewer::anyone) {
    record.submission.source.files.clear();
    record.submission.source.preprocessing = {};
  }
  return record;
}

}  // namespace judge
