#include "judge/engine/prepare.hpp"

#include <algorithm>

#include "judge/engine/missing_tests.hpp"
#include "judge/engine/time_limit.hpp"
#include "judge/problem/fingerprint.hpp"

namespace judge {

void prepare(Problem& problem, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop) {
  if (problem.kind == ProblemKind::interactive && !problem.interactor) {
    throw InputError("{} is interactive, and cannot be judged without an interactor; put one's source in {}",
                     problem.ref.id, (problem.root / "output_validator/").string());
  }
  const bool lacks_files = std::ranges::any_of(
      problem.tests, [](const TestCase& test) { return test.input.empty() || test.answer.empty(); });
  const bool lacks_limit = problem.limits.time == Duration{};
  if (!lacks_files && !lacks_limit) return;
  problem.settled_fingerprint = fingerprint(problem);
  if (lacks_files) make_missing_tests(problem, sandbox, events, stop);
  if (lacks_limit) problem.limits.time = derive_time_limit(problem, sandbox, events, stop);
}

}  // namespace judge
