#pragma once

#include "judge/model/judging.hpp"
#include "judge/model/package.hpp"
#include "judge/problem/derived_limit.hpp"

namespace judge {

// A problem as it is now, to tell whether a verdict on it still stands.
class Revision {
 public:
  Revision() = default;                       // of a problem that is gone or broken, on which none stands
  explicit Revision(const Package& package);  // as it was loaded

  bool is_stale(const Record& record) const;

 private:
  std::string fingerprint_;
  std::optional<TimeLimit> derived_limit_;  // if the package states none; the fingerprint then lacks it
};

}  // namespace judge
