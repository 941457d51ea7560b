#include "judge/cli/shared_options.hpp"
#include "judge/os/archive.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/assist_views.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/service/added_tests/add_tests.hpp"
#include "judge/service/added_tests/recheck.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string input;
  std::string answer;
  std::string name;
  bool force = false;
  bool no_recheck = false;
  bool json = false;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

// A test is read more than once, so what comes through a pipe is kept in a file.
fs::path as_file(const std::string& argument, const fs::path& kept) {
  std::error_code missing;
  if (argument.empty() || (argument != "-" && fs::is_regular_file(argument, missing))) return argument;
  const Descriptor stream = argument == "-" ? Descriptor(dup(STDIN_FILENO)) : open_for_reading(argument);
  const FileWriter file(kept);
  read_blocks(stream.get(), argument == "-" ? "standard input" : argument, max_test_size,
              [&](std::string_view block) { file.write(block); });
  return kept;
}

std::vector<TestDraft> read_drafts(const Options& options, const TemporaryFolder& scratch) {
  std::error_code missing;
  if (fs::is_directory(options.input, missing) || is_zip(options.input)) {
    if (!options.answer.empty() || !options.name.empty()) {
      throw InputError(
          "{} holds several tests with their own names and answers, so ANSWER and --name do not apply",
          options.input);
    }
    return read_test_batch(options.input, scratch);
  }
  if (options.input == "-" && options.answer == "-")
    throw InputError("only one of INPUT and ANSWER can be standard input");
  const bool is_typed = options.input == "-";
  const std::string stem = is_typed ? "" : fs::path(options.input).stem().string();
  return {{options.name.empty() ? stem : options.name, is_typed ? "standard input" : options.input,
           as_file(options.input, scratch / "input"), as_file(options.answer, scratch / "answer"),
           !options.name.empty()}};
}

Exit run(const Options& options) {
  const ProblemRef ref = options.overrides.find(options.problem);
  const TemporaryFolder scratch;
  const std::vector<TestDraft> drafts = read_drafts(options, scratch);
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  Store store;
  const std::vector<Record> accepted =
      options.no_recheck ? std::vector<Record>() : accepted_programs(store, ref);
  const AddedTests added = add_tests(ref, drafts, options.force, sandbox, progress.sink());
  progress.clear();

  Page page;
  write_added(page, ref.id, added);
  if (!options.json) page.print();

  const std::vector<Rejudged> rechecked = recheck(store, sandbox, accepted, progress.sink());
  progress.clear();
  write_rechecked(page, rechecked);
  print_raw(options.json ? json_text(added, rechecked) : page.text());
  return Exit::success;
}

}  // namespace

Command add_test_command() {
  static Options options;
  return Command{
      "add-test",
      "Add a test, or a folder or zip of them, to a problem",
      "judge add-test spartakiad edge.in",
      {problem_argument(options.problem),
       {"INPUT", "A file, - for standard input, or a folder or zip of NAME.in and NAME.ans", &options.input},
       {"[ANSWER]", "The right output; the reference solution computes it if not given", &options.answer},
       {"--name NAME", "The test's name; the input file's by default", &options.name},
       {"--force", "Add it even if the reference disagrees, or it is a duplicate", &options.force},
       {"--no-recheck", "Do not try the accepted submissions on the new tests", &options.no_recheck},
       json_flag(options.json)},
      [] { return run(options); }}
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
