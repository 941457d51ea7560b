#include "judge/engine/judge.hpp"

#include <algorithm>
#include <atomic>

#include "judge/compile/errors/first_error.hpp"
#include "judge/engine/prepare/time_limit.hpp"
#include "judge/engine/schedule.hpp"
#include "judge/engine/timeout_watch.hpp"
#include "judge/model/task_type.hpp"
#include "judge/sandbox/ulimit.hpp"
#include "judge/task/group_grader.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

bool is_chosen(const Problem& problem, const TestCase& test, const JudgeOptions& options) {
  if (!options.only_test.empty()) return test.name == options.only_test;
  return options.samples_only ? test.sample : !test.sample || !problem.task->takes_outputs;
}

Schedule choose_tests(const Problem& problem, const JudgeOptions& options) {
  Schedule schedule{.tests = {}, .all = options.all, .one_at_a_time = options.in_batch};
  for (size_t index = 0; index < problem.tests.size(); ++index) {
    if (is_chosen(problem, problem.tests[index], options)) schedule.tests.push_back(index);
  }
  if (schedule.tests.empty() && !options.only_test.empty())
    throw InputError("{} no longer has the test {}", problem.ref.id, options.only_test);
  return schedule;
}

void add_up(const Scorer& scorer, const JudgeOptions& options, Judging& judging) {
  Total total = scorer.total();
  judging.verdict = total.verdict;
  judging.score = total.score;
  judging.groups = std::move(total.groups);
  if (options.samples_only || !options.only_test.empty()) {
    const TestResult* failure = judging.first_failure();
    judging.verdict = failure == nullptr ? Verdict::AC : failure->verdict;
    if (!options.only_test.empty()) judging.verdict = judging.tests.at(0).verdict;
    judging.score = 0;
    judging.max_score = 0;
    judging.scored = false;
    judging.groups.clear();
  }
  for (const TestResult& test : judging.tests) {
    judging.time = std::max(judging.time, test.time);
    judging.memory = std::max(judging.memory, test.memory);
  }
}

void judge_into(Judging& judging, Build& built, const Problem& problem, const Source& source,
                Sandbox& sandbox, const JudgeOptions& options) {
  Schedule schedule = choose_tests(problem, options);
  judging.max_score = problem.groups[0].max_score;
  judging.test_count = schedule.tests.size();

  // The problem's own programs are built while the source is.
  auto task_ready = std::async(std::launch::async, [&] { return open_task(problem, sandbox, options.stop); });
  if (!source.is_outputs) options.events({"Compiling"});
  built = problem.task->build(problem, source, sandbox, options.stop);
  judging.compile_log = built.log;
  judging.toolchain = built.toolchain;
  if (!built.program) {
    judging.verdict = Verdict::CE;
    judging.diagnosis = first_compile_error(built.log, source);
    return;
  }

  const std::unique_ptr<Task> task = task_ready.get();
  std::atomic<Duration> time_limit = problem.limits.time;
  const auto adopt = [&](const TimeLimit& limit) {
    time_limit = limit.time;
    judging.time_limit = scaled(limit.time, time_factor_of(source));
    judging.time_limit_is_provisional = limit.is_provisional;
  };
  schedule.time_limit = [&] { return scaled(time_limit.load(), built.program->time_factor); };
  if (const auto& search = problem.time_limit_search) {
    adopt(search->known());
    schedule.raise_time_limit = [&](const TestCase& test) {
      adopt(search->raised_past(time_limit, test, sandbox, options.events, options.stop));
    };
  }
  const RunTest run = [&](const TestCase& test, Slot& slot, double overtime) {
    RunLimits limits =
        task->limits_for(*built.program, test, {time_limit, problem.limits.memory, problem.limits.output});
    limits.overtime = overtime;
    if (slot.may_block()) {
      limits.overtime = 0;
    } else if (options.in_batch || sandbox.is_contended()) {
      limits.overtime = until_clearly_too_slow;  // running it again alone would hold up the others
    }
    const auto known = options.known.find(test.name);
    TestRun outcome = known == options.known.end()
                          ? task->run_test(*built.program, test, limits, slot)
                          : TestRun{.result = known->second, .execution = {}, .has_checkers_score = true};
    if (known == options.known.end() && !passed(outcome.result.verdict))
      task->add_evidence(outcome, *built.program, test, slot);
    // Its other tests may each take the whole limit too.
    if (outcome.result.verdict == Verdict::TLE) sandbox.give_way();
    outcome.result.test_digest = test.digest;
    return outcome;
  };
  Scorer scorer(problem, open_group_grader(problem, sandbox, options.stop));
  judging.tests = run_tests(problem, schedule, run, scorer, sandbox, options.events, options.stop);
  add_up(scorer, options, judging);
}

}  // namespace

Judging judge_source(const Problem& problem, const Source& source, Sandbox& sandbox,
                     const JudgeOptions& options) {
  const TemporaryFolder witness;  // if this goes, so have the folders that programs work in
  Judging judging;
  judging.scored = problem.scored;
  judging.output_only = problem.task->takes_outputs;
  judging.time_limit = scaled(problem.limits.time, time_factor_of(source));
  judging.time_limit_is_provisional = problem.time_limit_search != nullptr;
  judging.memory_limit = problem.limits.memory;
  judging.confined = sandbox.confined();
  Build built;
  try {
    judge_into(judging, built, problem, source, sandbox, options);
  } catch (const CacheLost&) {
    throw;
  } catch (const std::runtime_error& error) {
    if ((built.program && !built.program->files.is_whole()) || std::ranges::any_of(problem.tests, is_lost))
      throw CacheLost();
    judging.verdict = Verdict::JE;
    judging.message = with_ulimits_behind(error.what());
  }
  judging.fingerprint = problem.fingerprint();
  if (judging.verdict != Verdict::AC && !fs::exists(witness.path())) throw CacheLost();
  return judging;
}

}  // namespace judge
