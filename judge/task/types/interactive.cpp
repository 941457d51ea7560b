#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <future>
#include <thread>

#include "judge/model/verdict_rules.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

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

class Interactive : public Task {
 public:
  Interactive(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop)
      : Task(problem, sandbox, stop),
        interactor_(build_package_program(problem, *problem.interactor, sandbox, stop)) {}

  Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                    Slot& slot) const override {
    Execution execution = converse(solution, test, limits, slot);
    // What a testlib interactor has accepted goes on to the checker.
    std::optional<Check>& ruling = execution.ruling;
    if (ruling && passed(ruling->verdict) && problem_.checker && interactor_.protocol == Protocol::testlib)
      execution.at_best = std::exchange(ruling, std::nullopt);
    if (const fs::path transcript = slot.problem_box().report_folder() / transcript_name;
        fs::is_regular_file(transcript))
      execution.output = open_for_reading(transcript);
    return execution;
  }

 private:
  // The solution also waits for its interactor.
  Duration wall_time_for(Duration cpu_time) const override { return 3 * cpu_time + 3s; }
  bool is_whole() const override { return Task::is_whole() && interactor_.program.files.is_whole(); }

  Execution converse(const Program& solution, const TestCase& test, const RunLimits& limits,
                     Slot& slot) const {
    Box& solution_box = slot.solution_box();
    Box& interactor_box = slot.problem_box();
    Pipe questions;
    Pipe answers;
    place_files(solution_box, solution, test);
    RunSpec solution_run = solution.spec(test.args, limits);
    solution_run.input = answers.reading.get();
    solution_run.output = questions.writing.get();
    interactor_box.fresh_folder(interactor_.protocol == Protocol::icpc ? solution.working_files : nullptr);
    RunSpec interactor_run = interactor_spec(interactor_, test, interactor_box.fresh_report_folder());
    interactor_run.input = questions.reading.get();
    interactor_run.output = answers.writing.get();
    interactor_run.limits.wall_time += limits.wall_time;

    Execution execution{{}, limits, memory_file()};
    interactor_box.start(std::move(interactor_run));
    solution_box.start(std::move(solution_run));
    answers.writing.close();

    // These outlive the two waits, which start them.
    std::jthread question_sink;
    std::jthread answer_sink;
    auto interactor_end = std::async(std::launch::async, [&]() -> std::optional<Check> {
      const RunOutcome run = interactor_box.wait(slot.stop());
      question_sink = discard_from(questions.reading);
      if (run.stop == Stop::idle) return std::nullopt;
      const Check check = read_interactor_report(interactor_, test, run, interactor_box.report_folder());
      if (!passed(check.verdict)) solution_box.launcher.cancel();
      return check;
    });
    try {
      execution.run = solution_box.wait(slot.stop());
    } catch (const JudgeError&) {
      interactor_box.launcher.cancel();
      throw;
    }
    answer_sink = discard_from(answers.reading);
    const bool failed = failure_of(execution.run, limits).has_value();
    failed ? interactor_box.launcher.stop_when_idle() : questions.writing.close();

    execution.ruling = interactor_end.get();
    if (failed && execution.ruling && passed(execution.ruling->verdict)) execution.ruling.reset();
    return execution;
  }

  BuiltProgram interactor_;
};

}  // namespace

extern const TaskType interactive_task{.name = "interactive",
                                       .build = build_solution,
                                       .open = open_as<Interactive>,
                                       .has_answers = false,
                                       .needs_interactor = true};

}  // namespace judge
