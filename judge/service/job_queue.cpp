#include "judge/service/job_queue.hpp"

#include <algorithm>
#include <utility>

#include "judge/compile/gcc/precompiled.hpp"
#include "judge/model/viewer.hpp"

namespace judge {
namespace {

constexpr int most_attempts = 5;
constexpr Duration between_looks = 500ms;  // at what other processes have done to the table

}  // namespace

JobQueue::JobQueue(Store& store, Sandbox& sandbox, QueuePolicy policy)
    : store_(store), sandbox_(sandbox), policy_(std::move(policy)) {
  // Two keep a quick job from waiting behind its user's own slow one.
  if (policy_.most_of_a_user == 0) policy_.most_of_a_user = std::max<size_t>(2, sandbox.cores());
  dispatcher_ = std::jthread([this](const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_); !stop.stop_requested();) {
      has_news_ = false;
      start_jobs();
      changed_.wait_for(lock, stop, between_looks, [&] {
        return has_news_ ||
               std::ranges::any_of(running_, [](const auto& job) { return job.second.has_ended; });
      });
    }
  });
}

JobQueue::~JobQueue() {
  dispatcher_ = {};
  std::unique_lock lock(mutex_);
  for (auto& [id, job] : running_) job.thread.request_stop();  // their jobs stay queued
  changed_.wait(lock, [&] {
    return std::ranges::all_of(running_, [](const auto& job) { return job.second.has_ended; });
  });
}

Record JobQueue::submit(const Submission& submission, bool all_tests, const EventSink& events) {
  const SharedProblem problem = open(submission.problem, events, {});
  check_submission(*problem, submission);
  const Job job{.all_tests = all_tests, .problem_digest = problem->fingerprint()};
  return await(events, [&] { return store_.queue_new(submission, job); });
}

Record JobQueue::rejudge(const Record& record, bool all_tests, const EventSink& events) {
  const SharedProblem problem = open(record.submission.problem, events, {});
  const Job job{record.id, record.submission.user, Job::Priority::rejudging, all_tests,
                problem->fingerprint()};
  return await(events, [&] { return store_.queue_again(job); });
}

void JobQueue::look_for_jobs() {
  const std::lock_guard lock(mutex_);
  has_news_ = true;
  changed_.notify_all();
}

Record JobQueue::await(const EventSink& events, const std::function<std::int64_t()>& enqueue) {
  const auto client = std::make_shared<Client>(Client{events});
  std::unique_lock lock(mutex_);
  const std::int64_t id = enqueue();
  clients_[id] = client;
  events({.activity = "Waiting", .submission = id});
  start_jobs();
  // Another server or a command may take the job, and then only the table tells of its end.
  while (!client->has_ended && (running_.contains(id) || store_.is_pending(id)))
    changed_.wait_for(lock, between_looks);
  lock.unlock();
  if (client->failure) std::rethrow_exception(client->failure);
  return client->result ? std::move(*client->result) : shown_to(Viewer::owner, store_.record(id));
}

// Users take turns, and their further jobs wait in the table.
void JobQueue::start_jobs() {
  std::erase_if(running_, [](const auto& job) { return job.second.has_ended; });
  std::erase_if(clients_, [](const auto& client) { return client.second.expired(); });
  std::erase_if(problems_, [](const auto& problem) { return problem.second.expired(); });
  std::map<std::string, size_t> jobs_of_user;
  for (const auto& [id, job] : running_) ++jobs_of_user[job.user];
  try {
    std::vector<Job> jobs =
        running_.size() < policy_.most_running ? store_.queued_jobs() : std::vector<Job>();
    std::ranges::stable_sort(jobs, {}, [&](const Job& job) {
      return std::pair(-std::to_underlying(job.priority), last_turns_[job.user]);
    });
    for (const Job& job : jobs) {
      if (running_.size() >= policy_.most_running) return;
      if (running_.contains(job.submission) || jobs_of_user[job.user] >= policy_.most_of_a_user) continue;
      std::optional<Lease> lease = store_.lease_queued(job);
      if (!lease) continue;
      ++jobs_of_user[job.user];
      last_turns_[job.user] = ++turns_;
      const std::shared_ptr<Client> client = clients_[job.submission].lock();
      running_[job.submission] = {
          job.user, false,
          std::jthread([this, client, own = std::move(*lease)](const std::stop_token& stop) mutable {
            run(std::move(own), client ? client : std::make_shared<Client>(), stop);
          })};
    }
  } catch (const JudgeError&) {
    // The database cannot be written just now. The jobs stay in it, and are tried again.
  }
}

void JobQueue::run(Lease lease, const std::shared_ptr<Client>& client, const std::stop_token& stop) {
  try {
    client->result = judge(lease, client->events, stop);
    start_requested_headers();
  } catch (const Cancelled&) {
    // By the user, or by the end of the queue. The table says which.
  } catch (const std::exception&) {
    client->failure = std::current_exception();
  }
  lease.lock.close();
  policy_.on_end(lease.job);
  const std::lock_guard lock(mutex_);
  client->has_ended = true;
  running_.at(lease.job.submission).has_ended = true;
  changed_.notify_all();
}

Record JobQueue::judge(const Lease& lease, const EventSink& events, const std::stop_token& stop) {
  const Job& job = lease.job;
  Record record = store_.record(job.submission);
  const bool is_first = record.status != Record::Status::judged;
  try {
    if (job.attempt > most_attempts)
      throw JudgeError("the server ended {} times while judging this; rejudge it to try again",
                       most_attempts);
    const ProblemRef ref = policy_.find_problem(record.submission.problem);
    SharedProblem problem = [&] {
      const std::lock_guard lock(mutex_);
      return problems_[{ref, job.problem_digest}].lock();
    }();
    if (!problem) problem = open(ref, events, stop);
    Sandbox share(sandbox_, job.user);
    return run_job(store_, share, *problem, lease, std::move(record), {.events = events, .stop = stop});
  } catch (const std::runtime_error& error) {
    // Nobody may be waiting, so the cause is stored, though never in place of a real verdict.
    Judging failed;
    failed.message = error.what();
    is_first ? void(store_.finish(lease, failed)) : store_.give_up(lease, error.what());
    throw;
  }
}

JobQueue::SharedProblem JobQueue::open(const ProblemRef& ref, const EventSink& events,
                                       const std::stop_token& stop) {
  auto problem = std::make_shared<const Problem>(open_problem(ref, sandbox_, events, stop));
  const std::string& digest = problem->fingerprint();
  const std::lock_guard lock(mutex_);
  problems_[{ref, digest}] = problem;
  return problem;
}

}  // namespace judge
