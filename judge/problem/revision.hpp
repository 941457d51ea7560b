#pragma once

#include "judge/model/judging.hpp"

namespace judge {

// A problem as it is now, to tell whether a verdict on it still stands.
class Revision {
 public:
  Revision() = default;  // of a problem that is gone or broken, on which none stands
  explicit Revision(const Problem& problem);

  bool is_stale(const Record& record) const;

 private:
  std::string fingerprint_;
  std::optional<Duration> time_limit_;  // absent if it has yet to be derived
};

}  // namespace judge
