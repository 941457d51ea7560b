#pragma once

#include <atomic>
#include <thread>

#include "judge/service/submit.hpp"

namespace judge {

struct QueuePolicy {
  size_t most_running = 64;
  size_t most_of_a_user = 0;  // 0 means one for each core, and at least two
  // Where a stored submission's problem is now, if that may have changed. It may throw.
  std::function<ProblemRef(const ProblemRef&)> find_problem = std::identity();
  std::function<void(const Job&)> on_end = [](const Job& /*job*/) {};
};

// Runs the queued jobs of a store for as long as it exists, those that an earlier server left among them.
// Each gets a fair share of the sandbox. Any number of threads may use it.
class JobQueue {
 public:
  JobQueue(Store& store, Sandbox& sandbox, QueuePolicy policy = {});
  JobQueue(const JobQueue&) = delete;
  ~JobQueue();

  // Each queues a job, and waits until that has ended or been cancelled.
  Record submit(const Submission& submission, bool all_tests, const EventSink& events);
  Record rejudge(const Record& record, bool all_tests, const EventSink& events);

  void look_for_jobs();  // that the caller has queued in the store; it does not wait

 private:
  using SharedProblem = std::shared_ptr<const Problem>;

  // Someone who waits for a job.
  struct Client {
    EventSink events = ignore_events;
    bool has_ended = false;
    std::optional<Record> result = {};
    std::exception_ptr failure = {};
  };

  struct Running {
    std::string user;
    bool has_ended = false;
    std::jthread thread = {};
  };

  Record await(const EventSink& events, const std::function<std::int64_t()>& enqueue);
  void start_jobs();
  void run(Lease lease, const std::shared_ptr<Client>& client, const std::stop_token& stop);
  Record judge(const Lease& lease, const EventSink& events, const std::stop_token& stop);
  SharedProblem open(const ProblemRef& ref, const EventSink& events, const std::stop_token& stop);

  Store& store_;
  Sandbox& sandbox_;
  QueuePolicy policy_;
  std::atomic<bool> has_news_ = false;
  std::mutex mutex_;  // for all below
  std::condition_variable_any changed_;
  std::map<std::int64_t, std::weak_ptr<Client>> clients_;
  std::map<std::int64_t, Running> running_;
  std::map<std::string, std::int64_t>
      last_turns_;  // by user: how many jobs had been started after their last
  std::int64_t turns_ = 0;
  std::map<std::pair<ProblemRef, std::string>, std::weak_ptr<const Problem>> problems_;  // with the digest
  std::jthread dispatcher_;
};

}  // namespace judge
