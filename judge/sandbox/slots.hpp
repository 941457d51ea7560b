#pragma once

#include <condition_variable>
#include <list>
#include <map>
#include <mutex>

#include "judge/sandbox/box.hpp"

namespace judge {

enum class SlotUse {
  shared,       // beside others
  restartable,  // the same, but cancelled and begun again if the slot is needed
  alone,        // with every other slot idle
};

// One job among several that share the slots.
struct Tenant {
  std::string user;
  Duration served = {};
  std::chrono::steady_clock::time_point last_served = {};
  bool gives_way = false;  // it lets the others go first
  size_t held = 0;
  size_t share = 0;  // how many slots it may hold
  size_t place = 0;  // in the order in which the shares were dealt
};

// The right to one core for a while.
class Slot {
 public:
  explicit Slot(class SlotPool& pool) : pool_(pool) {}

  // A solution and the problem's own programs never share a box. A task type may use several of each.
  Box& solution_box(size_t number = 0) { return ready(solution_boxes_[number]); }
  Box& problem_box(size_t number = 0) { return ready(problem_boxes_[number]); }

  // Pass this to every run.
  std::stop_token stop() const { return stop_.get_token(); }
  void request_stop() { stop_.request_stop(); }

  // For how long, so far, another slot has been at work beside this one.
  Duration shared_time() const;
  // A newcomer may have to wait for this run to end.
  bool may_block() const { return holder_->tenant != nullptr && !holder_->yields; }
  // From now on it runs alone, unless other tenants would have to wait for that.
  void clear_the_machine();

 private:
  friend class SlotPool;

  // Of whoever holds it.
  struct Holder {
    Tenant* tenant = nullptr;
    SlotUse use = SlotUse::shared;
    bool yields = false;  // to a newcomer
    std::chrono::steady_clock::time_point charged_until;
    Duration shared_at_start = {};
  };

  Box& ready(std::optional<Box>& box) const;

  SlotPool& pool_;
  std::map<size_t, std::optional<Box>> solution_boxes_;
  std::map<size_t, std::optional<Box>> problem_boxes_;
  std::stop_source stop_;
  std::optional<Holder> holder_;
};

// A fixed number of slots, for any number of threads. Tenants get equal shares, and if there are more of
// them than slots, those that have been served least go first. Work that has no tenant takes any free slot.
class SlotPool {
 public:
  SlotPool(size_t size, bool confined) : size_(size), confined_(confined) {}

  size_t size() const { return size_; }
  bool confined() const { return confined_; }

  // A newcomer gets its share at once: restartable work beyond the others' shares is stopped.
  Tenant& join(const std::string& user);
  void leave(Tenant& tenant);
  void give_way(Tenant& tenant);
  bool is_contended();  // by two or more tenants

  // One restarted run of each tenant does not yield again, or newcomers could keep it from ever finishing.
  Slot& acquire(Tenant* tenant, SlotUse use, bool is_restart, const std::stop_token& stop);
  void release(Slot& slot);

 private:
  friend class Slot;

  void want_alone(const Tenant* tenant);
  bool has_slot_for(const Tenant& tenant) const;
  void charge_tenants();
  void deal_shares();
  Duration update_shared_time();

  size_t size_;
  bool confined_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::list<Slot> slots_;
  std::list<Tenant> tenants_;
  size_t busy_ = 0;
  size_t wanting_alone_ = 0;
  Duration shared_time_ = {};  // with two or more slots busy
  std::chrono::steady_clock::time_point updated_;
};

}  // namespace judge
