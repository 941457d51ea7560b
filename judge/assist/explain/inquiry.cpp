#include "judge/assist/explain/inquiry.hpp"

#include "judge/os/temporary.hpp"
#include "judge/task/package_build.hpp"

namespace judge {

namespace {

std::string read_log(const fs::path& folder, std::string_view name) {
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().native().starts_with(name) && entry.is_regular_file())
      return read_range(open_for_reading(entry.path()).get(), 0, 8 * MiB);
  }
  return "";
}

}  // namespace

Build Inquiry::build(const Source& edited, const Language& variant) const {
  const CompileLimits limits{2 * package.other_limits.compile_time, 2 * package.other_limits.compile_memory};
  return build_solution(package, edited, variant, limits, sandbox, stop);
}

Rerun Inquiry::run(const Program& variant, const TestCase& on, const RunLimits& limits,
                   std::string_view log_name) const {
  return sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
    TestRun test_run = task.run_test(variant, on, limits, slot);
    return Rerun{std::move(test_run),
                 log_name.empty() ? "" : read_log(slot.solution_box().folder(), log_name)};
  });
}

std::optional<std::string> Inquiry::output_of(const Program& variant, std::string_view input) const {
  const TemporaryFolder scratch;
  TestCase other = test;
  other.input = scratch / "input";
  write_file(other.input, input);
  const Execution execution = sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
    return task.execute(variant, other, limits_within(package.limits), slot);
  });
  if (execution.settled()) return std::nullopt;
  return read_range(execution.output.get(), 0, size_of(execution.output.get()));
}

}  // namespace judge
