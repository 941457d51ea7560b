#include "judge/problem/added_tests.hpp"

#include <algorithm>
#include <set>

#include "judge/model/error.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/catalog.hpp"

namespace judge {
namespace {

// A problem's folder holds one numbered folder a batch, so that one rename adds the whole batch.

const std::string added_prefix = "added/";

fs::path folder_for(const ProblemRef& ref) {
  const std::string place = ref.location.empty() ? "" : "@" + Hash().add(ref.location).hex().substr(0, 16);
  return home_folder() / "added" / (shorten(own_name(ref), 200) + place);
}

Strings batches_in(const fs::path& folder) {
  Strings batches;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (parse_number(entry.path().filename().native())) batches.push_back(entry.path().filename());
  }
  std::ranges::sort(batches, natural_less);
  return batches;
}

std::vector<NewTest> stored_tests(const fs::path& folder) {
  std::vector<NewTest> tests;
  std::error_code removed_meanwhile;
  for (const std::string& batch : batches_in(folder)) {
    const size_t first = tests.size();
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / batch, removed_meanwhile)) {
      const fs::path& input = entry.path();
      if (input.extension() == ".in")
        tests.push_back({input.stem(), input, fs::path(input).replace_extension(".ans")});
    }
    std::ranges::sort(tests.begin() + first, tests.end(), natural_less, &NewTest::name);
  }
  return tests;
}

// The last secret test: where subtasks grow harder, its validator arguments are the most lenient.
const TestCase& model_test(const ProblemSpec& problem) {
  const auto found = std::find_if(problem.tests.rbegin(), problem.tests.rend(), [&](const TestCase& test) {
    return !test.sample && !test.added && problem.groups[test.group].penalty == 0;
  });
  return found != problem.tests.rend() ? *found : problem.tests.front();
}

// Where each secret test has points of its own, so has each added one. Otherwise the added tests
// are one more subtask, worth as much as the cheapest.
Group added_group(const ProblemSpec& problem) {
  Group group = scored_root();
  group.name = "added";
  const Group& home = problem.groups[model_test(problem).group];
  if (home.role != Group::Role::subtask && home.rule == &score_rules::sum) return group;
  group.rule = &score_rules::min;
  group.stop_on_failure = true;
  group.role = Group::Role::subtask;
  group.max_score = home.max_score;
  for (const Group& other : problem.groups) {
    if (other.role == Group::Role::subtask && other.max_score > 0 &&
        (!(group.max_score > 0) || other.max_score < group.max_score)) {
      group.max_score = other.max_score;
    }
  }
  // A checker's own scores are on the scale of the tests that it was written for.
  if (home.rule == &score_rules::all_or_nothing || !model_test(problem).max_score) {
    group.rule = &score_rules::all_or_nothing;
  }
  return group;
}

TestCase added_test(const TestCase& model, const std::optional<Group>& group, const NewTest& test) {
  const bool shares_group_worth = group && group->rule == &score_rules::min;
  return {.name = added_prefix + test.name,
          .input = test.input,
          .answer = test.answer,
          .added = true,
          .max_score = shares_group_worth ? group->max_score : model.max_score,
          .args = model.args,
          .checker_args = model.checker_args,
          .default_score = shares_group_worth ? std::nullopt : model.default_score,
          .testlib_args = model.testlib_args,
          .validator_args = model.validator_args,
          .validations = model.validations,
          .time_share = model.time_share,
          .memory_share = model.memory_share};
}

std::optional<Group> group_if_scored(const ProblemSpec& problem) {
  return problem.scored ? std::optional(added_group(problem)) : std::nullopt;
}

}  // namespace

TestCase as_added_test(const ProblemSpec& problem, const NewTest& test) {
  return added_test(model_test(problem), group_if_scored(problem), test);
}

void load_added_tests(ProblemSpec& problem) {
  const std::vector<NewTest> stored = stored_tests(folder_for(problem.ref));
  if (stored.empty()) return;
  const TestCase model = model_test(problem);
  std::optional<Group> group = group_if_scored(problem);
  for (const NewTest& test : stored) {
    problem.tests.push_back(added_test(model, group, test));
    problem.tests.back().group = group ? problem.groups.size() : 0;
  }
  if (!group) return;
  if (group->rule == &score_rules::sum) {
    group->max_score = model.max_score;
    if (group->max_score) *group->max_score *= static_cast<double>(stored.size());
  }
  std::optional<double>& total = problem.groups[0].max_score;
  total = total && group->max_score ? std::optional(*total + *group->max_score) : std::nullopt;
  problem.groups.push_back(*group);
}

FileLock lock_added_tests(const ProblemRef& ref) {
  const fs::path lock = folder_for(ref) / "lock";
  make_folders(lock.parent_path());
  if (!fs::exists(lock)) write_file(lock, "");
  return FileLock(lock);
}

void store_added_tests(const ProblemRef& ref, const std::vector<NewTest>& batch) {
  const fs::path folder = folder_for(ref);
  std::set<std::string> names;
  for (const NewTest& test : stored_tests(folder)) names.insert(test.name);
  const TemporaryFolder temporary(folder);
  const fs::path draft = temporary / "batch";
  make_folders(draft);
  for (const NewTest& test : batch) {
    if (!names.insert(test.name).second)
      throw InputError("there is already a test {}{}", added_prefix, test.name);
    write_file(draft / (test.name + ".in"), open_for_reading(test.input).get());
    write_file(draft / (test.name + ".ans"), open_for_reading(test.answer).get());
  }
  flush_files_in(draft);
  const Strings batches = batches_in(folder);
  fs::rename(draft, folder / std::to_string(batches.empty() ? 1 : std::stoll(batches.back()) + 1));
  for (const fs::path& changed : {folder, folder.parent_path(), home_folder()}) flush_to_disk(changed);
}

std::string remove_added_test(const ProblemSpec& problem, const std::string& name) {
  Strings added;
  for (const TestCase& test : problem.tests) {
    if (!test.added) continue;
    added.push_back(test.name);
    if (test.name != name && test.name != added_prefix + name) continue;
    fs::remove(test.input);  // first, since it is the input that makes a test exist
    flush_to_disk(test.input.parent_path());
    remove_quietly(test.answer);
    std::error_code not_empty;
    fs::remove(test.input.parent_path(), not_empty);
    return test.name;
  }
  const auto is_named = [&](const TestCase& test) {
    return test.name == name || test.name.ends_with("/" + name);
  };
  if (std::ranges::any_of(problem.tests, is_named)) {
    throw InputError("{} is one of the problem's own tests; only added tests can be removed", name);
  }
  const auto meant = nearest(name.starts_with(added_prefix) ? name : added_prefix + name, added);
  throw InputError("{} has no added test \"{}\"{}", problem.ref.id, name,
                   meant ? "; did you mean " + *meant + "?" : "");
}

}  // namespace judge
