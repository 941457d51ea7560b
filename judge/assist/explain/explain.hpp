#pragma once

#include "db/store.hpp"
#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Whether it failed in a way that a fault in the code often causes: WA, RE or MLE, in a known language.
bool is_worth_explaining(const Source& source, const Judging& judging);

// Runs a failed test again under the sanitizers, and says what they find. Refuses an unconfined sandbox.
Diagnosis diagnose(const Package& package, const Source& source, const TestResult& failure, Sandbox& sandbox,
                   const EventSink& events, const std::stop_token& stop = {});

// Diagnoses a submission's first failed test, and stores the result with its latest judging.
// If there is no test to run again, the diagnosis says why, and is not stored.
Diagnosis explain(Store& store, Sandbox& sandbox, std::int64_t submission, const EventSink& events);

}  // namespace judge
