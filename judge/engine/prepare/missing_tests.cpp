#include "judge/engine/prepare/missing_tests.hpp"

#include <algorithm>

#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/task/interaction.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

constexpr RunLimits generator_limits{60s, 120s, 2048 * MiB, 1 * GiB};
constexpr int main_solution_slack = 10;  // a slow machine should still get its answers

using Tests = std::vector<TestCase*>;

fs::path file_name(const TestCase& test) { return fs::path(test.name).filename(); }

void add_files(const std::optional<PackageProgram>& program, std::vector<fs::path>& files) {
  if (!program) return;
  for (const auto& [name, path] : program->files) files.push_back(path);
}

class TestMaker {
 public:
  TestMaker(Problem& problem, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop)
      : problem_(problem), sandbox_(sandbox), events_(events), stop_(stop) {}

  void run() {
    std::vector<fs::path> sources;
    for (const auto& [name, generator] : problem_.recipe_generators) add_files(generator, sources);
    fill(&TestCase::input, sources, &TestMaker::make_inputs);

    add_files(problem_.reference, sources);
    add_files(problem_.interactor, sources);
    for (const TestCase* test : lacking(&TestCase::answer)) {
      if (test->recipe.empty()) sources.push_back(test->input);
    }
    fill(&TestCase::answer, sources, &TestMaker::make_answers);
  }

 private:
  Tests lacking(fs::path TestCase::*file) const {
    Tests tests;
    for (TestCase& test : problem_.tests) {
      if ((test.*file).empty()) tests.push_back(&test);
    }
    return tests;
  }

  void fill(fs::path TestCase::*file, const std::vector<fs::path>& sources,
            void (TestMaker::*make)(const Tests&, const fs::path&) const) {
    const Tests tests = lacking(file);
    if (tests.empty()) return;
    Hash key;
    key.add(Strings{file == &TestCase::input ? "inputs" : "answers", digest_of_files(sources),
                    problem_.input_file, problem_.output_file,
                    sandbox_.confined() ? "confined" : "unconfined"});
    for (const TestCase* test : tests) key.add(test->name).add(test->recipe).add(test->recipe_file);
    const CacheEntry entry = cached(key.hex(), [&](const fs::path& folder) { (this->*make)(tests, folder); });
    for (TestCase* test : tests) test->*file = entry.folder / file_name(*test);
    problem_.holds.push_back(entry.in_use);
    use_copies(CleanCopies(problem_.tests), problem_);
  }

  void make_inputs(const Tests& tests, const fs::path& folder) const {
    // One command may write several tests, and then it is run once.
    std::map<Strings, Tests> by_recipe;
    Strings names;
    for (TestCase* test : tests) {
      by_recipe[test->recipe].push_back(test);
      if (std::ranges::count(names, test->recipe[0]) == 0) names.push_back(test->recipe[0]);
    }
    events_({"Compiling generators"});
    std::vector<Program> generators(names.size());
    for_each_in_parallel(names.size(), sandbox_.jobs(), [&](size_t index) {
      const PackageProgram& source = problem_.recipe_generators.at(names[index]);
      generators[index] = build_jury_program(problem_, source, sandbox_, stop_).program;
    });
    const std::vector<std::pair<Strings, Tests>> runs(by_recipe.begin(), by_recipe.end());
    StepCounter progress("Generating tests", runs.size(), events_);
    for_each_in_parallel(runs.size(), sandbox_.jobs(), [&](size_t index) {
      const Tests& made = runs[index].second;
      const Program& generator = generators[std::ranges::find(names, made[0]->recipe[0]) - names.begin()];
      sandbox_.with_slot(Sandbox::Use::shared, stop_,
                         [&](Slot& slot) { generate(generator, made, folder, slot); });
      progress.advance();
    });
  }

  void generate(const Program& generator, const Tests& tests, const fs::path& folder, Slot& slot) const {
    const Strings& recipe = tests[0]->recipe;
    const Descriptor output = memory_file();
    RunSpec spec = generator.spec({recipe.begin() + 1, recipe.end()}, generator_limits);
    spec.output = output.get();
    if (tests.size() > max_new_files) spec.policy = Policy::toolchain;  // which may write more files
    const fs::path& scratch = slot.problem_box().fresh_folder();
    const RunOutcome run = slot.problem_box().run(std::move(spec), slot.stop());
    if (const std::optional<Failure> failure = failure_of(run, generator_limits)) {
      fail(*tests[0], fmt::format("`{}` failed: {} {}", join(recipe, " "), failure->message,
                                  shorten(trim(run.errors), 500)));
    }
    for (const TestCase* test : tests) {
      if (test->recipe_file.empty()) {
        write_file(folder / file_name(*test), output.get());
        continue;
      }
      const fs::path written = scratch / fs::path(test->recipe_file).filename();
      if (!fs::is_regular_file(fs::symlink_status(written))) {
        fail(*test, fmt::format("`{}` wrote no file {}", join(recipe, " "), test->recipe_file));
      }
      write_file(folder / file_name(*test), open_for_reading(written).get());
    }
  }

  void make_answers(const Tests& tests, const fs::path& folder) const {
    StepCounter progress("Computing answers", tests.size(), events_);
    const Program solution = build_reference(problem_, sandbox_, stop_);
    std::optional<JuryProgram> interactor;
    if (problem_.interactor) interactor = build_jury_program(problem_, *problem_.interactor, sandbox_, stop_);
    Problem relaxed = problem_;
    relaxed.limits.time = std::max<Duration>(problem_.limits.time, 1s) * main_solution_slack;
    relaxed.limits.memory = std::max(problem_.limits.memory, generator_limits.memory);
    for_each_in_parallel(tests.size(), sandbox_.jobs(), [&](size_t index) {
      TestCase test = *tests[index];
      test.answer = "/dev/null";
      const auto [execution, ruling] = sandbox_.with_slot(Sandbox::Use::shared, stop_, [&](Slot& slot) {
        return interactor ? interact(relaxed, *interactor, solution, test, slot)
                          : Interaction{execute(relaxed, solution, test, slot), {}};
      });
      if (ruling && !passed(ruling->verdict)) fail(test, "the main solution failed: " + ruling->message);
      if (const std::optional<Failure> failure = failure_of(execution.run, execution.limits)) {
        fail(test, "the main solution failed: " + failure->message);
      }
      write_file(folder / file_name(test), execution.output.get());
      progress.advance();
    });
  }

  [[noreturn]] void fail(const TestCase& test, const std::string& cause) const {
    throw PackageError("cannot make {} of the problem {}: {}", test.name, problem_.ref.id, trim(cause));
  }

  Problem& problem_;
  Sandbox& sandbox_;
  const EventSink& events_;
  const std::stop_token& stop_;
};

}  // namespace

void make_missing_tests(Problem& problem, Sandbox& sandbox, const EventSink& events,
                        const std::stop_token& stop) {
  TestMaker(problem, sandbox, events, stop).run();
}

}  // namespace judge
