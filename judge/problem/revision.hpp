#pragma once

#include "judge/model/judging.hpp"
#include "judge/model/package.hpp"

namespace judge {

// A problem as it is now, to tell whether a verdict on it still stands.
class Revision {
 public:
  Revision() = default;                       // of a problem that is gone or broken, on which none stands
  explicit Revision(const Package& package);  // as it was loaded

  bool is_stale(const Record& record) const;

 private:
  std::string fingerprint_;
  bool is_derived_ = false;                // the fingerprint then lacks the time limit
  std::optional<Duration> derived_limit_;  // absent if it has yet to be derived
};

}  // namespace judge
