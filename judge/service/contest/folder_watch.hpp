#pragma once

#include <condition_variable>
#include <thread>

#include "judge/sandbox/sandbox.hpp"
#include "judge/service/contest/ledger.hpp"
#include "judge/service/contest/logins.hpp"

namespace judge {

// Keeps a running contest in step with its folder. While the files cannot be read, the last ones that could
// be hold, and the jury is told. It also makes the problems' missing tests and time limits, ahead of need.
class FolderWatch {
 public:
  using Report = std::function<void(const std::string&)>;

  // Throws InputError if the folder cannot be read now.
  FolderWatch(fs::path folder, Ledger& ledger, Logins& logins, Sandbox& sandbox, Report report);

  void change_settings(const std::map<std::string, std::string>& values);  // in force when this returns

 private:
  void read();
  void publish_faults();
  bool keep_the_freeze(const Timetable& next);
  void watch(const std::stop_token& stop);
  void forget_changed_packages();
  void prepare(const std::stop_token& stop);

  fs::path folder_;
  Ledger& ledger_;
  Logins& logins_;
  Sandbox& sandbox_;
  Report report_;
  std::mutex mutex_;  // for all below
  std::condition_variable_any wanted_;
  std::string stamp_;
  Strings folder_faults_;
  Strings reported_;
  std::map<ProblemRef, std::shared_ptr<const Package>> prepared_;  // null if that failed
  std::map<std::string, std::string> problem_faults_;              // by id
  std::map<fs::path, std::string> package_stamps_;                 // the watcher's own
  std::jthread watcher_;
  std::jthread preparer_;
};

}  // namespace judge
