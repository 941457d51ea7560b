#pragma once

#include <atomic>

#include "judge/engine/notebook.hpp"
#include "judge/engine/validators.hpp"
#include "judge/os/hash.hpp"
#include "judge/task/task.hpp"

namespace judge {

// Runs a package's own programs, unless the same run has been made before: of the same build, on a test with
// the same contents and settings, checked in the same way, by the same judge. A submission never goes through
// this. Any number of threads may use it.
class RunCache {
 public:
  enum class Timeouts { kept, forgotten };  // one that would be a fault deserves another try

  // With `afresh`, only what is run from now on is reused.
  RunCache(const Package& package, bool confined, bool afresh = false);

  // A result that is reused has no evidence and no execution.
  TestRun run_test(const Task& task, const Program& solution, const TestCase& test, const RunLimits& limits,
                   Slot& slot, Timeouts timeouts);
  std::optional<std::string> objection(const Validators& validators, const TestCase& test, Slot& slot);

  std::string digest_of(const fs::path& file);  // it is read again only if it has changed
  size_t reused() const { return reused_; }     // of the runs that earlier commands made
  void forget_unused() { notebook_.forget_unused(); }

 private:
  Hash key_for(const std::vector<const Program*>& programs, const TestCase& test);

  Hash settings_;
  Notebook notebook_;
  std::atomic<size_t> reused_ = 0;
};

}  // namespace judge
