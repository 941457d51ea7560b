#pragma once

#include "judge/service/contest/folder_watch.hpp"
#include "judge/service/job_queue.hpp"

namespace judge {

// The visitor may not do that, or not now.
struct NotAllowed : InputError {
  using InputError::InputError;
};

// A contest that is being served: all that its visitors can do. What a call has stored when it returns
// survives any crash. Any number of threads may use it.
class LiveContest {
 public:
  // Throws InputError if the folder cannot be read, or another server has it.
  LiveContest(const fs::path& folder, Sandbox& sandbox, FolderWatch::Report report);

  Logins& logins() { return logins_; }
  ContestView view(const std::optional<std::string>& username, Instant now = time_now()) const;

  // Throws unless the visitor may submit now, and counts this try. It comes before any file is unpacked.
  void admit_submission(const ContestView& view);
  Entry submit(const std::string& author, const ContestProblem& problem, Source source, Instant time);
  std::optional<Record> record(const ContestView& view, std::int64_t id);  // as the visitor may see it

  Clarification post(const ContestView& view, Clarification message);

  // For the jury.
  void change_settings(const std::map<std::string, std::string>& values) { watch_.change_settings(values); }
  void start_preview(const ContestView& view, const EntryFilter& filter);
  Preview preview() { return store_.preview(); }
  void end_preview(bool apply);

  // Runs work that is no job, such as explaining, for one of each author's requests at a time.
  void work_for(const ContestView& view, const std::function<void(Store&, Sandbox&)>& work);

 private:
  QueuePolicy queue_policy();

  Sandbox& sandbox_;
  FileLock only_server_;
  ContestStore store_;
  Ledger ledger_;
  Logins logins_;
  FolderWatch watch_;
  RateLimit submissions_{"submissions"};
  RateLimit questions_{"questions"};
  std::mutex mutex_;
  std::set<std::string> at_work_;
  JobQueue jobs_;
};

}  // namespace judge
