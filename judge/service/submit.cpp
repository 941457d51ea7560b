#include "judge/service/submit.hpp"

#include <algorithm>
#include <ctime>

#include "judge/engine/prepare/prepare.hpp"
#include "judge/model/viewer.hpp"
#include "judge/os/cache.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/service/intake.hpp"
#include "judge/task/task_type.hpp"

namespace judge {
namespace {

constexpr int most_attempts = 3;

// If the cache is deleted meanwhile, all is made again, the problem's generated tests too.
Judging judge_afresh_if_lost(const Problem& problem, const Source& source, Sandbox& sandbox,
                             const JudgeOptions& options) {
  std::optional<Problem> reopened;
  for (int attempt = 1;; ++attempt) {
    try {
      if (attempt > 1) reopened.emplace(open_problem(problem.ref, sandbox, options.events, options.stop));
      return judge_source(reopened ? *reopened : problem, source, sandbox, options);
    } catch (const CacheLost&) {
      if (attempt == most_attempts) throw;
    }
  }
}

Record judge_and_store(Store& store, Sandbox& sandbox, const Problem& problem, Record record,
                       JudgeOptions options) {
  options.samples_only = record.submission.samples_only;
  options.events = [&problem, events = options.events](Event event) {
    if (event.result == nullptr) return events(event);
    const TestResult shown = shown_to(Viewer::owner, *event.result, problem.task->takes_outputs);
    event.result = &shown;
    events(event);
  };
  record.judging = judge_afresh_if_lost(problem, record.submission.source, sandbox, options);
  record.status = Record::Status::judged;
  store.add_judging(record.id, record.judging);
  return shown_to(Viewer::owner, std::move(record));
}

}  // namespace

Problem open_problem(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop) {
  return prepare(load_package(ref), sandbox, events, stop);
}

Package open_package(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop) {
  return complete(load_package(ref), sandbox, events, stop);
}

Record submit(Store& store, Sandbox& sandbox, const Problem& problem, const Submission& submission,
              const JudgeOptions& options) {
  check_user_name(submission.user);
  if (submission.samples_only && std::ranges::none_of(problem.tests, &TestCase::sample)) {
    throw InputError("the problem {} has no samples", problem.ref.id);
  }
  if (submission.samples_only && submission.source.is_outputs) {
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
  const std::optional<Pending> pending = store.claim(id);
  if (!pending) throw InputError("submission {} is being judged; wait for its verdict", id);
  return judge_and_store(store, sandbox, problem, store.record(id), std::move(options));
}

}  // namespace judge
