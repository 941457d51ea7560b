#include "db/database.hpp"
#include "db/job_locks.hpp"
#include "db/store.hpp"

// The store's part that keeps jobs.
namespace judge {
namespace {

// The lock is taken first, so that a job is never seen without it.
Lease put_job(Database& database, const Job& job, std::string_view state) {
  Lease lease{job, lock_job(job.submission)};
  if (!lease.lock) throw BeingJudged(job.submission);
  database.query("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?, ?)")
      .with(job.submission, state, static_cast<int>(job.priority), job.all_tests, job.problem_digest,
            job.attempt)
      .run();
  return lease;
}

bool read_queued(Database& database, Job& job) {
  Query row = database.query(
      "SELECT priority, all_tests, problem_digest FROM jobs WHERE submission = ? AND state = 'queued'");
  if (!row.with(job.submission).next_row()) return false;
  int priority = 0;
  row.read(priority, job.all_tests, job.problem_digest);
  job.priority = static_cast<Job::Priority>(priority);
  return true;
}

bool has_live_job(Database& database, std::int64_t submission) {
  Query row = database.query("SELECT state FROM jobs WHERE submission = ?");
  std::string state;
  if (row.with(submission).next_row()) row.read(state);
  return is_live_job(submission, state);
}

bool end_job(Database& database, const Job& job) {
  return database.query("DELETE FROM jobs WHERE submission = ? AND attempt = ? AND state != 'cancelled'")
             .with(job.submission, job.attempt)
             .run() > 0;
}

}  // namespace

Lease Store::lease_new(const Submission& submission) {
  Lease lease;
  database_->write([&] {
    lease = put_job(*database_, {.submission = insert_submission(submission), .attempt = 1}, "own");
  });
  return lease;
}

Lease Store::lease_again(std::int64_t submission) {
  Lease lease;
  Job job{.submission = submission, .priority = Job::Priority::rejudging, .attempt = 1};
  database_->write([&] {
    // One that is queued stays so, for a server to finish if the caller does not.
    const bool is_queued = read_queued(*database_, job);
    lease = put_job(*database_, job, is_queued ? "queued" : "own");
  });
  return lease;
}

std::int64_t Store::queue_new(const Submission& submission, Job job) {
  database_->write([&] {
    job.submission = insert_submission(submission);
    put_job(*database_, job, "queued");
  });
  return job.submission;
}

std::int64_t Store::queue_again(const Job& job) {
  database_->write([&] {
    if (Job earlier = job; read_queued(*database_, earlier)) throw BeingJudged(job.submission);
    put_job(*database_, job, "queued");
  });
  return job.submission;
}

std::vector<Job> Store::queued_jobs() {
  std::vector<Job> jobs;
  database_->read([&] {
    Query rows = database_->query(
        "SELECT submission, user, priority, all_tests, problem_digest, attempt "
        "FROM jobs CROSS JOIN submissions ON id = submission "
        "WHERE state = 'queued' ORDER BY priority DESC, submission");
    while (rows.next_row()) {
      Job& job = jobs.emplace_back();
      int priority = 0;
      rows.read(job.submission, job.user, priority, job.all_tests, job.problem_digest, job.attempt);
      job.priority = static_cast<Job::Priority>(priority);
    }
  });
  return jobs;
}

std::optional<Lease> Store::lease_queued(const Job& job) {
  std::optional<Lease> lease = Lease{job, lock_job(job.submission)};
  if (!lease->lock) return std::nullopt;
  ++lease->job.attempt;
  database_->write([&] {
    Query taken = database_->query(
        "UPDATE jobs SET attempt = ? WHERE submission = ? AND attempt = ? AND state = 'queued'");
    if (taken.with(lease->job.attempt, job.submission, job.attempt).run() == 0) lease.reset();
  });
  return lease;
}

bool Store::is_pending(std::int64_t submission) {
  bool found = false;
  database_->read([&] { found = has_live_job(*database_, submission); });
  return found;
}

bool Store::cancel(std::int64_t submission) {
  bool found = false;
  database_->write([&] {
    found = has_live_job(*database_, submission);
    if (found)
      database_->query("UPDATE jobs SET state = 'cancelled' WHERE submission = ?").with(submission).run();
  });
  return found;
}

bool Store::finish(const Lease& lease, const Judging& judging) {
  bool stands = false;
  database_->write([&] {
    stands = end_job(*database_, lease.job);
    if (stands) insert_judging(lease.job.submission, judging);
  });
  return stands;
}

void Store::give_up(const Lease& lease) {
  database_->write([&] { end_job(*database_, lease.job); });
}

}  // namespace judge
