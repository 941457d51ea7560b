#pragma once

#include "judge/model/event.hpp"
#include "judge/model/verification.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct VerifyOptions {
  bool all = false;    // run even a solution that keeps timing out on every test
  bool fresh = false;  // repeat the runs that an earlier verification made
  EventSink events = ignore_events;
  std::stop_token stop = {};
};

// Prepares the problem, validates its inputs, tries its checker, and holds each of its solutions to its
// label. A program of the package that does not compile or fails is a fault like any other.
Verification verify(Package package, Sandbox& sandbox, const VerifyOptions& options);

}  // namespace judge
