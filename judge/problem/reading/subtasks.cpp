#include "judge/problem/reading/subtasks.hpp"

#include <algorithm>
#include <utility>
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/folders.hpp"

namespace judge {

fs::path empty_file() { return share_folder() / "empty"; }

Group subtask(const std::string& name, double points, const ScoreRule& rule) {
  return {.name = name,
          .rule = &rule,
          .max_score = points,
          .stop_on_failure = rule.one_zero_decides,
          .role = Group::Role::subtask};
}

size_t add_group(const Group& group, std::vector<TestCase> tests, Package& package) {
  if (!std::exchange(package.scored, true)) {
    package.groups = {scored_root()};
    package.groups[0].max_score = 0;
  }
  const double points = group.max_score.value_or(0);
  if (group.parent == 0) *package.groups[0].max_score += points;
  if (tests.empty() && group.role == Group::Role::subtask)
    package.faults.push_back(fmt::format("the subtask {} holds no tests", group.name));
  const bool has_worths = std::ranges::any_of(tests, [](const TestCase& test) { return test.max_score > 0; });
  for (TestCase& test : tests) {
    if (group.role == Group::Role::subtask) test.name = replace_all(group.name, "/", "-") + "/" + test.name;
    test.group = package.groups.size();
    if (!has_worths)
      test.max_score = group.rule == &score_rules::sum ? points / static_cast<double>(tests.size()) : points;
    package.tests.push_back(std::move(test));
  }
  package.groups.push_back(group);
  return package.groups.size() - 1;
}

void place_test(TestCase& test, const fs::path& input, const fs::path& answer, const Folder& tree,
                const Package& package) {
  Recipe& recipe = test.recipe;
  const bool is_copy = recipe.command.empty() && package.input_header.empty() && package.input_footer.empty();
  test.input = tree.find(input).value_or(is_copy ? recipe.source : "");
  test.answer = tree.find(answer).value_or(package.task->has_answers ? "" : empty_file());
  recipe.input_place = input;
  if (package.task->has_answers) recipe.answer_place = answer;
}

void take_highest_limits(Package& package) {
  if (package.tests.empty()) return;
  const double seconds = std::ranges::max_element(package.tests, {}, &TestCase::time_share)->time_share;
  const double mebibytes = std::ranges::max_element(package.tests, {}, &TestCase::memory_share)->memory_share;
  package.limits.time = from_seconds(seconds);
  package.limits.memory = static_cast<Bytes>(mebibytes * MiB);
  for (TestCase& test : package.tests) {
    test.time_share /= seconds;
    test.memory_share /= mebibytes;
  }
}

void require_makers(const Package& package) {
  if (package.tests.empty()) throw InputError("{}: the problem has no tests", package.root.string());
  for (const TestCase& test : package.tests) {
    const Recipe& recipe = test.recipe;
    if (test.input.empty() && (recipe.empty() || (!recipe.command.empty() &&
                                                  !package.recipe_generators.contains(recipe.command[0])))) {
      throw InputError("{} is missing, and the package has nothing that makes it{}",
                       (package.root / recipe.input_place).string(),
                       recipe.empty() ? "" : ": `" + recipe.command[0] + "` is not there");
    }
    if (test.answer.empty() && !recipe.prints_answer && !package.reference)
      throw InputError("{} is missing, and the package has no model solution that computes it",
                       (package.root / recipe.answer_place).string());
  }
}

void find_statement(const Folder& folder, const Strings& stems, const std::string& language,
                    Package& package) {
  for (const char* extension : {".pdf", ".html", ".txt", ".tex", ".md"}) {
    for (const auto& [name, file] : folder.files) {
      if (extension_of(name) == extension &&
          std::ranges::contains(stems, lowercase(fs::path(name).stem().native())))
        package.statements[language] = file;
    }
  }
}

}  // namespace judge
