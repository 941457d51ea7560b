#pragma once

#include "judge/compile/build_inputs.hpp"

namespace judge {

// A build that other builds use, such as a precompiled header, made from the system's files as they are now.
struct SharedBuild {
  CacheEntry entry;
  std::string inputs;  // which become those of whatever uses it

  // Nothing unless the entry holds `product`, and its inputs are unchanged.
  static std::optional<SharedBuild> if_current(const std::optional<CacheEntry>& entry,
                                               const fs::path& product);
};

// Such a build beside the program, where it serves every user whose cache is empty.
class InstalledBuild {
 public:
  InstalledBuild(const std::string& key, fs::path product);

  bool is_current() const;  // unlike `find`, this needs no cache
  std::optional<SharedBuild> find() const;
  void make(const std::function<void(const fs::path&, BuildInputs&)>& fill) const;  // unless it is current

 private:
  fs::path folder_;
  fs::path product_;
};

}  // namespace judge
