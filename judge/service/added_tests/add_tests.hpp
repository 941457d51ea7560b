#pragma once

#include "judge/model/event.hpp"
#include "judge/model/listing.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/service/added_tests/test_drafts.hpp"

namespace judge {

// Validates each input, computes or checks each answer, and adds all of the tests or none.
// `force` admits a duplicate, and an answer that disagrees with the reference solution.
AddedTests add_tests(const ProblemRef& ref, const std::vector<TestDraft>& drafts, bool force,
                     Sandbox& sandbox, const EventSink& events);

}  // namespace judge
