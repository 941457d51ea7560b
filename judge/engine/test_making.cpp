#include "judge/engine/test_making.hpp"

namespace judge {
namespace {

MadeFile made_by(Execution execution) {
  const std::optional<Check> ruling = execution.settled();
  if (!ruling || passed(ruling->verdict)) return {std::move(execution.output), std::nullopt};
  const std::string_view errors = trim(execution.run.errors);
  return {{}, errors.empty() ? ruling->message : ruling->message + "\n" + shorten(errors, 500)};
}

}  // namespace

MadeFile run_generator(const Program& generator, const Strings& arguments, const RunLimits& limits,
                       Slot& slot, const LiveStreams& streams) {
  Execution execution{{}, limits, memory_file()};
  RunSpec spec = generator.spec(arguments, limits);
  spec.output = execution.output.get();
  spec.input = streams.input;
  spec.error_copy = streams.errors;
  slot.problem_box().fresh_folder(generator.working_files);
  execution.run = slot.problem_box().run(std::move(spec), slot.stop());
  return made_by(std::move(execution));
}

Limits reference_limits(const ProblemSpec& problem) {
  const Limits& own = problem.limits;
  const Duration least = problem.time_limit_search || own.time == Duration{}
                             ? 10s
                             : 1s;  // a provisional limit may be far too low
  return {10 * std::max(own.time, least), std::max(own.memory, 2048 * MiB), std::max(own.output, 256 * MiB)};
}

MadeFile compute_answer(const ProblemSpec& problem, const Task& task, const Program& reference,
                        const TestCase& test, Slot& slot) {
  return made_by(
      task.execute(reference, test, task.limits_for(reference, test, reference_limits(problem)), slot));
}

}  // namespace judge
