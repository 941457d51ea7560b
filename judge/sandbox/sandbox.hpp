#pragma once

#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <optional>

#include "judge/model/error.hpp"
#include "judge/model/source.hpp"
#include "judge/os/temporary.hpp"
#include "judge/sandbox/launcher.hpp"

namespace judge {

// A launcher with a working folder of its own.
class Box {
 public:
  explicit Box(bool confined) : launcher(confined) {}

  // The folder, with these files in it and nothing else. They are written again only if a run touched them.
  const fs::path& fresh_folder(const SharedFiles& files = nullptr);
  const fs::path& folder() const { return folder_.path(); }

  // An empty folder apart from that one, for a checker's report.
  const fs::path& fresh_report_folder();
  const fs::path& report_folder() const { return report_folder_->path(); }

  // Runs in the folder as it is.
  RunOutcome run(RunSpec spec, const std::stop_token& stop);
  void start(RunSpec spec);
  RunOutcome wait(const std::stop_token& stop);

  // Says that the judge itself has put files in the folder.
  void mark_used() { used_ = true; }

 private:
  std::string stamp_of_files() const;

  TemporaryFolder folder_;
  std::optional<TemporaryFolder> report_folder_;
  SharedFiles files_;
  std::string stamp_;
  bool used_ = false;

 public:
  Launcher launcher;  // last, so that the run ends before its folder is removed
};

// The right to one core for a while.
class Slot {
 public:
  explicit Slot(bool confined) : confined_(confined) {}

  // A solution and the problem's own programs never share a box. A task type may use several of each.
  Box& solution_box(size_t number = 0) { return ready(solution_boxes_[number]); }
  Box& problem_box(size_t number = 0) { return ready(problem_boxes_[number]); }

  // Pass this to every run.
  std::stop_token stop() const { return stop_.get_token(); }

  // For how long, so far, another slot has been at work beside this one.
  Duration shared_time() const;

 private:
  friend class Sandbox;

  Box& ready(std::optional<Box>& box) const;

  bool confined_;
  std::map<size_t, std::optional<Box>> solution_boxes_;
  std::map<size_t, std::optional<Box>> problem_boxes_;
  std::stop_source stop_;
  bool busy_ = false;
  bool restartable_ = false;
  class Sandbox* sandbox_ = nullptr;
  Duration shared_at_start_ = {};
};

// Shares a fixed number of slots among any number of threads.
class Sandbox {
 public:
  // No jobs means one a core. Unless `confined` is false, nothing runs if it cannot be confined.
  explicit Sandbox(size_t jobs = 0, bool confined = true);

  size_t jobs() const { return jobs_; }
  bool confined() const { return confined_; }

  enum class Use {
    shared,       // beside others
    restartable,  // the same, but cancelled and begun again if someone needs the machine alone
    alone,
  };

  // Calls `work(slot)` once a slot is free. Throws Cancelled if the token fires.
  auto with_slot(Use use, const std::stop_token& stop, const auto& work) {
    for (;;) {
      const Lease lease(*this, use, stop);
      const std::stop_callback forward(stop, [&] { lease.slot.stop_.request_stop(); });
      try {
        return work(lease.slot);
      } catch (const Cancelled&) {
        if (stop.stop_requested() || !lease.slot.stop_.stop_requested()) throw;
      }
    }
  }

 private:
  friend class Slot;

  struct Lease {
    Lease(Sandbox& owner, Use kind, const std::stop_token& stop)
        : sandbox(owner), use(kind), slot(owner.acquire(kind, stop)) {}
    Lease(const Lease&) = delete;
    ~Lease() { sandbox.release(slot, use); }

    Sandbox& sandbox;
    Use use;
    Slot& slot;
  };

  Slot& acquire(Use use, const std::stop_token& stop);
  void release(Slot& slot, Use use);
  Duration update_shared_time();

  size_t jobs_;
  bool confined_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::list<Slot> slots_;
  size_t busy_ = 0;
  size_t wanting_alone_ = 0;
  Duration shared_time_ = {};  // with two or more slots busy
  std::chrono::steady_clock::time_point updated_;
};

}  // namespace judge
