#include "judge/model/viewer.hpp"

#include <utility>

#include <fmt/core.h>

namespace judge {

TestResult shown_to(Viewer viewer, TestResult result, bool output_only) {
  // On an output-only problem the jury's answer is itself a solution, and a checker may quote it.
  if (viewer == Viewer::jury || !output_only) return result;
  result.evidence.answer.clear();
  if (const std::optional<Mismatch> place = std::exchange(result.evidence.mismatch, std::nullopt))
    result.message = fmt::format("line {}, token {} is not right", place->line, place->token);
  if (const std::string secret = std::exchange(result.judge_message, ""); !secret.empty()) {
    const char* ruling = result.verdict == Verdict::JE ? "failed"
                         : passed(result.verdict)      ? "took the output"
                                                       : "rejected the output";
    if (result.message.find(secret) != std::string::npos)
      result.message = fmt::format("the checker {}", ruling);
  }
  return result;
}

Record shown_to(Viewer viewer, Record record) {
  for (TestResult& test : record.judging.tests)
    test = shown_to(viewer, std::move(test), record.judging.output_only);
  return record;
}

}  // namespace judge
