#include <fcntl.h>

#include <csignal>
#include <future>
#include <list>

#include "judge/model/verdict_rules.hpp"
#include "judge/os/named_pipe.hpp"
#include "judge/os/waiting.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {
namespace {

// One copy of the solution. It can open only its own two pipes.
struct Copy {
  Copy(size_t its_number, const fs::path& folder, Slot& slot)
      : number(its_number),
        box(slot.solution_box(number)),
        input(folder / fmt::format("to-{}", number)),
        output(folder / fmt::format("from-{}", number)) {}

  size_t number;
  Box& box;
  NamedPipe input;
  NamedPipe output;
  std::atomic<bool> has_ended = false;
  std::future<RunOutcome> outcome;
};

// Sets a flag however its scope is left.
struct Ending {
  std::atomic<bool>& flag;
  ~Ending() { flag = true; }
};

// CMS's way. A manager reads the input, talks to one or more copies of the solution through named pipes, and
// gives the score.
class Managed : public Task {
 public:
  Managed(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop)
      : Task(problem, sandbox, stop),
        manager_(build_package_program(problem, *problem.interactor, sandbox, stop)) {}

  std::vector<const Program*> programs() const override { return {&manager_.program}; }

  Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                    Slot& slot) const override {
    const fs::path& pipes = slot.problem_box(1).fresh_report_folder();
    Box& manager_box = slot.problem_box();
    std::list<Copy> copies;
    while (std::ssize(copies) < problem_.communication.copies)
      copies.emplace_back(copies.size(), pipes, slot);

    std::atomic<bool> manager_has_ended = false;
    const std::jthread stand_in([&](const std::stop_token& done) {
      while (sleep_unless_stopped(1ms, done)) stand_in_for_the_ended(copies, manager_has_ended);
    });
    const Descriptor printed = memory_file();
    std::optional<RunOutcome> managed;
    std::exception_ptr trouble;
    try {
      const Ending ending{manager_has_ended};
      for (Copy& copy : copies)
        copy.outcome =
            std::async(std::launch::async, [&] { return run_copy(copy, solution, test, limits, slot); });
      managed = run_manager(copies, test, limits, printed.get(), manager_box, slot);
    } catch (...) {
      trouble = std::current_exception();
    }
    // They may need the stand-in to end.
    for (const Copy& copy : copies) {
      if (copy.outcome.valid()) copy.outcome.wait();
    }
    if (trouble) std::rethrow_exception(trouble);
    Execution execution{together(copies, limits), limits, memory_file()};
    execution.ruling = ruling_on(execution, *managed, test, printed.get(), manager_box);
    return execution;
  }

 private:
  // Each copy also waits for the manager, and for the others.
  Duration wall_time_for(Duration cpu_time) const override {
    const Communication& way = problem_.communication;
    return (way.shares_time ? 3 : 2 + way.copies) * cpu_time + 3s;
  }

  static void stand_in_for_the_ended(std::list<Copy>& copies, bool manager_has_ended) {
    for (Copy& copy : copies) {
      if (!copy.has_ended && !manager_has_ended) continue;
      copy.input.stand_in();
      copy.output.stand_in();
    }
  }

  RunOutcome run_copy(Copy& copy, const Program& solution, const TestCase& test, const RunLimits& limits,
                      Slot& slot) const {
    const Ending ending{copy.has_ended};
    const Communication& way = problem_.communication;
    const Strings pipes{copy.input.path(), copy.output.path()};
    Strings arguments = way.names_pipes ? pipes : Strings{};
    if (way.copies > 1 || way.always_numbers) arguments.push_back(std::to_string(copy.number));
    RunSpec spec = solution.spec(arguments, limits);
    place_files(copy.box, solution, test);
    if (way.names_pipes) {
      spec.writable.append_range(pipes);
      return copy.box.run(std::move(spec), slot.stop());
    }
    {
      // The manager may open its ends in either order.
      auto opening = std::async(std::launch::async, [&] { return copy.output.open_end(O_WRONLY); });
      const Descriptor input = copy.input.open_end(O_RDONLY);
      const Descriptor output = opening.get();
      spec.input = input.get();
      spec.output = output.get();
      copy.box.start(std::move(spec));
    }
    return copy.box.wait(slot.stop());
  }

  RunOutcome run_manager(const std::list<Copy>& copies, const TestCase& test, const RunLimits& limits,
                         int printed, Box& box, Slot& slot) const {
    RunSpec spec = interactor_spec(manager_, test, nullptr, box);
    for (const Copy& copy : copies) {
      const Strings pipes{copy.output.path(), copy.input.path()};
      spec.command.append_range(pipes);
      spec.writable.append_range(pipes);
    }
    const Descriptor input = open_for_reading(test.input);
    box.mark_used();
    write_file(box.folder() / "input.txt", open_for_reading(test.input).get());
    spec.input = input.get();
    spec.output = printed;
    spec.limits.cpu_time += problem_.communication.copies * limits.cpu_time;
    spec.limits.wall_time += problem_.communication.copies * limits.wall_time;
    return box.run(std::move(spec), slot.stop());
  }

  // The run that best explains a failure, with the time of all. One that only waited in vain, or wrote to a
  // manager that had gone, may be the victim of another.
  RunOutcome together(std::list<Copy>& copies, const RunLimits& limits) const {
    std::vector<RunOutcome> runs;
    for (Copy& copy : copies) runs.push_back(copy.outcome.get());
    RunOutcome whole = std::ranges::max(runs, {}, [&](const RunOutcome& run) {
      if (!failure_of(run, limits)) return 0;
      if (run.stop == Stop::wall_time || run.signal == SIGPIPE) return 1;
      return run.exited() ? 2 : 3;
    });
    Duration total = {};
    for (const RunOutcome& run : runs) {
      include_earlier(run, whole);
      total += run.cpu_time;
    }
    if (problem_.communication.shares_time) whole.cpu_time = total;
    return whole;
  }

  // A manager cannot tell a crash from a wrong answer, so the solution's own failure comes first. But a
  // manager that rejects and leaves breaks the solution's pipe.
  std::optional<Check> ruling_on(const Execution& execution, const RunOutcome& managed, const TestCase& test,
                                 int printed, const Box& box) const {
    const std::optional<Failure> failure = failure_of(execution.run, execution.limits);
    const bool is_cut_off = failure && failure->verdict == Verdict::RE && execution.run.signal == SIGPIPE;
    if (failure && !is_cut_off) return std::nullopt;
    if (managed.signal == SIGPIPE)
      return Check{Verdict::WA, "the solution stopped reading before the manager had done"};
    const Check check = read_interactor_report(manager_, test, managed, box, printed);
    return failure && passed(check.verdict) ? std::nullopt : std::optional(check);
  }

  BuiltProgram manager_;
};

}  // namespace

extern const TaskType communication_task{.name = "communication",
                                         .build = build_solution,
                                         .open = open_as<Managed>,
                                         .has_answers = false,
                                         .needs_interactor = true};

}  // namespace judge
