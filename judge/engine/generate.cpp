#include "judge/engine/generate.hpp"

#include <unistd.h>
#include <algorithm>
#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/prepare/test_maker.hpp"
#include "judge/engine/run_cache.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/problem/generated_files.hpp"
#include "judge/problem/writing/writer.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

// The key of an answer that its generator wrote.
std::string with_input(const std::string& input_key) { return "with-" + input_key; }

class Generator {
 public:
  Generator(const Package& package, Sandbox& sandbox, const EventSink& events, Generation& report)
      : package_(package),
        sandbox_(sandbox),
        events_(events),
        report_(report),
        maker_(package, sandbox, events, never_),
        digests_(package, sandbox.confined()),
        before_(read_generated_files(package.root)) {}

  void run() {
    for (const auto& [place, source] : package_.copied_files) settle(place, "copy", source);
    make_inputs();
    validate_new_inputs();
    if (!report_.faults.empty()) return;
    make_answers();
    if (after_.empty() && before_.empty() &&
        std::ranges::all_of(tests_, [](const TestCase& test) { return test.recipe.empty(); }))
      throw InputError(
          "{} has nothing to generate; list its tests in generators/generators.yaml or generators/script.txt",
          package_.ref.id);
    commit();
  }

 private:
  // A package is someone else's text, and must not make the judge write elsewhere.
  fs::path file_at(const fs::path& place) const {
    const fs::path folder = fs::weakly_canonical((package_.root / place).parent_path());
    if (*folder.lexically_relative(fs::canonical(package_.root)).begin() == ".." || place.is_absolute())
      throw InputError("{} is outside the package {}", place.string(), package_.ref.id);
    return package_.root / place;
  }
  bool exists(const fs::path& place) const { return fs::exists(file_at(place)); }
  bool is_ours(const fs::path& place) {
    return before_.contains(place) && digests_.digest_of(file_at(place)) == before_.at(place).digest;
  }
  bool was_made_from(const fs::path& place, const std::string& key) const {
    return before_.contains(place) && before_.at(place).recipe == key;
  }

  bool has_edited_answer(const fs::path& input) {
    const fs::path answer = fs::path(input).replace_extension(".ans");
    return exists(answer) && !is_ours(answer);
  }

  fs::path input_place(const TestCase& test) const {
    return test.recipe.input_place.empty() ? test.input.lexically_relative(package_.root)
                                           : test.recipe.input_place;
  }

  // True if nothing need be run for this place.
  bool is_current(const fs::path& place, const std::string& key) {
    if (after_.contains(place)) return true;
    if (!was_made_from(place, key) || !exists(place)) return false;
    after_[place] = before_.at(place);
    if (is_ours(place)) {
      ++report_.unchanged;
    } else {
      report_.kept.push_back(place);
    }
    return true;
  }

  // Decides what becomes of a file that has just been made.
  void settle(const fs::path& place, const std::string& key, const fs::path& made) {
    const std::string digest = Hash().add_file(made).hex();
    if (!after_.emplace(place, GeneratedFile{key, digest}).second) return;
    if (exists(place) && digests_.digest_of(file_at(place)) == digest) {
      ++report_.unchanged;
    } else if (!exists(place) || is_ours(place)) {
      to_write_[place] = made;
    } else {
      report_.kept.push_back(place);
    }
  }

  void make_inputs() {
    for (const TestCase& test : package_.tests) {
      const fs::path place = input_place(test);
      const bool is_stale = test.recipe.empty() && test.recipe.input_place.empty() &&
                            !package_.copied_files.contains(place) && !test.added && is_ours(place) &&
                            !has_edited_answer(place);
      if (!test.added && !is_stale) tests_.push_back(test);
    }
    TestMaker::Tests wanted;
    for (const TestCase& test : tests_) {
      const Recipe& recipe = test.recipe;
      if (recipe.empty() || recipe.input_place.empty()) continue;
      const std::string key = maker_.input_key(test);
      const bool is_edited = exists(recipe.input_place) && !is_ours(recipe.input_place);
      const bool comes_with_answer = !is_edited && was_made_from(recipe.answer_place, with_input(key));
      if ((comes_with_answer && !is_current(recipe.answer_place, with_input(key))) ||
          !is_current(recipe.input_place, key))
        wanted.push_back(&test);
    }
    maker_.make_inputs(wanted, inputs_.path());
    for (size_t index = 0; const TestCase* test : wanted) {
      const std::string key = maker_.input_key(*test);
      const fs::path answer = TestMaker::answer_in(inputs_.path(), index);
      settle(test->recipe.input_place, key, TestMaker::input_in(inputs_.path(), index++));
      const bool is_kept = std::ranges::contains(report_.kept, test->recipe.input_place.native());
      if (is_kept && !before_.contains(test->recipe.input_place) && !test->recipe.command.empty())
        report_.warnings.push_back(fmt::format("{} was made by hand, so `{}` adds no test",
                                               test->recipe.input_place.string(),
                                               join(test->recipe.command, " ")));
      if (fs::exists(answer) && !test->recipe.answer_place.empty() && !is_kept)
        settle(test->recipe.answer_place, with_input(key), answer);
    }
    for (TestCase& test : tests_) {
      test.recipe.input_place = input_place(test);
      if (to_write_.contains(test.recipe.input_place)) test.input = to_write_.at(test.recipe.input_place);
      test.answer.clear();
    }
    clean_.emplace(tests_);
    for (TestCase& test : tests_) clean_->apply(test);
  }

  void validate_new_inputs() {
    std::vector<const TestCase*> fresh;
    for (const TestCase& test : tests_) {
      if (to_write_.contains(test.recipe.input_place)) fresh.push_back(&test);
    }
    if (fresh.empty() || package_.validators.empty()) return;
    StepCounter progress("Validating", fresh.size(), events_);
    const Validators validators(package_, sandbox_, never_);
    std::vector<std::optional<std::string>> objections(fresh.size());
    for_each_in_parallel(fresh.size(), sandbox_.cores(), [&](size_t index) {
      objections[index] = sandbox_.with_slot(Sandbox::Use::shared, never_, [&](Slot& slot) {
        return digests_.objection(validators, *fresh[index], slot);
      });
      progress.advance();
    });
    for (size_t index = 0; index < fresh.size(); ++index) {
      if (!objections[index]) continue;
      const Strings& command = fresh[index]->recipe.command;
      report_.faults.push_back(fmt::format("{}{} is not valid: {}", fresh[index]->name,
                                           command.empty() ? "" : ", from `" + join(command, " ") + "`,",
                                           shorten(*objections[index], 300)));
    }
  }

  // An answer that is not on record is computed only to learn whether it is the one that the solution gives,
  // and only if its input has just turned out to be the generator's.
  bool is_answered_by_hand(const TestCase& test) {
    const fs::path& input = test.recipe.input_place;
    const fs::path& answer = test.recipe.answer_place;
    if (before_.contains(answer) || !exists(answer)) return false;
    const bool is_adopted = after_.contains(input) && !before_.contains(input) && !to_write_.contains(input);
    if (to_write_.contains(input) && exists(input))
      report_.warnings.push_back(
          fmt::format("{} was made by hand, and its input has changed", answer.string()));
    return !is_adopted || (!package_.reference && test.recipe.solution.empty());
  }

  void make_answers() {
    TestMaker::Tests wanted;
    std::map<std::string, size_t> indexes;  // by key
    std::map<fs::path, std::string> keys;   // by place
    for (const TestCase& test : tests_) {
      const fs::path& place = test.recipe.answer_place;
      if (place.empty() || after_.contains(place) || is_answered_by_hand(test)) continue;
      const std::string key = maker_.answer_key(test, digests_.digest_of(test.input));
      if (is_current(place, key)) continue;
      keys[place] = key;
      if (indexes.emplace(key, wanted.size()).second) wanted.push_back(&test);
    }
    maker_.make_answers(wanted, answers_.path());
    for (const auto& [place, key] : keys)
      settle(place, key, TestMaker::answer_in(answers_.path(), indexes.at(key)));
  }

  void commit() {
    std::map<std::string, fs::path> firsts;
    for (const auto& [place, made] : to_write_) {
      const fs::path file = file_at(place);
      const fs::path draft = file.parent_path() / ("." + file.filename().string() + ".draft");
      make_folders(file.parent_path());
      remove_quietly(draft);
      // A test that several groups list stays one file, so that it runs once.
      const auto [first, is_new] = firsts.emplace(after_.at(place).recipe + after_.at(place).digest, file);
      if (is_new || after_.at(place).recipe == "copy" || link(first->second.c_str(), draft.c_str()) != 0)
        copy_file_to(made, draft);
      fs::rename(draft, file);
      report_.made.push_back(place);
    }
    for (const auto& [place, record] : before_) {
      if (after_.contains(place) || !is_ours(place) || is_answer_in_use(place)) continue;
      fs::remove(file_at(place));
      std::error_code not_empty;
      fs::remove(file_at(place).parent_path(), not_empty);
      report_.removed.push_back(place);
    }
    if (after_ != before_) write_generated_files(package_.root, after_);
    for (Strings* names : {&report_.made, &report_.removed, &report_.kept})
      std::ranges::sort(*names, natural_less);
  }

  // Its input is no longer listed, but has been changed by hand, and so stays.
  bool is_answer_in_use(const fs::path& place) const {
    return std::ranges::any_of(tests_, [&](const TestCase& test) {
      return fs::path(test.recipe.input_place).replace_extension(place.extension()) == place;
    });
  }

  const Package& package_;
  Sandbox& sandbox_;
  const EventSink& events_;
  Generation& report_;
  const std::stop_token never_;
  const TestMaker maker_;
  RunCache digests_;
  const TemporaryFolder inputs_;
  const TemporaryFolder answers_;
  const GeneratedFiles before_;
  GeneratedFiles after_;
  std::map<fs::path, fs::path> to_write_;  // what has been made, by its place
  std::vector<TestCase> tests_;            // that stay, with the inputs that they will have
  std::optional<CleanCopies> clean_;
};

}  // namespace

Generation generate(const Package& package, Sandbox& sandbox, const EventSink& events) {
  if (!package.recipe_fault.empty()) throw InputError("{}", package.recipe_fault);
  if (!package.ref.location.empty() && !fs::is_directory(package.ref.location))
    throw InputError("{} is a zip; unpack it, and give the folder", package.ref.location);
  const FileLock only_writer(package.root);
  Generation report;
  report.problem = package.ref.id;
  try {
    Generator(package, sandbox, events, report).run();
  } catch (const PackageError& error) {
    report.faults.emplace_back(error.what());
  }
  return report;
}

}  // namespace judge
