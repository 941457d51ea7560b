#include "judge/assist/stress/stress_rig.hpp"

#include <fmt/format.h>

#include "judge/engine/parallel.hpp"
#include "judge/engine/test_making.hpp"
#include "judge/problem/added_tests.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr RunLimits generator_limits{10s, 20s, 2048 * MiB, 64 * MiB};

constexpr size_t longest_log = 4000;

std::string contents(const Descriptor& file) { return read_range(file.get(), 0, size_of(file.get())); }

// A file system may flush a file that is rewritten in place, which takes longer than the run.
void write_anew(const fs::path& file, std::string_view bytes) {
  unlink(file.c_str());
  write_file(file, bytes);
}

}  // namespace

StressRig::StressRig(const Package& package, const StressPrograms& programs, Sandbox& sandbox)
    : package_(package),

      sandbox_(sandbox),
      model_test_(as_added_test(package, {"stress", {}, {}})) {
  const bool has_reference = programs.reference || package.reference;

  if (!has_reference && package.task->has_answers) {
    throw InputError(
        "the problem {} has no reference solution; pass --reference with one, such as a brute force",
        package.ref.id);
  }

  const std::function<void()> builds[] = {
      [&] {
        Build built = build_solution(package, programs.solution, sandbox, {});
        if (!built.program)
          throw InputError("the solution does not compile:\n{}", shorten(built.log, longest_log));
        solution_ = std::move(*built.program);
      },
      [&] {
        if (has_reference) reference_ = build_tool(Role::reference, programs.reference, package.reference);
      },
      [&] {
        if (programs.generator || package.generator)
          generator_ = build_tool(Role::generator, programs.generator, package.generator);
      },
      [&] { validators_.emplace(package, sandbox, std::stop_token()); },
      [&] { task_ = open_task(package, sandbox, {}); }};
  for_each_in_parallel(std::size(builds), sandbox.cores(), [&](size_t index) { builds[index](); });
}

StressRig::Tool StressRig::build_tool(Role role, const std::optional<Source>& given,
                                      const std::optional<PackageProgram>& bundled) const {
  const Source source = given ? *given : read_program(package_, *bundled);
  const char* noun = role == Role::reference ? "reference" : "generator";
  Build built = role == Role::reference ? build_solution(package_, source, sandbox_, {})
                                        : build(source, CompileLimits{}, sandbox_, {});
  Tool tool{built.program.value_or(Program{}),
            given ? fmt::format("the {} {}", noun, source.files.at(0).name)
                  : fmt::format("the {} of the problem {}", noun, package_.ref.id),
            given.has_value()};
  if (!built.program) tool.blame("does not compile:\n" + shorten(built.log, longest_log));
  tool.program.may_ignore_named_files = given.has_value();
  return tool;
}

void StressRig::Tool::blame(const std::string& fault) const {
  if (is_users) throw InputError("{} {}", title, trim(fault));
  throw PackageError("{} {}", title, trim(fault));
}

void StressRig::blame_generator(const std::string& fault) const { generator_.blame(fault); }

void StressRig::blame_reference(const std::string& fault) const { reference_->blame(fault); }

std::string StressRig::generate(std::int64_t seed) const {
  const auto [output, fault] = sandbox_.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
    return run_generator(generator_.program, {std::to_string(seed)}, generator_limits, slot);
  });
  if (fault) blame_generator(fmt::format("failed on seed {}: {}", seed, *fault));
  return replace_all(without_bom(contents(output)), "\r\n", "\n");
}

TestCase StressRig::stage_input(const std::string& input, const Slot& slot) const {
  TestCase test = model_test_;
  test.input = scratch_ / fmt::format("{}.in", fmt::ptr(&slot));
  test.answer = scratch_ / fmt::format("{}.ans", fmt::ptr(&slot));
  write_anew(test.input, input);
  write_anew(test.answer, "");
  return test;
}

std::optional<std::string> StressRig::objection(const std::string& input, const std::stop_token& stop) const {
  return sandbox_.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
    return validators_->objection(stage_input(input, slot), slot);
  });
}

StressRig::Outcome StressRig::attempt(const std::string& input, Sandbox::Use use) const {
  Outcome outcome =
      sandbox_.with_slot(use, {}, [&](Slot& slot) { return attempt(stage_input(input, slot), slot); });
  if (outcome.failure) outcome.failure->input = input;
  return outcome;
}

StressRig::Outcome StressRig::attempt(const TestCase& test, Slot& slot) const {
  std::string expected;
  if (package_.task->has_answers) {
    const auto [answer, fault] = compute_answer(package_, *task_, reference_->program, test, slot);
    if (fault) return {.reference_fault = *fault};
    expected = contents(answer);
    write_anew(test.answer, expected);
  }
  const TestRun test_run = task_->run_test(solution_, test, slot);
  const TestResult& result = test_run.result;
  if (result.verdict == Verdict::AC && test.max_score) return {};
  const std::string output = contents(test_run.execution.output);

  // Where even the reference cannot earn every point, the solution need only match it.
  const TestResult standard = judge_reference(test, slot);
  if (!passed(standard.verdict)) return {.reference_fault = standard.message};
  if (result.verdict == Verdict::JE) throw PackageError("{}", result.message);
  if (passed(result.verdict) &&
      !is_better({result.verdict, standard.score}, {result.verdict, result.score}, package_.objective))
    return {};
  return {Counterexample{"", std::move(expected), output, result, standard.score}};
}

TestResult StressRig::judge_reference(const TestCase& test, Slot& slot) const {
  if (!reference_) return {.name = test.name, .score = test.max_score.value_or(0)};
  const Program& reference = reference_->program;
  if (!package_.task->has_answers)
    return task_
        ->run_test(reference, test, task_->limits_for(reference, test, reference_limits(package_)), slot)
        .result;
  return task_->check_output(test, open_for_reading(test.answer).get(), slot);
}

}  // namespace judge
