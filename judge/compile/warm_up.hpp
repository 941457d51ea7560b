#pragma once

#include "judge/compile/build_site.hpp"

namespace judge {

// Work that a toolchain does once for all submissions. No submission has a part in it, and none can write
// to the result.
struct WarmUp {
  std::string key;
  std::function<void(const BuildSite&)> make;

  CacheEntry get(Slot& slot) const;
  CacheEntry get(Sandbox& sandbox, const std::stop_token& stop) const;  // takes a slot only if it must
};

}  // namespace judge
