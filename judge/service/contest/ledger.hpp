#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "db/contest_store.hpp"
#include "judge/model/contest/view.hpp"

namespace judge {

// Keeps a contest's state in memory, in step with its store, so that no page waits for the disk. Any number
// of threads may use it.
class Ledger {
 public:
  explicit Ledger(ContestStore& store);

  std::shared_ptr<const ContestState> state() const { return state_.load(); }

  void set_contest(Contest contest);
  void set_faults(Strings faults);
  void read_entries(std::optional<std::int64_t> only = {});  // after the store has changed
  Clarification add(Clarification message);

 private:
  void change(const std::function<void(ContestState&)>& edit);
  std::int64_t next_stamp();

  ContestStore& store_;
  std::mutex changing_;
  std::int64_t last_stamp_ = 0;
  std::atomic<std::shared_ptr<const ContestState>> state_;
};

}  // namespace judge
