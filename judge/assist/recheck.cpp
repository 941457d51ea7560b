#include "judge/assist/recheck.hpp"

#include <algorithm>

#include "judge/service/browse.hpp"
#include "judge/service/rejudge.hpp"

namespace judge {

std::vector<Record> accepted_programs(Store& store, const ProblemRef& problem) {
  std::vector<Record> records =
      list_history(store, {.problem = problem.id, .verdict = Verdict::AC, .limit = 0});
  std::erase_if(records, [&](const Record& record) {
    const Submission& submission = record.submission;
    return submission.problem.location != problem.location || submission.samples_only ||
           submission.source.language == outputs_language;
  });
  std::ranges::reverse(records);
  return records;
}

std::vector<Rejudged> recheck(Store& store, Sandbox& sandbox, const std::vector<Record>& accepted,
                              const EventSink& events) {
  const auto options_for = [&](const Record& record) {
    JudgeOptions options;
    if (record.stale) return options;
    for (const TestResult& test : store.record(record.id).judging.tests) options.known[test.name] = test;
    return options;
  };
  return judge_again(store, sandbox, accepted, options_for, events);
}

}  // namespace judge
