#include "judge/engine/prepare/test_maker.hpp"

#include <algorithm>
#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/test_making.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr RunLimits generator_limits{60s, 120s, 2048 * MiB, 1 * GiB};

bool is_own_file(const fs::path& file) { return fs::is_regular_file(fs::symlink_status(file)); }

Strings arguments_for_try(const Recipe& recipe, int tries) {
  constexpr std::int64_t seeds = std::int64_t{1} << 31;
  Strings words = tries == 0 ? recipe.command : with_seed(recipe.reseeded, (recipe.seed + tries) % seeds);
  words.erase(words.begin());
  return words;
}

}  // namespace

std::string TestMaker::digest_of(const PackageProgram& program) const {
  const auto [known, is_new] = digests_.try_emplace(&program);
  if (!is_new) return known->second;
  const Source source = read_program(package_, program);
  Hash hash;
  for (const auto* files : {&source.files, &source.preprocessing.headers}) {
    for (const auto& [name, bytes] : *files) hash.add(name).add(bytes);
  }
  return known->second = hash.add(source.language).add(source.preprocessing.defines).hex();
}

std::string TestMaker::input_key(const TestCase& test) const {
  const Recipe& recipe = test.recipe;
  Hash key;
  key.add(recipe.command).add(Strings{recipe.file, package_.input_header, package_.input_footer});
  if (!recipe.source.empty()) key.add_file(recipe.source);
  if (recipe.command.empty()) return key.hex();
  const auto generator = package_.recipe_generators.find(recipe.command[0]);
  if (generator == package_.recipe_generators.end())
    fail(test, "the package has no generator " + recipe.command[0]);
  return key.add(digest_of(generator->second)).hex();
}

const PackageProgram& TestMaker::solution_for(const TestCase& test) const {
  if (!test.recipe.solution.empty()) return package_.recipe_generators.at(test.recipe.solution);
  if (!package_.reference) fail(test, "the package has no accepted solution to compute its answer");
  return *package_.reference;
}

std::string TestMaker::answer_key(const TestCase& test, const std::string& input_digest) const {
  Hash key;
  key.add(Strings{input_digest, package_.input_file, package_.output_file}).add(test.args);
  if (package_.reference || !test.recipe.solution.empty()) key.add(digest_of(solution_for(test)));
  if (package_.interactor) key.add(digest_of(*package_.interactor));
  key.add(fmt::format("{} {} {} {}", package_.task->name, package_.passes, package_.interactive_passes,
                      package_.communication.copies));
  key.add(package_.defines).add(package_.output_token);
  // Between two runs, the checker may write the second's input.
  if (package_.checker && package_.passes > 1) key.add(digest_of(*package_.checker));
  for (const auto& [language, grader] : package_.graders) key.add(digest_of(grader.program));
  for (const auto& [language, files] : package_.included) key.add(digest_of(files));
  return key.hex();
}

void TestMaker::make_inputs(const Tests& tests, const fs::path& folder) const {
  // One command may write several tests, and then it is run once.
  std::map<std::pair<Strings, fs::path>, std::vector<size_t>> by_command;
  Strings names;
  for (size_t index = 0; index < tests.size(); ++index) {
    const Recipe& recipe = tests[index]->recipe;
    if (recipe.command.empty()) {
      write_input(input_in(folder, index), open_for_reading(recipe.source).get());
      continue;
    }
    by_command[{recipe.command, recipe.source}].push_back(index);
    if (!std::ranges::contains(names, recipe.command[0])) names.push_back(recipe.command[0]);
  }
  if (names.empty()) return;
  events_({"Compiling generators"});
  std::vector<Program> generators(names.size());
  for_each_in_parallel(names.size(), sandbox_.cores(), [&](size_t index) {
    generators[index] =
        build_package_program(package_, package_.recipe_generators.at(names[index]), sandbox_, stop_).program;
  });
  const std::vector runs(by_command.begin(), by_command.end());
  StepCounter progress("Generating tests", runs.size(), events_);
  for_each_in_parallel(runs.size(), sandbox_.cores(), [&](size_t run) {
    const Program& generator = generators[std::ranges::find(names, runs[run].first.first[0]) - names.begin()];
    sandbox_.with_slot(Sandbox::Use::shared, stop_,
                       [&](Slot& slot) { generate(generator, tests, runs[run].second, folder, slot); });
    progress.advance();
  });
}

void TestMaker::generate(Program generator, const Tests& tests, const std::vector<size_t>& indexes,
                         const fs::path& folder, Slot& slot) const {
  const Recipe& recipe = tests[indexes[0]]->recipe;
  const std::string command = join(recipe.command, " ");
  if (indexes.size() > max_new_files) generator.policy = Policy::toolchain;  // which may write more files
  const Descriptor errors = recipe.prints_answer ? memory_file() : Descriptor();
  MadeFile made;
  for (int tries = 0; tries == 0 || (made.fault && tries < recipe.tries && !recipe.reseeded.empty());
       ++tries) {
    const Descriptor input = recipe.source.empty() ? Descriptor() : open_for_reading(recipe.source);
    made = run_generator(generator, arguments_for_try(recipe, tries), generator_limits, slot,
                         {.input = input.get(), .errors = errors.get()});
  }
  if (made.fault) fail(*tests[indexes[0]], fmt::format("`{}` failed: {}", command, *made.fault));

  for (const size_t index : indexes) {
    const fs::path name = fs::path(tests[index]->recipe.file).filename();
    const fs::path written = slot.problem_box().folder() / name;
    const fs::path answer = fs::path(written).replace_extension(".ans");
    if (!name.empty() && !is_own_file(written) &&
        (indexes.size() > 1 ? tests[indexes[0]]->recipe.file != tests[indexes[1]]->recipe.file
                            : size_of(made.file.get()) == 0))
      fail(*tests[index], fmt::format("`{}` wrote no file {}", command, name.string()));
    write_input(input_in(folder, index),
                open_for_reading(is_own_file(written) ? written : path_of(made.file.get())).get());
    if (errors) write_file(answer_in(folder, index), open_for_reading(path_of(errors.get())).get());
    if (name.extension() == ".in" && is_own_file(answer))
      write_file(answer_in(folder, index), open_for_reading(answer).get());
  }
}

void TestMaker::write_input(const fs::path& file, int contents) const {
  const FileWriter input(file);
  input.write(package_.input_header);
  read_blocks(contents, file, generator_limits.output, [&](std::string_view block) { input.write(block); });
  input.write(package_.input_footer);
}

void TestMaker::make_answers(const Tests& tests, const fs::path& folder) const {
  if (tests.empty()) return;
  // Only Polygon's interactors leave an output for the checker to compare.
  if (!package_.task->has_answers && (!package_.checker || package_.checker->protocol != Protocol::testlib)) {
    for (size_t index = 0; index < tests.size(); ++index) write_file(answer_in(folder, index), "");
    return;
  }
  StepCounter progress("Computing answers", tests.size(), events_);
  std::map<const PackageProgram*, Program> solutions;
  for (const TestCase* test : tests) {
    const PackageProgram& source = solution_for(*test);
    if (!solutions.contains(&source))
      solutions[&source] = build_own_solution(package_, source, sandbox_, stop_);
  }
  // No answer is checked here, so no checker need be built.
  ProblemSpec unchecked = package_;
  if (package_.task->has_answers) unchecked.checker.reset();
  const std::unique_ptr<Task> task = open_task(unchecked, sandbox_, stop_);
  for_each_in_parallel(tests.size(), sandbox_.cores(), [&](size_t index) {
    TestCase test = *tests[index];
    test.answer = "/dev/null";
    const auto [answer, fault] = sandbox_.with_slot(Sandbox::Use::shared, stop_, [&](Slot& slot) {
      return compute_answer(package_, *task, solutions.at(&solution_for(test)), test, slot);
    });
    if (fault) fail(test, "the main solution failed: " + *fault);
    write_file(answer_in(folder, index), answer.get());
    progress.advance();
  });
}

void TestMaker::fail(const TestCase& test, const std::string& cause) const {
  throw PackageError("cannot make {} of the problem {}: {}", test.name, package_.ref.id, trim(cause));
}

}  // namespace judge
