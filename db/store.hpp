#pragma once

#include <memory>

#include "judge/model/error.hpp"
#include "judge/model/instant.hpp"
#include "judge/model/job.hpp"
#include "judge/model/listing.hpp"
#include "judge/os/descriptor.hpp"

namespace judge {

class Database;

struct HistoryFilter {
  std::string problem = {};  // an id; empty means any, and likewise the user
  std::string user = {};
  std::optional<Verdict> verdict = {};
  std::int64_t limit = 20;            // 0 means all
  std::int64_t before = 0;            // only lower ids, for paging; 0 means from the newest
  std::string location = {};          // of a package used in place; it then stands for the id
  std::optional<Strings> among = {};  // only these users
};

struct BestScore {
  std::int64_t submission = 0;
  double score = 0;
};

// The right to run a job. If it goes unfinished, by an exception or a kill, a queued job waits to be
// leased again, and any other leaves its submission interrupted.
struct Lease {
  Job job;
  Descriptor lock;
};

struct BeingJudged : InputError {
  explicit BeingJudged(std::int64_t submission)
      : InputError("submission {} is being judged; wait for its verdict", submission) {}
};

// The submissions in JUDGE_HOME, or in another folder. What a call has stored when it returns survives any
// crash. Any number of threads and processes may use it.
class Store {
 public:
  Store();
  explicit Store(const fs::path& folder);
  ~Store();

  // Each makes a job for the caller itself to run. The second may throw BeingJudged.
  Lease lease_new(const Submission& submission);
  Lease lease_again(std::int64_t submission);

  // The same, for any server to run. They return the submission's number.
  std::int64_t queue_new(const Submission& submission, Job job, Instant received = time_now());
  std::int64_t queue_again(const Job& job);
  std::vector<Job> queued_jobs();  // in the order to take them; some may be running
  std::optional<Lease> lease_queued(const Job& job);

  bool is_pending(std::int64_t submission);  // it has a job that runs or waits
  bool cancel(std::int64_t submission);      // false if it had none

  // Stores the result and ends the job, unless that was cancelled or has been leased again since.
  bool finish(const Lease& lease, const Judging& judging);
  void give_up(const Lease& lease, const std::string& cause);  // the verdict before it stands

  void add_diagnosis(std::int64_t submission, const Diagnosis& diagnosis);  // to its latest judging

  // With its files and test results. Throws InputError if there is none.
  Record record(std::int64_t submission);
  std::vector<Judging> judgings(std::int64_t submission);  // oldest first, without test results

  // Newest first, without files or test results.
  std::vector<Record> history(const HistoryFilter& filter);
  Strings users();
  std::vector<Attempts> attempts(const ProblemRef& problem, Objective objective,
                                 size_t latest);  // those that earn a score
  std::optional<Record> best(const ProblemRef& problem, Objective objective, const std::string& user);
  std::optional<BestScore> best_on_test(const ProblemRef& problem, const TestCase& test,
                                        const std::string& user);
  // Drops the points that were earned under these names on tests of unknown content.
  void forget_scores(const ProblemRef& problem, const Strings& tests);

  // The latest submission of the same files by the same user to the same problem.
  std::optional<std::int64_t> find_same(const Submission& submission);

 protected:
  std::unique_ptr<Database> database_;

 private:
  // Within a transaction.
  std::int64_t insert_submission(const Submission& submission, Instant received);
  std::int64_t insert_judging(std::int64_t submission, const Judging& judging);
  void make_latest(std::int64_t submission, std::int64_t id, const Judging& judging);
};

}  // namespace judge
