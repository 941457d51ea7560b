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
constexpr Duration between_looks_at_the_job = 250ms;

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

}  // namespace

Problem open_problem(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop) {
  return prepare(load_package(ref), sandbox, events, stop);
}

Package open_package(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop) {
  return complete(load_package(ref), sandbox, events, stop);
}

void check_submission(const Problem& problem, const Submission& submission) {
  check_user_name(submission.user);
  if (submission.samples_only && std::ranges::none_of(problem.tests, &TestCase::sample)) {
    throw InputError("the problem {} has no samples", problem.ref.id);
  }
  if (submission.samples_only && submission.source.is_outputs) {
    throw InputError("--samples is for programs; output files are checked against their own tests");
  }
}

Record submit(Store& store, Sandbox& sandbox, const Problem& problem, const Submission& submission,
              const JudgeOptions& options) {
  check_submission(problem, submission);
  const Lease lease = store.lease_new(submission);
  Record record{.id = lease.job.submission,
                .submitted_at = std::time(nullptr),
                .submission = submission,
                .judging = {}};
  return run_job(store, sandbox, problem, lease, std::move(record), options);
}

Record judge_stored(Store& store, Sandbox& sandbox, const Problem& problem, std::int64_t id,
                    const JudgeOptions& options) {
  const Lease lease = store.lease_again(id);
  return run_job(store, sandbox, problem, lease, store.record(id), options);
}

Record run_job(Store& store, Sandbox& sandbox, const Problem& problem, const Lease& lease, Record record,
               JudgeOptions options) {
  std::stop_source cancel;
  const std::stop_token callers_stop = std::exchange(options.stop, cancel.get_token());
  const std::stop_callback forward(callers_stop, [&] { cancel.request_stop(); });
  auto next_look = std::chrono::steady_clock::now() + between_looks_at_the_job;
  options.samples_only = record.submission.samples_only;
  options.events = [&, events = std::move(options.events)](Event event) {
    // Another process may have cancelled it.
    if (const auto now = std::chrono::steady_clock::now(); now > next_look) {
      next_look = now + between_looks_at_the_job;
      if (!store.is_pending(record.id)) cancel.request_stop();
    }
    std::optional<TestResult> shown;
    if (event.result != nullptr)
      event.result = &shown.emplace(shown_to(Viewer::owner, *event.result, problem.task->takes_outputs));
    event.submission = record.id;
    events(event);
  };
  try {
    record.judging = judge_afresh_if_lost(problem, record.submission.source, sandbox, options);
    record.status = Record::Status::judged;
    if (store.finish(lease, record.judging)) return shown_to(Viewer::owner, std::move(record));
  } catch (const Cancelled&) {
    if (store.is_pending(record.id)) throw;
  }
  return shown_to(Viewer::owner, store.record(record.id));
}

}  // namespace judge
