#include "judge/engine/prepare/prepare.hpp"

#include <algorithm>

#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/prepare/missing_tests.hpp"
#include "judge/engine/prepare/time_limit.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/derived_limit.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

// Subtasks share tests through links. Those that would also be run and checked alike are one.
void find_twins(std::vector<TestCase>& tests) {
  std::map<std::string, size_t> firsts;
  for (size_t index = 0; index < tests.size(); ++index) {
    TestCase& test = tests[index];
    if (test.input.empty() || test.answer.empty() || !test.files.empty()) continue;
    Hash key;
    key.add(file_identity(test.input))
        .add(file_identity(test.answer))
        .add(test.max_score == 0 ? "worthless" : "");
    key.add(test.args)
        .add(test.checker_args)
        .add(test.testlib_args)
        .add(fmt::format("{} {}", test.time_share, test.memory_share));
    const auto [first, is_new] = firsts.emplace(key.hex(), index);
    if (!is_new) test.twins = tests[first->second].twins = first->second;
  }
}

}  // namespace

Package complete(Package package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop,
                 Derive derive) {
  if (package.task->needs_interactor && !package.interactor) {
    throw InputError("{} is interactive, and cannot be judged without an interactor; put one's source in {}",
                     package.ref.id, (package.root / "output_validator/").string());
  }
  for (const auto* program : {&package.checker, &package.interactor}) {
    if (*program) require_testlib(package, **program);
  }
  // These three look at the package's own files, which copies are about to replace.
  const auto derived = package.timing.derived ? std::optional(DerivedLimit(package)) : std::nullopt;
  take_test_digests(package);
  if (!package.task->takes_outputs) find_twins(package.tests);
  use_copies(CleanCopies(package.tests), package);
  const bool lacks_files = std::ranges::any_of(
      package.tests, [](const TestCase& test) { return test.input.empty() || test.answer.empty(); });
  make_missing_tests(package, sandbox, events, stop);
  if (lacks_files && !package.task->takes_outputs) find_twins(package.tests);
  if (!derived) return package;
  TimeLimit limit = derived->read();
  if (limit.is_provisional) {
    auto search = std::make_shared<TimeLimitSearch>(package, *derived);
    if (derive == Derive::now || !search->has_solutions()) {
      RunCache runs(package, sandbox.confined());
      limit = search->finish({runs, sandbox, events, stop});
    } else {
      package.time_limit_search = std::move(search);
    }
  }
  package.limits.time = limit.time;
  return package;
}

Problem prepare(Package package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop) {
  std::shared_future<std::string> fingerprint = start_fingerprint(package);
  return {complete(std::move(package), sandbox, events, stop, Derive::when_needed), std::move(fingerprint)};
}

}  // namespace judge
