#include "db/database.hpp"
#include "db/job_locks.hpp"
#include "db/store.hpp"

// The store's part that keeps jobs.
namespace judge {
namespace {

// The lock is taken first, so that a job is never seen without it.
Lease put_job(Database& database, const Job& job, std::string_view state) {
  Lease lease{job, lock_job(database, job.submission)};
  if (!lease.lock) throw BeingJudged(job.submission);
  database.query("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?, ?, '', ?)")
      .with(job.submission, state, static_cast<int>(job.priority), job.all_tests, job.problem_digest,
            job.attempt, job.is_preview)
      .run();
  return lease;
}

// Only that submission's, if one is named.
std::vector<Job> read_queued(Database& database, std::optional<std::int64_t> submission = {}) {
  Query rows = database.query(
      "SELECT submission, user, priority, all_tests, problem_digest, attempt, is_preview "
      "FROM jobs CROSS JOIN submissions ON id = submission "
      "WHERE state = 'queued' AND submission BETWEEN ? AND ? ORDER BY priority DESC, submission");
  std::vector<Job> jobs;
  for (rows.with(submission.value_or(0), submission.value_or(INT64_MAX)); rows.next_row();) {
    Job& job = jobs.emplace_back();
    int priority = 0;
    rows.read(job.submission, job.user, priority, job.all_tests, job.problem_digest, job.attempt,
              job.is_preview);
    job.priority = static_cast<Job::Priority>(priority);
  }
  return jobs;
}

bool has_live_job(Database& database, std::int64_t submission) {
  Query row = database.query("SELECT state FROM jobs WHERE submission = ?");
  std::string state;
  if (row.with(submission).next_row()) row.read(state);
  return is_live_job(database, submission, state);
}

}  // namespace

Lease Store::lease_new(const Submission& submission) {
  Lease lease;
  database_->write([&] {
    lease =
        put_job(*database_, {.submission = insert_submission(submission, time_now()), .attempt = 1}, "own");
  });
  return lease;
}

Lease Store::lease_again(std::int64_t submission) {
  Lease lease;

  database_->write([&] {
    // One that is queued stays so, for a server to finish if the caller does not.
    const std::vector<Job> queued = read_queued(*database_, submission);
    Job job =
        queued.empty() ? Job{.submission = submission, .priority = Job::Priority::rejudging} : queued[0];
    job.attempt = 1;
    lease = put_job(*database_, job, queued.empty() ? "own" : "queued");
  });
  return lease;
}

std::int64_t Store::queue_new(const Submission& submission, Job job, Instant received) {
  database_->write([&] {
    job.submission = insert_submission(submission, received);
    put_job(*database_, job, "queued");
  });
  return job.submission;
}

std::int64_t Store::queue_again(const Job& job) {
  database_->write([&] {
    if (!read_queued(*database_, job.submission).empty()) throw BeingJudged(job.submission);
    put_job(*database_, job, "queued");
  });
  return job.submission;
}

std::vector<Job> Store::queued_jobs() {
  std::vector<Job> jobs;
  database_->read([&] { jobs = read_queued(*database_); });
  return jobs;
}

std::optional<Lease> Store::lease_queued(const Job& job) {
  std::optional<Lease> lease = Lease{job, lock_job(*database_, job.submission)};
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
    stands =
        database_->query("DELETE FROM jobs WHERE submission = ? AND attempt = ? AND state != 'cancelled'")
            .with(lease.job.submission, lease.job.attempt)
            .run() > 0;
    if (!stands) return;
    const std::int64_t id = insert_judging(lease.job.submission, judging);
    if (lease.job.is_preview) {
      database_->query("INSERT OR REPLACE INTO previews VALUES (?, ?)").with(lease.job.submission, id).run();
    } else {
      make_latest(lease.job.submission, id, judging);
    }
  });
  return stands;
}

void Store::give_up(const Lease& lease, const std::string& cause) {
  database_->write([&] {
    database_
        ->query(
            "UPDATE jobs SET state = 'failed', failure = ? WHERE submission = ? AND attempt = ? AND state != "
            "'cancelled'")
        .with(cause, lease.job.submission, lease.job.attempt)
        .run();
  });
}

}  // namespace judge
