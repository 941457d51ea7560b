#include "judge/engine/prepare/missing_tests.hpp"

#include <algorithm>

#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/test_making.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

constexpr RunLimits generator_limits{60s, 120s, 2048 * MiB, 1 * GiB};

using Tests = std::vector<TestCase*>;

fs::path file_name(const TestCase& test) { return fs::path(test.name).filename(); }

void add_files(const std::optional<PackageProgram>& program, std::vector<fs::path>& files) {
  if (!program) return;
  for (const auto& [name, path] : program->files) files.push_back(path);
}

class TestMaker {
 public:
  TestMaker(Package& package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop)
      : package_(package), sandbox_(sandbox), events_(events), stop_(stop) {}

  void run() {
    std::vector<fs::path> sources;
    for (const auto& [name, generator] : package_.recipe_generators) add_files(generator, sources);
    fill(&TestCase::input, sources, &TestMaker::make_inputs);

    add_files(package_.reference, sources);
    add_files(package_.interactor, sources);
    for (const TestCase* test : lacking(&TestCase::answer)) {
      if (!package_.recipes.contains(test->name)) sources.push_back(test->input);
    }
    fill(&TestCase::answer, sources, &TestMaker::make_answers);
    if (package_.lacks_jury_points) take_jury_points();
  }

 private:
  const Recipe& recipe_of(const TestCase& test) const {
    static const Recipe none;
    return package_.recipes.contains(test.name) ? package_.recipes.at(test.name) : none;
  }

  Tests lacking(fs::path TestCase::*file) const {
    Tests tests;
    for (TestCase& test : package_.tests) {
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
                    package_.input_file, package_.output_file,
                    sandbox_.confined() ? "confined" : "unconfined"});
    for (const TestCase* test : tests)
      key.add(test->name).add(recipe_of(*test).command).add(recipe_of(*test).file);
    const CacheEntry entry = cached(key.hex(), [&](const fs::path& folder) { (this->*make)(tests, folder); });
    for (TestCase* test : tests) test->*file = entry.folder / file_name(*test);
    package_.holds.push_back(entry.in_use);
    use_copies(CleanCopies(package_.tests), package_);
  }

  void make_inputs(const Tests& tests, const fs::path& folder) const {
    // One command may write several tests, and then it is run once.
    std::map<Strings, Tests> by_recipe;
    Strings names;
    for (TestCase* test : tests) {
      by_recipe[recipe_of(*test).command].push_back(test);
      if (std::ranges::count(names, recipe_of(*test).command[0]) == 0)
        names.push_back(recipe_of(*test).command[0]);
    }
    events_({"Compiling generators"});
    std::vector<Program> generators(names.size());
    for_each_in_parallel(names.size(), sandbox_.cores(), [&](size_t index) {
      const PackageProgram& source = package_.recipe_generators.at(names[index]);
      generators[index] = build_package_program(package_, source, sandbox_, stop_).program;
    });
    const std::vector<std::pair<Strings, Tests>> runs(by_recipe.begin(), by_recipe.end());
    StepCounter progress("Generating tests", runs.size(), events_);
    for_each_in_parallel(runs.size(), sandbox_.cores(), [&](size_t index) {
      const Tests& made = runs[index].second;
      const Program& generator =
          generators[std::ranges::find(names, recipe_of(*made[0]).command[0]) - names.begin()];
      sandbox_.with_slot(Sandbox::Use::shared, stop_,
                         [&](Slot& slot) { generate(generator, made, folder, slot); });
      progress.advance();
    });
  }

  void generate(Program generator, const Tests& tests, const fs::path& folder, Slot& slot) const {
    const Strings& recipe = recipe_of(*tests[0]).command;
    if (tests.size() > max_new_files) generator.policy = Policy::toolchain;  // which may write more files
    const auto [output, fault] =
        run_generator(generator, {recipe.begin() + 1, recipe.end()}, generator_limits, slot);
    if (fault) fail(*tests[0], fmt::format("`{}` failed: {}", join(recipe, " "), *fault));
    const fs::path& scratch = slot.problem_box().folder();
    for (const TestCase* test : tests) {
      if (recipe_of(*test).file.empty()) {
        write_file(folder / file_name(*test), output.get());
        continue;
      }
      const fs::path written = scratch / fs::path(recipe_of(*test).file).filename();
      if (!fs::is_regular_file(fs::symlink_status(written))) {
        fail(*test, fmt::format("`{}` wrote no file {}", join(recipe, " "), recipe_of(*test).file));
      }
      write_file(folder / file_name(*test), open_for_reading(written).get());
    }
  }

  void make_answers(const Tests& tests, const fs::path& folder) const {
    StepCounter progress("Computing answers", tests.size(), events_);
    const Program solution = build_own_solution(package_, *package_.reference, sandbox_, stop_);
    const std::unique_ptr<Task> task = open_task(package_, sandbox_, stop_);
    for_each_in_parallel(tests.size(), sandbox_.cores(), [&](size_t index) {
      TestCase test = *tests[index];
      test.answer = "/dev/null";
      const auto [answer, fault] = sandbox_.with_slot(Sandbox::Use::shared, stop_, [&](Slot& slot) {
        return compute_answer(package_, *task, solution, test, slot);
      });
      if (fault) fail(test, "the main solution failed: " + *fault);
      write_file(folder / file_name(test), answer.get());
      progress.advance();
    });
  }

  void take_jury_points() {
    std::vector<fs::path> sources;
    add_files(package_.reference, sources);
    add_files(package_.interactor, sources);
    for (const TestCase& test : package_.tests) sources.push_back(test.input);
    const CacheEntry entry =
        cached(Hash().add("jury points").add(digest_of_files(sources)).hex(), [&](const fs::path& folder) {
          const Program solution = build_own_solution(package_, *package_.reference, sandbox_, stop_);
          const std::unique_ptr<Task> task = open_task(package_, sandbox_, stop_);
          for_each_in_parallel(package_.tests.size(), sandbox_.cores(), [&](size_t index) {
            TestCase test = package_.tests[index];
            test.max_score.reset();
            const Execution execution = sandbox_.with_slot(Sandbox::Use::shared, stop_, [&](Slot& slot) {
              return task->execute(solution, test,
                                   task->limits_for(solution, test, reference_limits(package_)), slot);
            });
            const Check check = execution.at_best.value_or(execution.settled().value_or(Check{}));
            if (!passed(check.verdict)) fail(test, "the main solution failed: " + check.message);
            write_file(folder / std::to_string(index), check.score ? fmt::format("{}", *check.score) : "");
          });
        });
    for (size_t index = 0; TestCase & test : package_.tests)
      test.jury_points = read_file(entry.folder / std::to_string(index++));
  }

  [[noreturn]] void fail(const TestCase& test, const std::string& cause) const {
    throw PackageError("cannot make {} of the problem {}: {}", test.name, package_.ref.id, trim(cause));
  }

  Package& package_;
  Sandbox& sandbox_;
  const EventSink& events_;
  const std::stop_token& stop_;
};

}  // namespace

void make_missing_tests(Package& package, Sandbox& sandbox, const EventSink& events,
                        const std::stop_token& stop) {
  TestMaker(package, sandbox, events, stop).run();
}

}  // namespace judge
