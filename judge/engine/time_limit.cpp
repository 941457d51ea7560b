#include "judge/engine/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include "judge/engine/jury.hpp"
#include "judge/engine/own_solutions.hpp"
#include "judge/engine/package_build.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/claims.hpp"
#include "judge/problem/fingerprint.hpp"

namespace judge {
namespace {

constexpr Duration longest_trial = 30s;
constexpr Duration limit_without_programs = 10s;  // for an output-only problem

bool sets_the_pace(const Solution& solution, const TestCase& test) {
  return !test.added && bounds_time(solution, test, Expectation::Bound::lower);
}

bool sets_the_pace(const Solution& solution, const Problem& problem) {
  return std::ranges::any_of(problem.tests,
                             [&](const TestCase& test) { return sets_the_pace(solution, test); });
}

std::string key_of(const Problem& problem) {
  Hash key;
  key.add(fmt::format("time limit {} {}", problem.timing.accepted_margin, problem.timing.resolution.count()));
  for (const auto& [name, value] : problem.constants) key.add(name).add(value);
  std::vector<fs::path> files;
  for (const TestCase& test : problem.tests) {
    if (!test.added) files.push_back(test.input);
  }
  for (const Solution& solution : problem.solutions) {
    if (!sets_the_pace(solution, problem)) continue;
    for (const auto& [name, path] : solution.program.files) files.push_back(path);
  }
  return key.add(digest_of_files(files)).hex();
}

// Nothing if the solution does not compile or never ends: `verify` reports that, and it sets no limit.
std::optional<Duration> slowest_run(const Problem& problem, const Jury& jury, const OwnSolution& solution,
                                    Sandbox& sandbox, const std::stop_token& stop) {
  const std::optional<Program> program = build_solution(problem, solution.source, sandbox, stop).program;
  if (!program) return std::nullopt;
  Duration slowest = {};
  for (const TestCase& test : problem.tests) {
    if (!sets_the_pace(solution, test)) continue;
    const TestResult result = sandbox.with_slot(
        Sandbox::Use::shared, stop, [&](Slot& slot) { return jury.run_test(*program, test, slot).result; });
    if (result.verdict == Verdict::TLE) return std::nullopt;
    slowest = std::max(slowest, result.time);
  }
  return slowest;
}

Duration measure(Problem problem, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop) {
  Strings skipped;
  std::vector<OwnSolution> solutions = read_own_solutions(problem, skipped);
  std::erase_if(solutions, [&](const OwnSolution& solution) {
    return solution.source.language == outputs_language || !sets_the_pace(solution, problem);
  });
  StepCounter progress("Deriving the time limit", solutions.size(), events);
  problem.limits.time = longest_trial;
  const Jury jury(problem, sandbox, stop);
  std::vector<std::optional<Duration>> times(solutions.size());
  for_each_in_parallel(solutions.size(), sandbox.jobs(), [&](size_t index) {
    times[index] = slowest_run(problem, jury, solutions[index], sandbox, stop);
    progress.advance();
  });
  const std::optional<Duration> slowest = times.empty() ? std::nullopt : std::ranges::max(times);
  if (!slowest && problem.kind == ProblemKind::output_only) return limit_without_programs;
  if (!slowest) {
    throw InputError(
        "{} states no time limit, and has no accepted solution that runs here to derive one from; pass "
        "--time-limit",
        problem.ref.id);
  }
  const Timing& timing = problem.timing;
  const double steps =
      std::ceil(to_seconds(*slowest) * timing.accepted_margin / to_seconds(timing.resolution));
  return timing.resolution * std::max<std::int64_t>(1, std::llround(steps));
}

}  // namespace

Duration derive_time_limit(const Problem& problem, Sandbox& sandbox, const EventSink& events,
                           const std::stop_token& stop) {
  // Not in the cache: measuring again could give another limit, and so other verdicts.
  const fs::path memo = home_folder() / "time-limits" / key_of(problem);
  if (fs::exists(memo)) {
    if (const auto seconds = parse_number(trim(read_file(memo))); seconds > 0) return from_seconds(*seconds);
  }
  const Duration limit = measure(problem, sandbox, events, stop);
  make_folders(memo.parent_path());
  replace_file(memo, fmt::format("{}\n", to_seconds(limit)));
  return limit;
}

}  // namespace judge
