#include "judge/service/contest/folder_watch.hpp"

#include <ranges>

#include "judge/os/hash.hpp"
#include "judge/os/waiting.hpp"
#include "judge/service/contest/contest_folder.hpp"
#include "judge/service/submit.hpp"

namespace judge {
namespace {

constexpr Duration between_looks = 150ms;
constexpr int looks_between_packages = 10;  // which have many more files

}  // namespace

FolderWatch::FolderWatch(fs::path folder, Ledger& ledger, Logins& logins, Sandbox& sandbox, Report report)
    : folder_(std::move(folder)),
      ledger_(ledger),
      logins_(logins),
      sandbox_(sandbox),
      report_(std::move(report)) {
  read();
  forget_changed_packages();
  watcher_ = std::jthread(std::bind_front(&FolderWatch::watch, this));
  preparer_ = std::jthread(std::bind_front(&FolderWatch::prepare, this));
}

void FolderWatch::read() {
  stamp_ = contest_folder_stamp(folder_);
  ContestFolder read = read_contest_folder(folder_);
  const std::shared_ptr<const Contest> before = ledger_.state()->contest;
  if (before && before->id != read.contest.id)
    throw InputError("contest.yaml: the id can change only while the server is stopped");
  if (keep_the_freeze(read.contest.timetable)) return this->read();
  for (ContestProblem& problem : read.contest.problems) {
    const auto ready = prepared_.find(problem.package->ref);
    if (ready != prepared_.end() && ready->second) problem.package = ready->second;
  }
  if (const Strings locked_out = logins_.learn(read.passwords, read.accounts_stamp); !locked_out.empty())
    read.warnings.push_back("accounts.yaml: these have no password, and cannot log in: " +
                            shorten(join(locked_out, ", "), 500));
  ledger_.set_contest(std::move(read.contest));
  folder_faults_ = std::move(read.warnings);
  publish_faults();
  wanted_.notify_all();
}

void FolderWatch::publish_faults() {
  Strings faults = folder_faults_;
  faults.append_range(problem_faults_ | std::views::values);
  for (const std::string& fault : faults) {
    if (!std::ranges::contains(reported_, fault)) report_(fault);
  }
  ledger_.set_faults(reported_ = faults);
}

void FolderWatch::change_settings(const std::map<std::string, std::string>& values) {
  const std::lock_guard lock(mutex_);
  read();  // so that nothing is written while another file is broken
  change_contest_settings(folder_, values);
  read();
}

// The freeze is counted from the end, so extra time would otherwise move it past results that it hides.
bool FolderWatch::keep_the_freeze(const Timetable& next) {
  const std::shared_ptr<const ContestState> state = ledger_.state();
  if (!state->contest) return false;
  const Timetable& before = state->contest->timetable;
  const auto would_be_shown = [&, now = time_now()](const Entry& entry) {
    return before.hides_result(entry.time, now) && next.counts(entry.time) &&
           entry.time < next.freeze_start();
  };
  if (next.freeze != before.freeze || std::ranges::none_of(state->entries, would_be_shown)) return false;
  const Instant start = std::max(*before.freeze_start(), *next.start);
  change_contest_settings(folder_, {{"scoreboard_freeze_duration", format_span(*next.end() - start)}});
  return true;
}

void FolderWatch::forget_changed_packages() {
  for (const auto contest = ledger_.state()->contest; const ContestProblem& problem : contest->problems) {
    const ProblemRef& ref = problem.package->ref;
    const fs::path place = ref.location.empty() ? problem.package->root : fs::path(ref.location);
    std::vector<fs::path> files{place};
    if (fs::is_directory(place)) {
      for (const fs::path& name : list_files(place)) files.push_back(place / name);
    }
    const std::string stamp = stamps_of(files).digest;
    const std::string before = std::exchange(package_stamps_[place], stamp);
    if (before.empty() || before == stamp) continue;
    const std::lock_guard lock(mutex_);
    prepared_.erase(ref);
    stamp_.clear();
  }
}

// A file is read once it has stayed the same for a moment, since half of one might lack the freeze.
void FolderWatch::watch(const std::stop_token& stop) {
  std::string seen;
  for (int looks = 1; sleep_unless_stopped(between_looks, stop); ++looks) {
    std::unique_lock lock(mutex_, std::defer_lock);
    try {
      if (looks % looks_between_packages == 0) forget_changed_packages();
      const std::string stamp = contest_folder_stamp(folder_);
      lock.lock();
      if (std::exchange(seen, stamp) == stamp && stamp != stamp_) read();
    } catch (const std::runtime_error& error) {
      if (!lock) lock.lock();
      const Strings faults{fmt::format("{}. The earlier settings still hold", error.what())};
      if (std::exchange(folder_faults_, faults) != faults) publish_faults();
    }
  }
}

void FolderWatch::prepare(const std::stop_token& stop) {
  std::optional<ProblemRef> next;
  const auto find_next = [&] {
    next.reset();
    for (const auto contest = ledger_.state()->contest; const ContestProblem& problem : contest->problems) {
      if (!next && !prepared_.contains(problem.package->ref)) next = problem.package->ref;
    }
    return next.has_value();
  };
  for (std::unique_lock lock(mutex_); wanted_.wait(lock, stop, find_next);) {
    lock.unlock();
    std::shared_ptr<const Package> package;
    std::string fault;
    try {
      Sandbox share(sandbox_, "");
      package = std::make_shared<const Package>(open_package(*next, share, ignore_events, stop));
    } catch (const Cancelled&) {
      return;
    } catch (const std::exception& error) {
      fault = fmt::format("the problem {} cannot be judged: {}", next->id, error.what());
    }
    lock.lock();
    prepared_[*next] = package;
    fault.empty() ? void(problem_faults_.erase(next->id)) : void(problem_faults_[next->id] = fault);
    Contest contest = *ledger_.state()->contest;
    for (ContestProblem& problem : contest.problems) {
      if (!package || problem.package->ref != *next) continue;
      problem.package = package;
      problem.time_limit = package->limits.time;
    }
    ledger_.set_contest(std::move(contest));
    publish_faults();
  }
}

}  // namespace judge
