#include "judge/service/submit.hpp"

#include <algorithm>
#include <ctime>

#include "judge/engine/prepare.hpp"
#include "judge/problem/catalog.hpp"

namespace judge {
namespace {

Record judge_and_store(Store& store, Sandbox& sandbox, const Problem& problem, Record record,
                       JudgeOptions options) {
  options.samples_only = record.submission.samples_only;
  record.judging = judge_source(problem, record.submission.source, sandbox, options);
  record.status = Record::Status::judged;
  store.add_judging(record.id, record.judging);
  return record;
}

}  // namespace

Problem open_problem(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop) {
  Problem problem = load_problem(ref);
  prepare(problem, sandbox, events, stop);
  return problem;
}

Record submit(Store& store, Sandbox& sandbox, const Problem& problem, const Submission& submission,
              const JudgeOptions& options) {
  if (submission.samples_only && std::ranges::none_of(problem.tests, &TestCase::sample)) {
    throw InputError("the problem {} has no samples", problem.ref.id);
  }
  if (submission.samples_only && submission.source.language == outputs_language) {
    throw InputError("--samples is for programs; output files are checked against their own tests");
  }
  const Pending pending = store.add_submission(submission);
  Record record;
  record.id = pending.id;
  record.submitted_at = std::time(nullptr);
  record.submission = submission;
  return judge_and_store(store, sandbox, problem, std::move(record), options);
}

Record judge_stored(Store& store, Sandbox& sandbox, const Problem& problem, std::int64_t id,
                    JudgeOptions options) {
  return judge_and_store(store, sandbox, problem, store.record(id), std::move(options));
}

std::string problem_key(const ProblemRef& ref) {
  const Overrides& set = ref.overrides;
  return fmt::format("{}\n{}\n{} {} {} {} {}", ref.id, ref.location, set.time.value_or(Duration{}).count(),
                     set.memory.value_or(0), set.output.value_or(0), set.tolerance.value_or(-1), set.checker);
}

}  // namespace judge
