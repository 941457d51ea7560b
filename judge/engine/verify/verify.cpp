#include "judge/engine/verify/verify.hpp"

#include <algorithm>
#include <future>

#include "judge/compile/gcc/usual.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/engine/prepare/time_limit.hpp"
#include "judge/engine/validators.hpp"
#include "judge/engine/verify/assessment.hpp"
#include "judge/engine/verify/solution_run.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

std::string one_line(const std::string& message) {
  const std::vector<std::string_view> lines = split_lines(trim(message));
  // A Python traceback ends with its cause.
  return lines.empty() ? "" : shorten(message.starts_with("Traceback") ? lines.back() : lines.front(), 200);
}

std::vector<std::optional<std::string>> objections(const Validators& validators,
                                                   const std::vector<TestCase>& tests, RunCache& runs,
                                                   Sandbox& sandbox, const std::stop_token& stop) {
  std::vector<std::optional<std::string>> found(tests.size());
  for_each_in_parallel(tests.size(), sandbox.cores(), [&](size_t index) {
    found[index] = sandbox.with_slot(Sandbox::Use::restartable, stop, [&](Slot& slot) {
      return runs.objection(validators, tests[index], slot);
    });
  });
  return found;
}

void check_inputs(const Package& package, RunCache& runs, Sandbox& sandbox, const std::stop_token& stop,
                  Verification& found) {
  const Validators validators(package, sandbox, stop);
  for (const std::string& line : validators.skipped()) found.skipped.push_back("the input validator " + line);
  found.validators = package.validators.size() - validators.skipped().size();
  if (validators.empty())
    return found.warnings.push_back("no input validator was run, so the inputs are unchecked");

  const auto on_tests = objections(validators, package.tests, runs, sandbox, stop);
  found.valid_inputs = std::ranges::count(on_tests, std::optional<std::string>());
  for (size_t index = 0; index < on_tests.size(); ++index) {
    if (on_tests[index]) {
      found.faults.push_back(package.tests[index].name +
                             ": the input is not valid: " + one_line(*on_tests[index]));
    }
  }
  const auto on_bad_inputs = objections(validators, package.invalid_inputs, runs, sandbox, stop);
  for (size_t index = 0; index < on_bad_inputs.size(); ++index) {
    if (on_bad_inputs[index]) {
      ++found.rejected_bad_inputs;
    } else {
      (validators.skipped().empty() ? found.faults : found.warnings)
          .push_back(package.invalid_inputs[index].name + ": no validator that was run rejects it");
    }
  }
}

// Subtasks share tests on purpose, and a link says that the setter knows.
Strings duplicate_tests(const Package& package, RunCache& runs) {
  std::map<std::uintmax_t, std::vector<const TestCase*>> by_size;
  for (const TestCase& test : package.tests) by_size[fs::file_size(test.input)].push_back(&test);
  std::map<const TestCase*, const TestCase*> originals;
  for (const auto& [size, tests] : by_size) {
    std::map<std::string, const TestCase*> seen;
    for (const TestCase* test : tests.size() > 1 ? tests : std::vector<const TestCase*>()) {
      if (!test->files.empty()) continue;
      Hash key;
      key.add(runs.digest_of(test->input))
          .add(test->args)
          .add(test->checker_args)
          .add(fmt::format("{} {}", test->group, test->sample));
      const auto [first, is_new] = seen.emplace(key.hex(), test);
      if (!is_new && test->input != first->second->input && !fs::is_symlink(test->input) &&
          !fs::is_symlink(first->second->input))
        originals[test] = first->second;
    }
  }
  Strings warnings;
  for (const auto& [test, original] : originals)
    warnings.push_back(fmt::format("{} is a duplicate of {}", test->name, original->name));
  return warnings;
}

bool passes_every_test(const SolutionReport& solution) {
  return solution.verdict != Verdict::CE && std::ranges::all_of(solution.results, [](const auto& result) {
           return !result || passed(result->verdict);
         });
}

class Verifier {
 public:
  Verifier(Package& package, Sandbox& sandbox, const VerifyOptions& options, Verification& found)
      : package_(package), sandbox_(sandbox), options_(options), found_(found) {}

  void run() {
    const std::vector<OwnSolution> solutions = read_own_solutions(package_, found_.skipped);
    options_.events({"Compiling"});
    std::vector<const Source*> sources;
    std::ranges::transform(solutions, std::back_inserter(sources),
                           [](const OwnSolution& own) { return &own.source; });
    precompile_shared_openings(sources, sandbox_);
    package_ = complete(std::move(package_), sandbox_, options_.events, options_.stop, Derive::when_needed);
    RunCache runs(package_, sandbox_.confined(), options_.fresh);
    if (const auto search = std::exchange(package_.time_limit_search, nullptr))
      package_.limits.time = search->finish({runs, sandbox_, options_.events, options_.stop}).time;
    found_.time_limit = package_.limits.time;
    found_.warnings.append_range(duplicate_tests(package_, runs));

    auto inputs = std::async(std::launch::async, [&] {
      Verification part;
      try {
        check_inputs(package_, runs, sandbox_, options_.stop, part);
      } catch (const JudgeError& error) {
        part.faults.emplace_back(error.what());
      }
      return part;
    });
    const SolutionRunner runner(package_, options_.all, runs, sandbox_, options_.stop);
    const std::vector<SolutionRunner::Outcome> outcomes = run_all(runner, solutions);
    take_input_findings(inputs.get());
    found_.reused_runs = runs.reused();
    runs.forget_unused();
    check_outputs(runner.task(), package_.valid_outputs, true);
    check_outputs(runner.task(), package_.invalid_outputs, false);
    for (size_t index = 0; index < solutions.size(); ++index) {
      if (outcomes[index].compile_error) {
        assess_compile_error(solutions[index], *outcomes[index].compile_error, found_);
      } else {
        assess(package_, runner.grader(), solutions[index], outcomes[index].report, found_);
      }
    }
    check_coverage(solutions);
    check_margins();
  }

 private:
  std::vector<SolutionRunner::Outcome> run_all(const SolutionRunner& runner,
                                               const std::vector<OwnSolution>& solutions) {
    std::vector<SolutionRunner::Outcome> outcomes(solutions.size());
    StepCounter progress("Running solutions", solutions.size() * package_.tests.size(), options_.events);
    for_each_in_parallel(solutions.size(), sandbox_.cores(),
                         [&](size_t index) { outcomes[index] = runner.run(solutions[index], progress); });
    return outcomes;
  }

  void take_input_findings(const Verification& part) {
    found_.validators = part.validators;
    found_.valid_inputs = part.valid_inputs;
    found_.rejected_bad_inputs = part.rejected_bad_inputs;
    found_.faults.append_range(part.faults);
    found_.warnings.append_range(part.warnings);
    found_.skipped.append_range(part.skipped);
  }

  void check_outputs(const Task& task, const std::vector<OutputExample>& outputs, bool right) {
    if (!package_.task->has_answers) return;
    for (auto example : outputs) {
      const CleanCopies copies({example.test, {.name = "", .input = example.output, .answer = {}}});
      TestCase output{.name = "", .input = example.output, .answer = {}};
      copies.apply(example.test);
      copies.apply(output);
      const TestResult result = sandbox_.with_slot(Sandbox::Use::shared, options_.stop, [&](Slot& slot) {
        return task.check_output(example.test, open_for_reading(output.input).get(), slot);
      });
      if (right ? passed(result.verdict) : result.verdict == Verdict::WA) {
        ++found_.checked_outputs;
      } else {
        found_.faults.push_back(fmt::format("{}: this {} output gets {}{}{}", result.name,
                                            right ? "right" : "wrong", code(result.verdict),
                                            result.message.empty() ? "" : ": ", one_line(result.message)));
      }
    }
  }

  void check_coverage(const std::vector<OwnSolution>& solutions) {
    if (std::ranges::any_of(solutions, &OwnSolution::accepted)) {
      if (found_.faults.empty() && std::ranges::none_of(found_.solutions, passes_every_test)) {
        found_.faults.emplace_back("no solution passes every test, so an answer may be wrong");
      }
      return;
    }
    if (package_.format->needs_solution && std::ranges::none_of(package_.solutions, &Solution::accepted)) {
      found_.faults.emplace_back("the package has no accepted solution");
    } else if (std::ranges::none_of(found_.solutions, passes_every_test)) {
      found_.warnings.emplace_back("no accepted solution was run, so the answers are unchecked");
    }
  }

  // Running times depend on the machine, so a narrow margin is only a warning.
  void check_margins() {
    const double limit = to_seconds(package_.limits.time);
    const Timing& timing = package_.timing;
    if (const auto& run = found_.slowest_in_time;
        run && to_seconds(run->time) * timing.accepted_margin > limit) {
      found_.warnings.push_back(fmt::format("{}: the time limit is less than {} times its {}", run->solution,
                                            timing.accepted_margin, format_time(run->time)));
    }
    if (const auto& run = found_.fastest_too_slow;
        run && !run->stopped && to_seconds(run->time) < limit * timing.too_slow_margin) {
      found_.warnings.push_back(fmt::format("{}: its {} is less than {} times the time limit", run->solution,
                                            format_time(run->time), timing.too_slow_margin));
    }
  }

  Package& package_;
  Sandbox& sandbox_;
  const VerifyOptions& options_;
  Verification& found_;
};

}  // namespace

Verification verify(Package package, Sandbox& sandbox, const VerifyOptions& options) {
  Verification found;
  found.problem = package.ref.id;
  found.scored = package.scored;
  found.max_score = package.groups[0].max_score;
  found.timing = package.timing;
  found.skipped = package.notes;
  found.faults = package.faults;
  if (!package.recipe_fault.empty()) package.warnings.push_back(package.recipe_fault);
  found.warnings = package.warnings;
  for (const TestCase& test : package.tests) found.tests.push_back(test.name);
  try {
    Verifier(package, sandbox, options, found).run();
  } catch (const PackageError& error) {
    found.faults.emplace_back(error.what());
  }
  return found;
}

}  // namespace judge
