#include "judge/assist/stress/first_match.hpp"

#include <atomic>

#include "judge/engine/parallel.hpp"

namespace judge {

std::optional<size_t> first_match(size_t count, const Effort& effort,
                                  const std::function<bool(size_t)>& matches) {
  std::atomic<size_t> next = 0;
  std::atomic<size_t> end = count;
  const auto end_at = [&](size_t index) {
    for (size_t known = end; index < known && !end.compare_exchange_weak(known, index);) {
    }
  };
  for_each_in_parallel(effort.threads, effort.threads, [&](size_t) {
    try {
      for (size_t index = 0; !effort.is_spent() && (index = next++) < end;) {
        if (matches(index)) end_at(index);
      }
    } catch (...) {
      end_at(0);
      throw;
    }
  });
  return end < count ? std::optional(end.load()) : std::nullopt;
}

}  // namespace judge
