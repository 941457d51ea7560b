#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "judge/sandbox/sandbox.hpp"

namespace judge {
namespace {

// Work that holds its slot until that is taken away.
void hold(Slot& slot) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, slot.stop(), [] { return false; });
  throw Cancelled();
}

class EndlessJob {
 public:
  EndlessJob(const Sandbox& whole, const std::string& user, Sandbox::Use use, size_t threads)
      : share_(whole, user) {
    for (size_t i = 0; i < threads; ++i) {
      threads_.emplace_back([this, use](const std::stop_token& stop) {
        EXPECT_THROW(share_.with_slot(use, stop,
                                      [&](Slot& slot) {
                                        ++starts;
                                        starts.notify_all();
                                        hold(slot);
                                      }),
                     Cancelled);
      });
    }
    for (size_t seen = 0; (seen = starts) < threads;) starts.wait(seen);
  }

  std::atomic<size_t> starts = 0;

 private:
  Sandbox share_;
  std::vector<std::jthread> threads_;
};

TEST(Slots, ANewcomerGetsItsShareAtOnceAndKeepsItBetweenRuns) {
  for (const size_t slots : {1, 2, 5}) {
    Sandbox whole(slots);
    const EndlessJob endless(whole, "one", Sandbox::Use::restartable, slots);
    Sandbox share(whole, "other");
    EXPECT_TRUE(share.is_contended());
    // With one slot, only until it has been served as long as the other job was.
    for (int run = 0; run < (slots == 1 ? 1 : 100); ++run)
      share.with_slot(Sandbox::Use::shared, {}, [](Slot&) {});
    if (slots == 2) {
      EXPECT_EQ(endless.starts, 2U);
    }
  }
}

TEST(Slots, OnlyOneRestartedRunOfAJobMayBlockANewcomer) {
  SlotPool pool(2, true);
  Tenant& tenant = pool.join("one");
  EXPECT_TRUE(pool.acquire(&tenant, SlotUse::restartable, true, {}).may_block());
  const Slot& second = pool.acquire(&tenant, SlotUse::restartable, true, {});
  EXPECT_FALSE(second.may_block());
  pool.join("other");
  EXPECT_TRUE(second.stop().stop_requested());
}

TEST(Slots, WorkThatRunsAloneYieldsToANewcomer) {
  Sandbox whole(2);
  const EndlessJob endless(whole, "one", Sandbox::Use::alone, 1);
  Sandbox share(whole, "other");
  EXPECT_TRUE(share.with_slot(Sandbox::Use::shared, {}, [](Slot&) { return true; }));
}

TEST(Slots, NeverLendMoreThanThereAreNorAnyBesideOneThatIsAlone) {
  Sandbox whole(3);
  std::atomic<int> running = 0;
  std::atomic<int> done = 0;
  {
    std::list<std::jthread> jobs;
    for (int job = 0; job < 8; ++job) {
      jobs.emplace_back([&, job] {
        std::optional<Sandbox> share;
        if (job > 0) share.emplace(whole, std::to_string(job % 3));
        for (int run = 0; run < 50; ++run) {
          const bool alone = job == 0 && run % 10 == 0;
          (share ? *share : whole)
              .with_slot(alone ? Sandbox::Use::alone : Sandbox::Use::restartable, {}, [&](Slot&) {
                EXPECT_LE(++running, alone ? 1 : 3);
                std::this_thread::yield();
                --running;
                ++done;
              });
        }
      });
    }
  }
  EXPECT_EQ(done, 400);
}

TEST(Slots, AJobThatGivesWayLeavesThemAllToAnother) {
  Sandbox whole(2);
  Sandbox slow(whole, "one");
  slow.with_slot(Sandbox::Use::shared, {}, [&](Slot&) { slow.give_way(); });
  Sandbox quick(whole, "other");
  const auto holds_both = [&](Slot& first) {
    return quick.with_slot(Sandbox::Use::shared, {}, [&](Slot& second) { return &first != &second; });
  };
  EXPECT_TRUE(quick.with_slot(Sandbox::Use::shared, {}, holds_both));
}

TEST(Slots, AUserWithALongRunCannotTakeTheSlotBetweenAnothersRuns) {
  SlotPool pool(2, true);
  Tenant& running = pool.join("one");
  pool.acquire(&running, SlotUse::shared, false, {});
  const Tenant& waiting = pool.join("one");
  Tenant& other = pool.join("other");
  pool.release(pool.acquire(&other, SlotUse::shared, false, {}));
  EXPECT_EQ(waiting.share, 0U);
  EXPECT_EQ(other.share, 1U);
}

}  // namespace
}  // namespace judge
