#include "judge/task/interaction.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <future>
#include <thread>

#include "judge/model/verdict_rules.hpp"

// The judge holds both ends of the pipe to the interactor, so the interactor sees the end of its
// input only after a sound run. If it rejects without that, the solution's answers were wrong,
// whatever became of the solution afterwards. If it waits for more from a solution that has failed,
// that failure is the verdict.
namespace judge {
namespace {

struct Pipe {
  Pipe() {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) throw_system_error("create a pipe");
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }

  Descriptor reading;
  Descriptor writing;
};

// Stands in for a reader that has exited, so that the writer is neither blocked nor killed.
std::jthread discard_from(const Descriptor& pipe) {
  return std::jthread([&pipe](const std::stop_token& stop) {
    const Descriptor wake(eventfd(0, EFD_CLOEXEC));
    const std::stop_callback on_stop(stop, [&] { eventfd_write(wake.get(), 1); });
    std::array<char, 16 * KiB> block;
    for (pollfd sources[] = {{pipe.get(), POLLIN, 0}, {wake.get(), POLLIN, 0}}; poll(sources, 2, -1) > 0;) {
      if (sources[1].revents != 0 || read(pipe.get(), block.data(), block.size()) <= 0) return;
    }
  });
}

}  // namespace

Interaction interact(const Problem& problem, const JuryProgram& interactor, const Program& solution,
                     const TestCase& test, Slot& slot) {
  Box& contestant = slot.solution_box();
  Box& jury = slot.problem_box();
  Pipe questions;
  Pipe answers;
  RunSpec solution_run = stage(problem, solution, test, contestant);
  solution_run.input = answers.reading.get();
  solution_run.output = questions.writing.get();
  jury.fresh_folder(interactor.protocol == Protocol::icpc ? solution.working_files : nullptr);
  RunSpec jury_run = interactor_spec(interactor, test, jury.fresh_report_folder());
  jury_run.input = questions.reading.get();
  jury_run.output = answers.writing.get();
  jury_run.limits.wall_time += solution_run.limits.wall_time;

  Interaction result{{{}, solution_run.limits, memory_file()}, {}};
  Execution& execution = result.execution;
  jury.start(std::move(jury_run));
  contestant.start(std::move(solution_run));
  answers.writing.close();

  // These outlive the two waits, which start them.
  std::jthread question_sink;
  std::jthread answer_sink;
  auto interactor_end = std::async(std::launch::async, [&]() -> std::optional<Check> {
    const RunOutcome run = jury.wait(slot.stop());
    question_sink = discard_from(questions.reading);
    if (run.stop == Stop::idle) return std::nullopt;
    const Check check = read_interactor_report(interactor, test, run, jury.report_folder());
    if (check.verdict != Verdict::AC) contestant.launcher.cancel();
    return check;
  });
  try {
    execution.run = contestant.wait(slot.stop());
  } catch (const JudgeError&) {
    jury.launcher.cancel();
    throw;
  }
  answer_sink = discard_from(answers.reading);
  const bool failed = failure_of(execution.run, execution.limits).has_value();
  failed ? jury.launcher.stop_when_idle() : questions.writing.close();

  result.check = interactor_end.get();
  if (failed && result.check && result.check->verdict == Verdict::AC) result.check.reset();
  if (const fs::path transcript = jury.report_folder() / transcript_name; fs::is_regular_file(transcript)) {
    execution.output = open_for_reading(transcript);
  }
  return result;
}

}  // namespace judge
