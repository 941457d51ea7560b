#include "judge/service/added_tests/add_tests.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <future>
#include <set>

#include "checkers/comparer/compare.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/test_making.hpp"
#include "judge/engine/validators.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/added_tests.hpp"
#include "judge/service/added_tests/test_text.hpp"
#include "judge/service/submit.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {
namespace {

constexpr size_t longest_name = 100;

// A name that comes from a file is mended; one that the user chose is refused.
std::string usable_name(const TestDraft& draft) {
  std::string name = draft.name;
  if (!draft.name_is_fixed) {
    name = trim(replace_all(shorten(utf8::replace_invalid(name, '_'), longest_name), "…", ""));
    std::ranges::replace_if(name, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '_');
    if (name.starts_with('.')) name[0] = '_';
    if (name.empty() || printable(name) != name) name = "test";
  }
  if (name.size() > longest_name || !is_plain_file_name(name)) {
    throw InputError("\"{}\" cannot name a test: use up to {} bytes, with no slash and no leading dot",
                     shorten(name, 2 * longest_name), longest_name);
  }
  if (printable(name) != name || trim(name) != name || name.find_first_of("\n\t") != std::string::npos)
    throw InputError(
        "\"{}\" cannot name a test: use UTF-8, with no control character and no blank at either end", name);
  return name;
}

// Output files are matched by the last part of a test's name, in any case, so that part is unique.
Strings choose_names(const Package& package, const std::vector<TestDraft>& drafts) {
  std::set<std::string> taken;
  for (const TestCase& test : package.tests) {
    if (test.added || package.task->takes_outputs)
      taken.insert(lowercase(fs::path(test.name).filename().native()));
  }
  Strings names;
  std::map<std::string, size_t> last_numbers;
  for (const TestDraft& draft : drafts) {
    const std::string wanted = usable_name(draft);
    std::string name = wanted;
    while (!taken.insert(lowercase(name)).second) {
      if (draft.name_is_fixed) throw InputError("{} already has a test named {}", package.ref.id, name);
      name = fmt::format("{}-{}", wanted, ++last_numbers[wanted] + 1);
    }
    names.push_back(name);
  }
  return names;
}

// Inputs are compared in full only if their first tokens agree.
class DuplicateFinder {
 public:
  std::optional<std::string> add(const std::string& name, const fs::path& input) {
    const Descriptor file = open_for_reading(input);
    Strings start = split_words(without_bom(read_range(file.get(), 0, 8 * KiB)));
    start.resize(std::min<size_t>(start.size(), 256));
    auto& similar = seen_[Hash().add(start).hex()];
    similar.emplace_back(name, input);
    const Comparison by_lines = Comparison::from_flags({"lines"});
    for (size_t i = 0; searching && i + 1 < similar.size(); ++i) {
      if (!first_difference(file.get(), open_for_reading(similar[i].second).get(), by_lines))
        return similar[i].first;
    }
    return std::nullopt;
  }

  bool searching = false;

 private:
  std::map<std::string, std::vector<std::pair<std::string, fs::path>>> seen_;
};

void refuse_duplicates(const Package& package, const std::vector<TestDraft>& drafts,
                       const std::vector<NewTest>& batch) {
  DuplicateFinder finder;
  for (const TestCase& test : package.tests) finder.add("the test " + test.name, test.input);
  finder.searching = true;
  for (size_t i = 0; i < batch.size(); ++i) {
    if (const auto twin = finder.add(drafts[i].origin, batch[i].input)) {
      throw InputError("{} is a duplicate of {}, so nothing was added", drafts[i].origin, *twin);
    }
  }
}

void settle_input(const TestDraft& draft, const TestCase& test, const Validators& validators, Slot& slot) {
  copy_test_text(draft.input, draft.origin, test.input);
  if (!validators.objection(test, slot)) return;
  // White space is changed only with the validator's approval: in some problems it is data.
  const bool had_blank_lines = copy_tidied(draft.input, test.input);
  if (const auto objection = validators.objection(test, slot)) {
    throw InputError("{} is not a valid input{}: {}", draft.origin,
                     had_blank_lines ? " (blank lines are not counted)" : "", *objection);
  }
}

class Answers {
 public:
  Answers(const Package& package, Sandbox& sandbox)
      : package_(package), task_(open_task(package, sandbox, {})) {
    if (package.reference) reference_ = build_own_solution(package, *package.reference, sandbox, {});
  }

  void settle(const TestDraft& draft, const TestCase& test, bool force, Slot& slot) const {
    const bool is_given = !draft.answer.empty();
    if (is_given) copy_test_text(draft.answer, "the answer to " + draft.origin, test.answer);
    const bool has_answers = package_.task->has_answers;
    if (!is_given && !reference_ && has_answers) {
      throw InputError("{} needs an answer: the problem {} has no reference solution", draft.origin,
                       package_.ref.id);
    }
    if (!is_given && has_answers) return compute(draft, test, slot);
    if (!reference_ || force) return;
    const TestResult result = task_->run_test(*reference_, test, slot).result;
    const TestResult reverse = result.verdict == Verdict::AC && package_.checker && has_answers
                                   ? check_given(draft, test, slot)
                                   : result;
    if (reverse.verdict != Verdict::AC) {
      throw InputError(
          "the answer to {} disagrees with the reference solution ({}). Pass --force to add it anyway",
          draft.origin, describe(reverse));
    }
  }

 private:
  static std::string describe(const TestResult& result) {
    const auto& mismatch = result.evidence.mismatch;
    if (!mismatch) return fmt::format("{}: {}", code(result.verdict), result.message);
    return fmt::format("line {}: the answer has \"{}\", the reference prints \"{}\"", mismatch->line,
                       mismatch->expected, mismatch->actual);
  }

  void compute(const TestDraft& draft, const TestCase& test, Slot& slot) const {
    const auto [answer, fault] = compute_answer(package_, *task_, *reference_, test, slot);
    if (fault) throw InputError("the reference solution fails on {}: {}", draft.origin, *fault);
    write_file(test.answer, answer.get());
  }

  // An output-only checker lets an output beat the jury, so a weak answer shows only the other way round.
  TestResult check_given(const TestDraft& draft, TestCase test, Slot& slot) const {
    if (!package_.task->takes_outputs) return {};
    const Descriptor given = open_for_reading(test.answer);
    test.answer += ".reference";
    write_file(test.answer, "");
    compute(draft, test, slot);
    return task_->check_output(test, given.get(), slot);
  }

  const Package& package_;
  std::unique_ptr<Task> task_;
  std::optional<Program> reference_;
};

}  // namespace

AddedTests add_tests(const ProblemRef& ref, const std::vector<TestDraft>& drafts, bool force,
                     Sandbox& sandbox, const EventSink& events) {
  const FileLock only_writer = lock_added_tests(ref);
  const Package package = open_package(ref, sandbox, events, {}, Derive::when_needed);
  const TemporaryFolder scratch;
  std::vector<NewTest> batch;
  for (const std::string& name : choose_names(package, drafts))
    batch.push_back({name, scratch / (name + ".in"), scratch / (name + ".ans")});

  events({"Compiling"});
  auto answers_ready = std::async(std::launch::async, [&] { return Answers(package, sandbox); });
  const Validators validators(package, sandbox, {});
  const auto for_each_test = [&](const std::string& activity, const auto& settle) {
    StepCounter steps(activity, batch.size(), events);
    for_each_in_parallel(batch.size(), sandbox.cores(), [&](size_t i) {
      sandbox.with_slot(Sandbox::Use::shared, {},
                        [&](Slot& slot) { settle(drafts[i], as_added_test(package, batch[i]), slot); });
      steps.advance();
    });
  };
  for (const NewTest& test : batch) write_file(test.answer, "");
  for_each_test("Validating", [&](auto& draft, const auto& test, Slot& slot) {
    settle_input(draft, test, validators, slot);
  });
  const Answers answers = answers_ready.get();
  for_each_test("Answering",
                [&](auto& draft, const auto& test, Slot& slot) { answers.settle(draft, test, force, slot); });
  if (!force) refuse_duplicates(package, drafts, batch);
  AddedTests added;
  for (const NewTest& test : batch) added.names.push_back(as_added_test(package, test).name);
  if (package.task->takes_outputs) Store().forget_scores(ref, added.names);
  store_added_tests(ref, batch);
  if (validators.empty())
    added.notes.emplace_back("The problem has no input validator, so no input was checked.");
  if (!package.reference)
    added.notes.emplace_back("The problem has no reference solution, so no answer was checked.");
  return added;
}

}  // namespace judge
