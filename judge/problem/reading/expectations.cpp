#include "judge/problem/reading/expectations.hpp"

#include <algorithm>

#include "judge/problem/reading/glob.hpp"

namespace judge {
namespace {

std::vector<Verdict> all_named(std::string_view names) {
  std::vector<Verdict> verdicts;
  for (const std::string& name : split_words(names)) {
    std::ranges::copy(verdicts_named(name), std::back_inserter(verdicts));
  }
  return verdicts;
}

}  // namespace

std::vector<Verdict> verdicts_named(std::string_view name) {
  if (name == "AC") return {Verdict::AC, Verdict::PA};
  if (name == "TLE") return {Verdict::TLE};
  if (name == "MLE") return {Verdict::MLE};
  // Judges differ on whether too much output is a wrong answer or a crash.
  if (name == "WA") return {Verdict::WA, Verdict::OLE};
  if (name == "RTE") return {Verdict::RE, Verdict::MLE, Verdict::OLE};
  return {};
}

Expectation expect(std::string_view permitted, std::string_view required) {
  Expectation expectation{.permitted = all_named(permitted), .required = all_named(required)};
  expectation.bound = implied_bound(expectation);
  return expectation;
}

Expectation expect_full_marks() { return {.permitted = {Verdict::AC}, .bound = Expectation::Bound::lower}; }

Expectation expect_some_failure() {
  Expectation expectation = expect("", "WA TLE RTE");
  expectation.required.push_back(Verdict::PA);
  return expectation;
}

Expectation limited_to(Expectation expectation, const Package& package, const std::set<size_t>& groups,
                       const std::string& place) {
  expectation.tests = place;
  expectation.members.emplace();
  for (const TestCase& test : package.tests) {
    if (groups.contains(test.group)) expectation.members->insert(test.name);
  }
  return expectation;
}

Expectation::Bound implied_bound(const Expectation& expectation) {
  if (expectation.required == std::vector{Verdict::TLE}) return Expectation::Bound::upper;
  const bool forbids_timeout =
      !expectation.permitted.empty() && !std::ranges::contains(expectation.permitted, Verdict::TLE);
  return forbids_timeout ? Expectation::Bound::lower : Expectation::Bound::none;
}

bool covers(const Expectation& expectation, const TestCase& test) {
  if (expectation.members) return expectation.members->contains(test.name);
  return expectation.tests.empty() || glob_matches(expectation.tests, test.name);
}

bool bounds_time(const Solution& solution, const TestCase& test, Expectation::Bound side) {
  return std::ranges::any_of(solution.expectations, [&](const Expectation& expectation) {
    return expectation.bound == side && covers(expectation, test);
  });
}

}  // namespace judge
