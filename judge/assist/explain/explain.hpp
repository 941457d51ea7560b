#pragma once

#include "db/store.hpp"
#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Whether a program failed a test.
bool is_worth_explaining(const Source& source, const Judging& judging);

// Looks into the first failed test, by running it again in whatever ways fit its verdict. Refuses an
// unconfined sandbox.
Diagnosis diagnose(const Package& package, const Source& source, const Judging& judging, Sandbox& sandbox,
                   const EventSink& events, const std::stop_token& stop = {});

// Diagnoses a submission's first failed test, and stores the result with its latest judging.
// If there is no test to run again, the diagnosis says why, and is not stored.
Diagnosis explain(Store& store, Sandbox& sandbox, std::int64_t submission, const EventSink& events,
                  const std::optional<ProblemRef>& moved_problem = {});

}  // namespace judge
