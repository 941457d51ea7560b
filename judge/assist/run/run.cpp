#include "judge/assist/run/run.hpp"

#include <sys/stat.h>

#include <csignal>
#include <cstring>

#include "judge/assist/explain/explain.hpp"
#include "judge/compile/errors/first_error.hpp"
#include "judge/compile/language.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/os/relay.hpp"
#include "judge/os/temporary.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {

namespace {

constexpr Bytes most_kept_input = 1 * GiB;

// The input as it comes, and as a file for a second run.
class Input {
 public:
  Input(int stream, bool is_needed_whole) {
    struct stat info{};
    if (fstat(stream, &info) == 0 && S_ISREG(info.st_mode) && lseek(stream, 0, SEEK_CUR) == 0) {
      file_ = fs::canonical(path_of(stream), unnamed_);
      if (!unnamed_) return;
    }
    file_ = scratch_ / "input";
    copy_.emplace(file_);
    if (is_needed_whole) {
      read_blocks(stream, "the input", most_kept_input, [&](std::string_view block) { copy_->write(block); });
    } else {
      relay_.emplace(stream, [this](std::string_view block) { keep(block); }, std::move(pipe_.writing));
    }
  }

  int live_stream() const { return relay_ ? pipe_.reading.get() : -1; }
  const fs::path& file() const { return file_; }
  // Whether the file holds all that the program may have read.
  bool stop() {
    relay_.reset();
    return kept_ <= most_kept_input;
  }

 private:
  void keep(std::string_view block) {
    try {
      kept_ += std::ssize(block);
      if (kept_ <= most_kept_input) copy_->write(block);
    } catch (const JudgeError&) {
      kept_ = most_kept_input + 1;
    }
  }

  TemporaryFolder scratch_;
  fs::path file_;
  std::error_code unnamed_;
  std::optional<FileWriter> copy_;
  Bytes kept_ = 0;
  Pipe pipe_;
  std::optional<Relay> relay_;
};

// False if nobody reads it any more.
bool pass_on(std::string_view bytes) {
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
}

// A terminal is given to the program itself, so that it writes each line at once. Anything else is counted.
Execution execute_live(const Package& package, const Program& program, const TestCase& test,
                       const RunLimits& limits, int input, Slot& slot) {
  if (isatty(STDOUT_FILENO) != 0)
    return execute_alone(package, program, test, limits, slot, {input, STDOUT_FILENO, STDERR_FILENO});
  Launcher& launcher = slot.solution_box().launcher;
  Bytes size = 0;
  int failure = 0;
  Pipe output;
  Relay relay(output.reading.get(), [&](std::string_view block) {
    size += std::ssize(block);
    if (size <= limits.output && failure == 0 && !pass_on(block)) failure = errno;
    if (size > limits.output || failure != 0) launcher.cancel();
  });
  Execution execution =
      execute_alone(package, program, test, limits, slot, {input, output.writing.get(), STDERR_FILENO});
  output.writing.close();
  relay.wait_for_end();
  if (failure != 0 && failure != EPIPE)
    throw JudgeError("cannot write the program's output: {}", std::strerror(failure));
  // Its reader has had enough, as `head` does.
  if (failure != 0 && execution.run.stop == Stop::cancelled) execution.ruling = Check{};
  if (size > limits.output) execution.run.stop = Stop::output;
  return execution;
}

}  // namespace

RunReport run_once(Package package, TestCase test, const Source& source, Sandbox& sandbox,
                   const RunOptions& options) {
  RunReport report;
  Judging& judging = report.judging;
  options.events({"Compiling"});
  const Build built = build_solution(package, source, sandbox, {});
  judging.verdict = built.program ? Verdict::AC : Verdict::CE;
  judging.compile_log = built.log;
  judging.toolchain = built.toolchain;
  if (!built.program) judging.diagnosis = first_compile_error(built.log, source);
  options.compiled(report);
  if (!built.program) return report;

  Input input(options.input, !package.input_file.empty());
  test.input = input.file();
  test.answer = "/dev/null";
  package.tests = {test};
  package.checker.reset();
  RunLimits limits = open_task(package, sandbox, {})->limits_for(*built.program, test, package.limits);
  limits.waits_for_user = true;
  if (isatty(options.input) != 0) limits.wall_time = std::chrono::days(7);
  const Execution execution = sandbox.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
    return options.passes_on
               ? execute_live(package, *built.program, test, limits, input.live_stream(), slot)
               : execute_alone(package, *built.program, test, limits, slot, {input.live_stream()});
  });
  const bool can_repeat = input.stop();

  const RunOutcome& run = execution.run;
  const auto in_thread = failure_in_thread(run).value_or(Failure{Verdict::AC, ""});
  const Check ruling = execution.settled().value_or(Check{in_thread.verdict, in_thread.message});
  const bool lacks_file = !run.missing_file.empty() && run.wrote_files;
  Strings remarks{
      ruling.message, remarks_on(run, !passed(ruling.verdict) || lacks_file),
      lacks_file && package.input_file.empty() ? "for named files, pass --input-file and --output-file" : ""};
  std::erase(remarks, "");
  judging.verdict = ruling.verdict;
  judging.time = run.cpu_time;
  judging.memory = run.memory;
  judging.time_limit = limits.cpu_time;
  judging.memory_limit = limits.memory;
  judging.tests = {
      {.name = test.name, .verdict = ruling.verdict, .time = run.cpu_time, .message = join(remarks, "; ")}};
  report.exit_status = run.exit_status;
  report.signal = run.signal;
  report.output =
      read_range(execution.output.get(), 0, std::min(size_of(execution.output.get()), limits.output));
  if (!options.passes_on) report.errors = run.errors;
  options.ended(report);
  if (options.explain && can_repeat && sandbox.confined() && is_worth_explaining(source, judging))
    judging.diagnosis = diagnose(package, source, judging, sandbox, options.events);
  return report;
}

}  // namespace judge
