#pragma once

#include <optional>

#include "judge/model/run.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

struct Failure {
  Verdict verdict;
  std::string message;
};

// The verdict rules of docs/verdicts.md. Nothing means that the run was sound, and the checker decides.
std::optional<Failure> failure_of(const RunOutcome& run, const RunLimits& limits);

// Some runtimes exit normally after an exception has ended a thread. That explains a wrong output.
std::optional<Failure> failure_in_thread(const RunOutcome& run);

// What else the user should know of a run, such as an action that was refused. May be empty.
std::string remarks_on(const RunOutcome& run, bool failed);

// Whether running beside other work for `shared_time` could be all that made a run too slow.
bool is_borderline(const RunOutcome& run, const RunLimits& limits, Duration shared_time);

}  // namespace judge
