// Searches are limited by counted work, never by the clock, so the same input always gives the same output.
#pragma once

#include "records.hpp"

// Units of work done so far, weighted so that one takes about a nanosecond.
inline int64_t work_done = 0;

constexpr int64_t kDecodingWork = 3'000'000'000;
constexpr int64_t kSelectionWork = 1'000'000'000;
constexpr int64_t kExactSearchWork = 300'000'000;
constexpr int64_t kAssemblyWork = 3'000'000'000;

// An allowance of work, from the moment when it is made.
class Budget {
 public:
  explicit Budget(int64_t work) : start_(work_done), work_(work) {}
  bool spent() const { return work_done - start_ >= work_; }
  double share_used() const { return static_cast<double>(work_done - start_) / static_cast<double>(work_); }

 private:
  int64_t start_;
  int64_t work_;
};
