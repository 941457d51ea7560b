#pragma once

#include <optional>
#include <string_view>

#include "judge/model/package.hpp"

namespace judge {

// Our verdicts for one of the four that packages speak of (AC, WA, TLE, RTE), or for MLE. Empty if unknown.
std::vector<Verdict> verdicts_named(std::string_view name);

// Takes blank-separated verdict names. The expectation bounds the time limit if it forbids or demands TLE.
Expectation expect(std::string_view permitted, std::string_view required);

// Every test earns all of its points.
Expectation expect_full_marks();
Expectation expect_some_failure();  // or a part of some test's points

// The same, for only the tests of these groups. `place` is what messages call them.
Expectation limited_to(Expectation expectation, const Package& package, const std::set<size_t>& groups,
                       const std::string& place);

Expectation::Bound implied_bound(const Expectation& expectation);

bool covers(const Expectation& expectation, const TestCase& test);
bool bounds_time(const Solution& solution, const TestCase& test, Expectation::Bound side);

}  // namespace judge
