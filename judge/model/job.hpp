#pragma once

#include <cstdint>
#include <string>

namespace judge {

// An order to judge one stored submission, whose files never change. A submission has at most one.
struct Job {
  enum class Priority { rejudging, first_judging };

  std::int64_t submission = 0;
  std::string user = {};
  Priority priority = Priority::first_judging;
  bool all_tests = false;
  std::string problem_digest = {};  // its fingerprint when the job was queued
  int attempt = 0;                  // how often it has been leased
  bool is_preview = false;          // its result is kept apart, until the jury applies it
};

}  // namespace judge
