#pragma once

#include <thread>

#include "judge/service/submit.hpp"

namespace judge {

// Runs the queued jobs of JUDGE_HOME for as long as it exists, those that an earlier server left among them.
// Each gets a fair share of the sandbox. Any number of threads may use it.
class JobQueue {
 public:
  explicit JobQueue(Sandbox& sandbox);
  JobQueue(const JobQueue&) = delete;
  ~JobQueue();

  // Each queues a job, and waits until that has ended or been cancelled.
  Record submit(const Submission& submission, bool all_tests, const EventSink& events);
  Record rejudge(const Record& record, bool all_tests, const EventSink& events);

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

  Sandbox& sandbox_;
  Store store_;
  std::mutex mutex_;  // for all below
  std::condition_variable_any changed_;
  std::map<std::int64_t, std::weak_ptr<Client>> clients_;
  std::map<std::int64_t, Running> running_;
  std::map<std::pair<ProblemRef, std::string>, std::weak_ptr<const Problem>> problems_;  // with the digest
  std::jthread dispatcher_;
};

}  // namespace judge
