#include "judge/task/execution.hpp"

#include <fcntl.h>

#include "judge/model/verdict_rules.hpp"

namespace judge {
namespace {

// A file in memory is the quickest to make, but a disk's cache takes a large output much faster.
Descriptor output_file(const TestCase& test, const RunLimits& limits, const fs::path& folder) {
  std::error_code unknown;
  const bool is_large = fs::file_size(test.answer, unknown) > 1 * MiB && !unknown;
  if (is_large && fs::space(folder, unknown).available / 64 > static_cast<std::uintmax_t>(limits.output) &&
      !unknown) {
    if (Descriptor file{open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600)}) return file;
  }
  return memory_file();
}

// Only the grader knows the token, so a solution that prints an answer itself and exits does not pass.
void remove_token(const std::string& token, Execution& execution) {
  const int output = execution.output.get();
  const Bytes length = std::ssize(token) + 1;
  if (read_range(output, 0, length) == token + "\n") {
    execution.output = memory_file(read_range(output, length, size_of(output)));
  } else if (!failure_of(execution.run, execution.limits)) {
    execution.ruling =
        Check{Verdict::WA, "the output is not the grader's; the solution must neither print nor exit"};
  }
}

}  // namespace

std::optional<Check> Execution::settled() const {
  if (ruling) return ruling;
  const std::optional<Failure> failure = failure_of(run, limits);
  return failure ? std::optional(Check{failure->verdict, failure->message}) : std::nullopt;
}

void place_files(Box& box, const Program& program, const TestCase& test) {
  const fs::path& folder = box.fresh_folder(program.working_files);
  if (test.files.empty()) return;
  box.mark_used();
  for (const fs::path& name : list_files(test.files)) {
    make_folders((folder / name).parent_path());
    write_file(folder / name, open_for_reading(test.files / name).get());
  }
}

void include_earlier(const RunOutcome& earlier, RunOutcome& later) {
  later.cpu_time = std::max(later.cpu_time, earlier.cpu_time);
  later.memory = std::max(later.memory, earlier.memory);
}

Execution execute_alone(const ProblemSpec& problem, const Program& solution, const TestCase& test,
                        const RunLimits& limits, Slot& slot, const LiveStreams& live) {
  Box& box = slot.solution_box();
  place_files(box, solution, test);
  RunSpec spec = solution.spec(test.args, limits);
  const Descriptor input = open_for_reading(test.input);
  Execution execution{{}, spec.limits, output_file(test, spec.limits, box.folder())};
  spec.output = live.output < 0 ? execution.output.get() : live.output;
  spec.error_copy = live.errors;
  if (problem.input_file.empty()) {
    spec.input = live.input < 0 ? input.get() : live.input;
  } else {
    box.mark_used();
    write_file(box.folder() / problem.input_file, open_for_reading(test.input).get());
    if (solution.may_ignore_named_files) spec.input = input.get();
  }
  execution.run = box.run(std::move(spec), slot.stop());
  if (!problem.output_file.empty()) {
    const fs::path written = box.folder() / problem.output_file;
    const bool exists = access(written.c_str(), R_OK) == 0;
    if (exists) execution.output = open_for_reading(written);
    if (!exists && !solution.may_ignore_named_files) {
      execution.output = memory_file();
      execution.run.missing_file = problem.output_file;
    }
  }
  if (!problem.output_token.empty() && live.output < 0) remove_token(problem.output_token, execution);
  if (execution.run.wrote_files && size_of(execution.output.get()) == 0) {
    execution.hint = "it wrote a file, but the answer belongs " +
                     (problem.output_file.empty() ? "on standard output" : "in " + problem.output_file);
  }
  return execution;
}

}  // namespace judge
