#include "judge/engine/prepare/missing_tests.hpp"

#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/engine/prepare/test_maker.hpp"
#include "judge/engine/test_making.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

// Tests that lack a file. Those that would get the same one share a place.
struct Wanted {
  TestMaker::Tests distinct;
  std::vector<std::pair<TestCase*, size_t>> all;
  std::map<std::string, size_t> places;
  Hash key;

  void add(TestCase& test, const std::string& its_key) {
    const auto [place, is_new] = places.emplace(its_key, distinct.size());
    if (is_new) distinct.push_back(&test);
    all.emplace_back(&test, place->second);
    key.add(its_key);
  }
};

class Filler {
 public:
  Filler(Package& package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop)
      : package_(package), sandbox_(sandbox), stop_(stop), maker_(package, sandbox, events, stop) {}

  void fill_inputs() {
    Wanted wanted;
    for (TestCase& test : package_.tests) {
      if (test.input.empty()) wanted.add(test, input_keys_[&test] = maker_.input_key(test));
    }
    if (wanted.all.empty()) return;
    const fs::path folder = made(wanted, &TestMaker::make_inputs);
    for (const auto& [test, place] : wanted.all) {
      test->input = TestMaker::input_in(folder, place);
      if (const fs::path answer = TestMaker::answer_in(folder, place);
          test->answer.empty() && fs::exists(answer))
        test->answer = answer;
    }
    use_copies(CleanCopies(package_.tests), package_);
  }

  void fill_answers() {
    Wanted wanted;
    for (TestCase& test : package_.tests) {
      if (test.answer.empty())
        wanted.add(test,
                   maker_.answer_key(test, input_keys_.contains(&test) ? input_keys_.at(&test)
                                                                       : digest_of_files({test.input})));
    }
    if (wanted.all.empty()) return;
    const fs::path folder = made(wanted, &TestMaker::make_answers);
    for (const auto& [test, place] : wanted.all) test->answer = TestMaker::answer_in(folder, place);
    use_copies(CleanCopies(package_.tests), package_);
  }

  void take_jury_points() {
    std::vector<fs::path> sources = package_.reference->paths();
    std::ranges::copy(package_.interactor->paths(), std::back_inserter(sources));
    for (const TestCase& test : package_.tests) sources.push_back(test.input);
    const CacheEntry entry = cached(Hash().add("jury points").add(digest_of_files(sources)).hex(),
                                    [&](const fs::path& folder) { write_jury_points(folder); });
    for (size_t index = 0; TestCase& test : package_.tests)
      test.jury_points = read_file(entry.folder / std::to_string(index++));
  }

 private:
  fs::path made(Wanted& wanted, void (TestMaker::*make)(const TestMaker::Tests&, const fs::path&) const) {
    const CacheEntry entry = cached(wanted.key.add(sandbox_.confined() ? "confined" : "unconfined").hex(),
                                    [&](const fs::path& folder) { (maker_.*make)(wanted.distinct, folder); });
    package_.holds.push_back(entry.in_use);
    return entry.folder;
  }

  void write_jury_points(const fs::path& folder) const {
    const Program solution = build_own_solution(package_, *package_.reference, sandbox_, stop_);
    const std::unique_ptr<Task> task = open_task(package_, sandbox_, stop_);
    for_each_in_parallel(package_.tests.size(), sandbox_.cores(), [&](size_t index) {
      TestCase test = package_.tests[index];
      test.max_score.reset();
      const Execution execution = sandbox_.with_slot(Sandbox::Use::shared, stop_, [&](Slot& slot) {
        return task->execute(solution, test, task->limits_for(solution, test, reference_limits(package_)),
                             slot);
      });
      const Check check = execution.at_best.value_or(execution.settled().value_or(Check{}));
      if (!passed(check.verdict)) maker_.fail(test, "the main solution failed: " + check.message);
      write_file(folder / std::to_string(index), check.score ? fmt::format("{}", *check.score) : "");
    });
  }

  Package& package_;
  Sandbox& sandbox_;
  const std::stop_token& stop_;
  TestMaker maker_;
  std::map<const TestCase*, std::string> input_keys_;
};

}  // namespace

void make_missing_tests(Package& package, Sandbox& sandbox, const EventSink& events,
                        const std::stop_token& stop) {
  Filler filler(package, sandbox, events, stop);
  filler.fill_inputs();
  filler.fill_answers();
  if (package.lacks_jury_points) filler.take_jury_points();
}

}  // namespace judge
