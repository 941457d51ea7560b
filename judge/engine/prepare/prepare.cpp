#include "judge/engine/prepare/prepare.hpp"

#include <algorithm>

#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/prepare/missing_tests.hpp"
#include "judge/engine/prepare/time_limit.hpp"
#include "judge/problem/derived_limit.hpp"
#include "judge/problem/fingerprint.hpp"

namespace judge {

void prepare(Problem& problem, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop) {
  if (problem.kind == ProblemKind::interactive && !problem.interactor) {
    throw InputError("{} is interactive, and cannot be judged without an interactor; put one's source in {}",
                     problem.ref.id, (problem.root / "output_validator/").string());
  }
  take_test_digests(problem);
  const bool lacks_files = std::ranges::any_of(
      problem.tests, [](const TestCase& test) { return test.input.empty() || test.answer.empty(); });
  const bool lacks_limit = problem.limits.time == Duration{};
  const CleanCopies copies(problem.tests);
  if (!lacks_files && !lacks_limit && copies.empty()) return;

  problem.settled_fingerprint = fingerprint(problem);
  const auto derived = lacks_limit ? std::optional(DerivedLimit(problem)) : std::nullopt;
  use_copies(copies, problem);
  if (lacks_files) make_missing_tests(problem, sandbox, events, stop);
  if (!derived) return;
  if (!derived->read()) derived->write(derive_time_limit(problem, sandbox, events, stop));
  problem.limits.time = *derived->read();
}

}  // namespace judge
