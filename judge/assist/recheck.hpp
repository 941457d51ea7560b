#pragma once

#include "db/store.hpp"
#include "judge/model/event.hpp"
#include "judge/model/listing.hpp"
#include "judge/sandbox/sandbox.hpp"

// Tries a problem's accepted programs on tests that have just been added.
namespace judge {

// Oldest first. Call it before the tests are added: only then can it tell whose results are current.
std::vector<Record> accepted_programs(Store& store, const ProblemRef& problem);

// Adds a judging to each. One that was current runs only the new tests, and a stale one runs them all.
std::vector<Rejudged> recheck(Store& store, Sandbox& sandbox, const std::vector<Record>& accepted,
                              const EventSink& events);

}  // namespace judge
