#include "judge/service/submit.hpp"

#include <algorithm>
#include <ctime>
#include <thread>

#include "judge/model/task_type.hpp"
#include "judge/model/viewer.hpp"
#include "judge/os/cache.hpp"
#include "judge/os/waiting.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

constexpr int most_attempts = 3;
constexpr Duration between_looks_at_the_job = 100ms;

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

// Any process may cancel the job, so only the table tells.
void cancel_with_the_job(const std::stop_token& done, Store& store, std::int64_t id,
                         std::stop_source& cancel) {
  while (sleep_unless_stopped(between_looks_at_the_job, done)) {
    try {
      if (!store.is_pending(id)) cancel.request_stop();
    } catch (const JudgeError&) {
      // Storing the verdict will report it.
    }
  }
}

}  // namespace

Problem open_problem(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop) {
  return prepare(load_package(ref), sandbox, events, stop);
}

Package open_package(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop, Derive derive) {
  return complete(load_package(ref), sandbox, events, stop, derive);
}

const TestCase& find_test(const ProblemSpec& problem, const std::string& name) {
  Strings names;
  for (const TestCase& test : problem.tests) names.push_back(test.name);
  if (const auto found = find_by_last_part(names, name)) return problem.tests[*found];
  // People also name a test by its input file.
  const auto by_file = std::ranges::find(problem.tests, file_identity(name),
                                         [](const TestCase& test) { return file_identity(test.input); });
  if (fs::is_regular_file(name) && by_file != problem.tests.end()) return *by_file;
  if (const auto found = find_by_last_part(names, fs::path(name).replace_extension()))
    return problem.tests[*found];
  const auto meant = nearest(name, names);
  throw InputError("{} has no test {}; {}", problem.ref.id, name,
                   meant ? "did you mean " + *meant + "?" : "judge tests lists them");
}

void check_submission(const Problem& problem, const Submission& submission) {
  check_user_name(submission.user);
  if (submission.samples_only && !submission.only_test.empty())
    throw InputError("pass --samples or --test, not both");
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
  const std::jthread watcher(cancel_with_the_job, std::ref(store), record.id, std::ref(cancel));
  options.all = options.all || lease.job.all_tests;
  options.samples_only = record.submission.samples_only;
  options.only_test = record.submission.only_test;
  options.events = [&, events = std::move(options.events)](Event event) {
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
