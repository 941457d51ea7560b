#include "judge/task/execution.hpp"

#include <fcntl.h>

#include <bit>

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

}  // namespace

RunLimits limits_for(const Problem& problem, const TestCase& test) {
  const Limits& limits = problem.limits;
  std::error_code no_answer;
  const std::uintmax_t answer_size = fs::file_size(test.answer, no_answer);
  // An interactive solution also waits for its interactor.
  const Duration wall_time =
      problem.kind == ProblemKind::interactive ? 3 * limits.time + 3s : 2 * limits.time + 1s;
  // Rounded, since a program can read its limit and must not learn the answer's size from it.
  const auto room_for_answer = static_cast<Bytes>(std::bit_ceil(no_answer ? 0 : 2 * answer_size));
  RunLimits run{limits.time, wall_time, limits.memory, std::max(limits.output, room_for_answer)};
  // Running alone would hold up a whole batch, so there a run goes on until it is clearly too slow.
  if (limits.in_batch) run.overtime = 1.05;
  return run;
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

RunSpec stage(const Problem& problem, const Program& solution, const TestCase& test, Box& box) {
  place_files(box, solution, test);
  return solution.spec(test.args, limits_for(problem, test));
}

Execution execute(const Problem& problem, const Program& solution, const TestCase& test, Slot& slot) {
  Box& box = slot.solution_box();
  RunSpec spec = stage(problem, solution, test, box);
  const Descriptor input = open_for_reading(test.input);
  Execution execution{{}, spec.limits, output_file(test, spec.limits, box.folder())};
  spec.output = execution.output.get();
  if (problem.input_file.empty()) {
    spec.input = input.get();
  } else {
    box.mark_used();
    write_file(box.folder() / problem.input_file, input.get());
  }
  execution.run = box.run(std::move(spec), slot.stop());
  if (!problem.output_file.empty()) {
    const fs::path written = box.folder() / problem.output_file;
    const bool exists = access(written.c_str(), R_OK) == 0;
    execution.output = exists ? open_for_reading(written) : memory_file();
    if (!exists) execution.run.missing_file = problem.output_file;
  }
  return execution;
}

}  // namespace judge
