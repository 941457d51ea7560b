#include "judge/task/conversation.hpp"

#include <fcntl.h>
#include <boost/scope_exit.hpp>

#include <future>

#include "checkers/builtin.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/os/relay.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

constexpr int tries_to_fail_again = 3;

// Listens to what one side writes.
class Tap {
 public:
  // Takes the place of that side's pipe.
  Tap(Descriptor& writing, bool from_judge, TranscriptRecorder& recorder)
      : relay_(
            pipe_.reading.get(), [=, &recorder](std::string_view text) { recorder.add(from_judge, text); },
            std::exchange(writing, std::move(pipe_.writing))) {}

  void wait_for_end() { relay_.wait_for_end(); }

 private:
  Pipe pipe_;
  Relay relay_;
};

}  // namespace

Conversation::Conversation(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop)
    : Task(problem, sandbox, stop) {
  if (problem.interactor) interactor_ = build_package_program(problem, *problem.interactor, sandbox, stop);
}

std::vector<const Program*> Conversation::programs() const {
  std::vector<const Program*> all = Task::programs();
  if (interactor_) all.push_back(&interactor_->program);
  return all;
}

// Listening in makes each round trip slower, so the run that decides the verdict is not recorded.
void Conversation::add_evidence(TestRun& failed, const Program& solution, const TestCase& test,
                                Slot& slot) const {
  if (failed.result.verdict == Verdict::JE) return;
  const bool timed_out = failed.result.verdict == Verdict::TLE;
  RunLimits limits = failed.execution.limits;
  if (timed_out) {
    limits.cpu_time = std::min<Duration>(limits.cpu_time, 500ms);
    limits.wall_time = std::min<Duration>(limits.wall_time, 1s);
  }
  for (int tries = 0; tries < (timed_out ? 1 : tries_to_fail_again); ++tries) {
    TranscriptRecorder recorder;
    TestResult again =
        rule_on(execute_recorded(solution, test, limits, slot, &recorder), solution, test, slot).result;
    if (again.verdict != failed.result.verdict) continue;
    // Where chance plays a part, the message must be that of the run that is shown.
    if (!timed_out) failed.result = again;
    failed.result.evidence.transcript = recorder.transcript();
    return;
  }
  failed.result.message += "; there is no transcript, since it did not fail in this way again";
}

// The judge holds both ends of the pipe to the interactor, so the interactor sees the end of its
// input only after a sound run. If it rejects without that, the solution's answers were wrong,
// whatever became of the solution afterwards. If it waits for more from a solution that has failed,
// that failure is the verdict.
Execution Conversation::converse(const Program& solution, const TestCase& test, const RunLimits& limits,
                                 Slot& slot, TranscriptRecorder* recorder) const {
  Box& solution_box = slot.solution_box();
  Box& interactor_box = slot.problem_box();
  Pipe questions;
  Pipe answers;
  Descriptor solution_output(fcntl(questions.writing.get(), F_DUPFD_CLOEXEC, 0));
  std::optional<Tap> question_tap;
  std::optional<Tap> answer_tap;
  if (recorder != nullptr) {
    question_tap.emplace(solution_output, false, *recorder);
    answer_tap.emplace(answers.writing, true, *recorder);
  }
  place_files(solution_box, solution, test);
  RunSpec solution_run = solution.spec(test.args, limits);
  solution_run.input = answers.reading.get();
  solution_run.output = solution_output.get();
  RunSpec interactor_run = interactor_spec(*interactor_, test, solution.working_files, interactor_box);
  interactor_run.input = questions.reading.get();
  interactor_run.output = answers.writing.get();
  interactor_run.limits.wall_time += limits.wall_time;

  Execution execution{{}, limits, memory_file()};
  interactor_box.start(std::move(interactor_run));
  solution_box.start(std::move(solution_run));
  answers.writing.close();
  solution_output.close();

  // Each stands in for a reader that has exited, so that the writer is neither blocked nor killed.
  std::optional<Relay> question_sink;
  std::optional<Relay> answer_sink;
  auto interactor_end = std::async(std::launch::async, [&]() -> std::optional<Check> {
    RunOutcome run;
    {
      BOOST_SCOPE_EXIT_ALL(&) { question_sink.emplace(questions.reading.get(), nullptr); };
      run = interactor_box.wait(slot.stop());
    }
    if (run.stop == Stop::idle) return std::nullopt;
    Check check = read_interactor_report(*interactor_, test, run, interactor_box);
    if (!passed(check.verdict)) solution_box.launcher.cancel();
    return check;
  });
  try {
    execution.run = solution_box.wait(slot.stop());
  } catch (const JudgeError&) {
    interactor_box.launcher.cancel();
    throw;
  }
  answer_sink.emplace(answers.reading.get(), nullptr);
  if (question_tap) question_tap->wait_for_end();
  const bool failed = failure_of(execution.run, limits).has_value();
  failed ? interactor_box.launcher.stop_when_idle() : questions.writing.close();

  execution.ruling = interactor_end.get();
  if (answer_tap) answer_tap->wait_for_end();
  if (failed && execution.ruling && passed(execution.ruling->verdict)) execution.ruling.reset();
  // What a testlib interactor has accepted goes on to the checker.
  if (execution.ruling && passed(execution.ruling->verdict) && problem_.checker &&
      interactor_->protocol == Protocol::testlib)
    execution.at_best = std::exchange(execution.ruling, std::nullopt);
  if (const fs::path left = interactor_box.report_folder() / testlib_output_name; fs::is_regular_file(left))
    execution.output = open_for_reading(left);
  return execution;
}

Execution Conversation::run_pass(const Program& solution, const TestCase& test, const RunLimits& limits,
                                 Slot& slot, TranscriptRecorder* recorder) const {
  Execution execution = execute_alone(problem_, solution, test, limits, slot);
  if (recorder != nullptr) {
    recorder->add(true, excerpt(open_for_reading(test.input).get()).text);
    recorder->add(false, excerpt(execution.output.get()).text);
  }
  return execution;
}

void name_the_pass(int pass, Execution& execution) {
  execution.ruling = execution.settled();
  if (execution.ruling && !passed(execution.ruling->verdict))
    execution.ruling->message = fmt::format("pass {}: {}", pass, execution.ruling->message);
}

}  // namespace judge
