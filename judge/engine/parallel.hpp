#pragma once

#include <cstddef>
#include <functional>

namespace judge {

// Calls `work(i)` for each i below `count`, in order of starting, on up to `threads` threads, the
// caller's among them. After an exception no more are started, and the earliest one is rethrown.
void for_each_in_parallel(size_t count, size_t threads, const std::function<void(size_t)>& work);

}  // namespace judge
