#include "judge/service/added_tests/recheck.hpp"

#include <algorithm>

#include "judge/problem/added_tests.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/service/added_tests/add_tests.hpp"
#include "judge/service/browse.hpp"
#include "judge/service/rejudge.hpp"

namespace judge {

std::vector<Record> accepted_programs(Store& store, const ProblemRef& problem) {
  std::vector<Record> records = list_history(
      store, {.problem = problem.id, .verdict = Verdict::AC, .limit = 0, .location = problem.location});
  std::erase_if(records, [&](const Record& record) {
    const Submission& submission = record.submission;
    return submission.problem.location != problem.location || !submission.earns_score() ||
           submission.source.is_outputs;
  });
  std::ranges::reverse(records);
  return records;
}

std::vector<Rejudged> recheck(Store& store, Sandbox& sandbox, const std::vector<Record>& accepted,
                              const EventSink& events) {
  const auto options_for = [&](const Record& record) {
    JudgeOptions options;
    if (record.stale) return options;
    for (const TestResult& test : store.record(record.id).judging.tests) {
      if (test.verdict != Verdict::PA || test.max_score != 0) options.known[test.name] = test;
    }
    return options;
  };
  return judge_again(store, sandbox, accepted, options_for, events);
}

SavedTests save_found_tests(const ProblemRef& problem, const std::string& name,
                            const std::vector<FoundTest>& tests, Sandbox& sandbox, const EventSink& events) {
  if (tests.empty()) return {};
  const TemporaryFolder scratch;
  std::vector<TestDraft> drafts;
  for (const auto& [input, answer] : tests) {
    const std::string stem = scratch / std::to_string(drafts.size());
    const TestDraft& draft =
        drafts.emplace_back(TestDraft{name, "the failing input", stem + ".in", stem + ".ans"});
    write_file(draft.input, input);
    write_file(draft.answer, answer);
  }
  Store store;
  const std::vector<Record> accepted = accepted_programs(store, problem);
  SavedTests saved;
  try {
    saved.added = add_tests(problem, drafts, false, sandbox, events);
  } catch (const InputError& error) {
    return {{{}, {fmt::format("Not saved: {}", error.what())}}, {}};
  }
  saved.rechecked = recheck(store, sandbox, accepted, events);
  return saved;
}

RemovedTest remove_test(Store& store, Sandbox& sandbox, const ProblemRef& problem, const std::string& name,
                        const EventSink& events) {
  std::vector<Record> records =
      list_history(store, {.problem = problem.id, .limit = 0, .location = problem.location});
  std::ranges::reverse(records);
  RemovedTest removed;
  {
    const FileLock only_writer = lock_added_tests(problem);
    removed.name = remove_added_test(load_package(problem), name);
  }
  std::erase_if(records, [&](const Record& record) {
    return record.submission.problem.location != problem.location ||
           !std::ranges::contains(store.record(record.id).judging.tests, removed.name, &TestResult::name);
  });
  removed.rechecked = recheck(store, sandbox, records, events);
  return removed;
}

}  // namespace judge
