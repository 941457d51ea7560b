#include "judge/engine/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace judge {

void for_each_in_parallel(size_t count, size_t threads, const std::function<void(size_t)>& work) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::map<size_t, std::exception_ptr> failures;
  const auto take_turns = [&] {
    for (size_t index = 0; (index = next++) < count;) {
      try {
        work(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        failures[index] = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> others;
    for (size_t started = 1; started < std::min(threads, count); ++started) others.emplace_back(take_turns);
    take_turns();
  }
  if (!failures.empty()) std::rethrow_exception(failures.begin()->second);
}

}  // namespace judge
