#include "judge/sandbox/slots.hpp"

#include <algorithm>

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

// A tenant that gives way, or needs the machine alone, lets the others finish first, for this long.
constexpr Duration longest_deferral = 10s;

}  // namespace

Box& Slot::ready(std::optional<Box>& box) const {
  if (!box || box->launcher.broken() || access(box->folder().c_str(), F_OK) != 0)
    box.emplace(pool_.confined());
  return *box;
}

Duration Slot::shared_time() const {
  const std::lock_guard lock(pool_.mutex_);
  return pool_.update_shared_time() - holder_->shared_at_start;
}

void Slot::clear_the_machine() {
  const std::lock_guard lock(pool_.mutex_);
  if (pool_.tenants_.size() > 1 || may_block() || holder_->use == SlotUse::alone) return;
  holder_->use = SlotUse::alone;
  pool_.want_alone(holder_->tenant);
}

Tenant& SlotPool::join(const std::string& user) {
  const std::lock_guard lock(mutex_);
  charge_tenants();
  Tenant& newcomer = tenants_.emplace_front(Tenant{user});
  deal_shares();
  std::map<const Tenant*, size_t> stopped;
  for (Slot& slot : slots_) {
    if (!slot.holder_ || !slot.holder_->yields) continue;
    const Tenant* tenant = slot.holder_->tenant;
    if (slot.holder_->use != SlotUse::alone && tenant->held - stopped[tenant] <= tenant->share) continue;
    ++stopped[tenant];
    slot.request_stop();
  }
  return newcomer;
}

void SlotPool::leave(Tenant& tenant) {
  const std::lock_guard lock(mutex_);
  tenants_.remove_if([&](const Tenant& each) { return &each == &tenant; });
  deal_shares();
}

void SlotPool::give_way(Tenant& tenant) {
  const std::lock_guard lock(mutex_);
  tenant.gives_way = true;
}

bool SlotPool::is_contended() {
  const std::lock_guard lock(mutex_);
  return tenants_.size() > 1;
}

Slot& SlotPool::acquire(Tenant* tenant, SlotUse use, bool is_restart, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (use == SlotUse::alone) {
    if (tenant != nullptr)
      changed_.wait_for(lock, stop, longest_deferral, [&] { return tenants_.size() == 1; });
    want_alone(tenant);
  }
  changed_.wait(lock, stop, [&] {
    if (use == SlotUse::alone) return busy_ == 0;
    return wanting_alone_ == 0 && (tenant == nullptr ? busy_ < size_ : has_slot_for(*tenant));
  });
  if (stop.stop_requested()) {
    if (use == SlotUse::alone) --wanting_alone_;
    changed_.notify_all();
    throw Cancelled();
  }

  const auto free = std::ranges::find_if(slots_, [](const Slot& slot) { return !slot.holder_; });
  Slot& slot = free == slots_.end() ? slots_.emplace_back(*this) : *free;
  const auto is_not_preemptible = [&](const Slot& each) {
    return each.holder_ && each.holder_->tenant == tenant && !each.holder_->yields;
  };
  const bool yields = tenant != nullptr && use != SlotUse::shared &&
                      (!is_restart || std::ranges::any_of(slots_, is_not_preemptible));
  slot.holder_ = Slot::Holder{tenant, use, yields, Clock::now(), update_shared_time()};
  slot.stop_ = {};
  if (tenant != nullptr) ++tenant->held;
  ++busy_;
  return slot;
}

void SlotPool::release(Slot& slot) {
  const std::lock_guard lock(mutex_);
  update_shared_time();
  charge_tenants();
  const Slot::Holder holder = *std::exchange(slot.holder_, std::nullopt);
  --busy_;
  if (holder.use == SlotUse::alone) --wanting_alone_;
  if (holder.tenant != nullptr) --holder.tenant->held;
  deal_shares();
}

void SlotPool::want_alone(const Tenant* tenant) {
  ++wanting_alone_;
  for (Slot& slot : slots_) {
    if (slot.holder_ && slot.holder_->use == SlotUse::restartable && slot.holder_->tenant == tenant)
      slot.request_stop();
  }
}

// While a long run holds a slot beyond its share there are too few, and those owed to earlier tenants stay
// free.
bool SlotPool::has_slot_for(const Tenant& tenant) const {
  size_t taken = busy_;
  for (const Tenant& other : tenants_) {
    if (other.place < tenant.place && other.held < other.share) taken += other.share - other.held;
  }
  return taken < size_ && tenant.held < tenant.share;
}

void SlotPool::charge_tenants() {
  const Clock::time_point now = Clock::now();
  for (Slot& slot : slots_) {
    if (!slot.holder_ || slot.holder_->tenant == nullptr) continue;
    slot.holder_->tenant->last_served = now;
    slot.holder_->tenant->served +=
        std::chrono::duration_cast<Duration>(now - std::exchange(slot.holder_->charged_until, now));
  }
}

// A share is kept between one run and the next, so that many short runs do not each wait for a long one.
void SlotPool::deal_shares() {
  tenants_.sort([](const Tenant& one, const Tenant& other) { return one.served < other.served; });
  // Every user's first job comes before anyone's second.
  std::map<std::string_view, size_t> jobs_of_user;
  std::multimap<size_t, Tenant*> in_turn;
  const auto can_wait = [now = Clock::now()](const Tenant& tenant) {
    return tenant.gives_way && now - tenant.last_served < longest_deferral;
  };
  const bool all_can_wait = std::ranges::all_of(tenants_, can_wait);
  // A job that holds a slot counts before its user's others, or that user would have both.
  std::map<const Tenant*, size_t> rounds;
  for (const bool holds : {true, false}) {
    for (const Tenant& tenant : tenants_) {
      if ((tenant.held > 0) == holds && (all_can_wait || !can_wait(tenant)))
        rounds[&tenant] = jobs_of_user[tenant.user]++;
    }
  }
  for (Tenant& tenant : tenants_) {
    tenant.share = 0;
    if (rounds.contains(&tenant)) in_turn.emplace(rounds[&tenant], &tenant);
  }
  for (size_t place = 0; const auto& [round, tenant] : in_turn) {
    tenant->share = size_ / in_turn.size() + (place < size_ % in_turn.size() ? 1 : 0);
    tenant->place = place++;
  }
  changed_.notify_all();
}

Duration SlotPool::update_shared_time() {
  const Clock::time_point now = Clock::now();
  if (busy_ > 1) shared_time_ += std::chrono::duration_cast<Duration>(now - updated_);
  updated_ = now;
  return shared_time_;
}

}  // namespace judge
