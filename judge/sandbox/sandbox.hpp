#pragma once

#include "judge/sandbox/slots.hpp"

namespace judge {

// Lends out slots to run programs in. Any number of threads may use it.
class Sandbox {
 public:
  using Use = SlotUse;

  // Zero cores means all that it may use. Unless `confined` is false, nothing runs if it cannot be confined.
  explicit Sandbox(size_t cores = 0, bool confined = true);
  // A fair share of another's slots, for one job of this user's.
  Sandbox(const Sandbox& whole, const std::string& user) : pool_(whole.pool_), tenant_(&pool_->join(user)) {}
  Sandbox(const Sandbox&) = delete;
  ~Sandbox();

  // The same slots, for work that several jobs wait for, and that so cannot depend on one job's share.
  Sandbox whole() const { return Sandbox(pool_); }

  size_t cores() const { return pool_->size(); }
  bool confined() const { return pool_->confined(); }
  bool is_contended() const { return pool_->is_contended(); }

  // From its next release of a slot on, this share gives way to others.
  void give_way() {
    if (tenant_ != nullptr) pool_->give_way(*tenant_);
  }

  // Calls `work(slot)` once a slot is free. Throws Cancelled if the token fires.
  auto with_slot(Use use, const std::stop_token& stop, const auto& work) {
    for (bool is_restart = false;; is_restart = true) {
      const Held held{*pool_, pool_->acquire(tenant_, use, is_restart, stop)};
      const std::stop_callback forward(stop, [&] { held.slot.request_stop(); });
      try {
        return work(held.slot);
      } catch (const Cancelled&) {
        if (stop.stop_requested() || !held.slot.stop().stop_requested()) throw;
      }
    }
  }

 private:
  explicit Sandbox(std::shared_ptr<SlotPool> pool) : pool_(std::move(pool)) {}

  struct Held {
    SlotPool& pool;
    Slot& slot;
    ~Held() { pool.release(slot); }
  };

  std::shared_ptr<SlotPool> pool_;
  Tenant* tenant_ = nullptr;
};

}  // namespace judge
