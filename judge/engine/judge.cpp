#include "judge/engine/judge.hpp"

#include <algorithm>
#include <future>

#include "judge/engine/schedule.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/sandbox/ulimit.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

Schedule choose_tests(const Problem& problem, const JudgeOptions& options) {
  Schedule schedule{{}, options.all};
  for (size_t index = 0; index < problem.tests.size(); ++index) {
    const bool sample = problem.tests[index].sample;
    if (options.samples_only ? sample : !sample || problem.kind != ProblemKind::output_only) {
      schedule.tests.push_back(index);
    }
  }
  return schedule;
}

TestResult check_submitted_output(const Problem& problem, const Task& task, const Source& outputs,
                                  const TestCase& test, Slot& slot) {
  const std::string name = output_name(test);
  const auto file =
      std::ranges::find(outputs.files, lowercase(name), [](const NamedFile& f) { return lowercase(f.name); });
  const auto failed = [&](Verdict verdict, const std::string& message) {
    return TestResult{.name = test.name, .verdict = verdict, .max_score = test.max_score, .message = message};
  };
  if (file == outputs.files.end()) return failed(Verdict::WA, name + " was not submitted");
  if (const Bytes limit = limits_for(problem, test).output; std::ssize(file->bytes) > limit) {
    return failed(Verdict::OLE, name + " is larger than the output limit of " + format_size(limit));
  }
  return task.check_output(test, memory_file(without_bom(file->bytes)).get(), slot);
}

void add_up(const Scorer& scorer, bool samples_only, Judging& judging) {
  Total total = scorer.total();
  judging.verdict = total.verdict;
  judging.score = total.score;
  judging.groups = std::move(total.groups);
  if (samples_only) {
    judging.verdict = judging.first_failure() == nullptr ? Verdict::AC : judging.first_failure()->verdict;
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

void judge_into(Judging& judging, const Problem& problem, const Source& source, Sandbox& sandbox,
                const JudgeOptions& options) {
  const Schedule schedule = choose_tests(problem, options);
  Scorer scorer(problem);
  judging.max_score = scorer.total().max_score;
  judging.test_count = schedule.tests.size();

  // The problem is made ready while the source compiles.
  auto task_ready = std::async(std::launch::async, [&] { return Task(problem, sandbox, options.stop); });
  std::optional<Program> program;
  if (source.language != outputs_language) {
    options.events({"Compiling"});
    Build built = build_solution(problem, source, sandbox, options.stop);
    judging.compile_log = std::move(built.log);
    judging.toolchain = std::move(built.toolchain);
    program = std::move(built.program);
    if (!program) {
      judging.verdict = Verdict::CE;
      return;
    }
  }
  const Task task = task_ready.get();
  const RunTest run = [&](const TestCase& test, Slot& slot) -> TestRun {
    TestRun test_run = options.known.contains(test.name) ? TestRun{options.known.at(test.name), {}}
                       : program                         ? task.run_test(*program, test, slot)
                                 : TestRun{check_submitted_output(problem, task, source, test, slot), {}};
    test_run.result.test_digest = test.digest;
    return test_run;
  };
  try {
    judging.tests = run_tests(problem, schedule, run, scorer, sandbox, options.events, options.stop);
  } catch (const std::runtime_error&) {
    if (program && !program->files.is_whole()) throw CacheLost();
    throw;
  }
  add_up(scorer, options.samples_only, judging);
}

Judging attempt(const Problem& problem, const Source& source, Sandbox& sandbox, const JudgeOptions& options) {
  Judging judging;
  judging.scored = problem.scored;
  judging.time_limit = problem.limits.time;
  judging.memory_limit = problem.limits.memory;
  judging.confined = sandbox.confined();
  judging.output_only = problem.kind == ProblemKind::output_only;
  try {
    auto fingerprint_ready =
        std::async(std::launch::async, [&] { judging.fingerprint = fingerprint(problem); });
    judge_into(judging, problem, source, sandbox, options);
    fingerprint_ready.get();
  } catch (const CacheLost&) {
    throw;
  } catch (const std::runtime_error& error) {
    const auto is_there = [](const TestCase& test) {
      return fs::exists(test.input) && fs::exists(test.answer);
    };
    if (!problem.holds.empty() && !std::ranges::all_of(problem.tests, is_there)) throw CacheLost();
    judging.verdict = Verdict::JE;
    judging.message = with_ulimits_behind(error.what());
  }
  return judging;
}

}  // namespace

Judging judge_source(const Problem& problem, const Source& source, Sandbox& sandbox,
                     const JudgeOptions& options) {
  const TemporaryFolder witness;
  Judging judging = attempt(problem, source, sandbox, options);
  if (judging.verdict != Verdict::AC && !fs::exists(witness.path())) throw CacheLost();
  return judging;
}

std::string output_name(const TestCase& test) { return test.file_stem + ".out"; }

}  // namespace judge
