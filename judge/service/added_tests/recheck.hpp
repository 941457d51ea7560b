#pragma once

#include "db/store.hpp"
#include "judge/model/event.hpp"
#include "judge/model/listing.hpp"
#include "judge/sandbox/sandbox.hpp"

// Brings verdicts up to date when a test is added or removed.
namespace judge {

// Oldest first. Call it before the tests are added: only then can it tell whose results are current.
std::vector<Record> accepted_programs(Store& store, const ProblemRef& problem);

// Adds a judging to each. One that was current runs only the new tests, and a stale one runs them all.
std::vector<Rejudged> recheck(Store& store, Sandbox& sandbox, const std::vector<Record>& accepted,
                              const EventSink& events);

struct FoundTest {
  std::string input;
  std::string answer;
};

struct SavedTests {
  AddedTests added;
  std::vector<Rejudged> rechecked;
};

// Adds the inputs that a search found, and rechecks what was accepted. If they are refused, a note says why.
SavedTests save_found_tests(const ProblemRef& problem, const std::string& name,
                            const std::vector<FoundTest>& tests, Sandbox& sandbox, const EventSink& events);

// Removes an added test, and rechecks the submissions that were run on it.
RemovedTest remove_test(Store& store, Sandbox& sandbox, const ProblemRef& problem, const std::string& name,
                        const EventSink& events);

}  // namespace judge
