#include <algorithm>
#include "judge/problem/formats/tps/tps.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/settings.hpp"

namespace judge {
namespace {

std::optional<Expectation> expectation_for(const std::string& verdict) {
  if (verdict == "model_solution" || verdict == "correct") return expect_full_marks();
  if (verdict == "time_limit") return expect("", "TLE");
  if (verdict == "memory_limit" || verdict == "runtime_error") return expect("", "RTE");
  if (verdict == "time_limit_and_runtime_error") return expect("", "TLE RTE");
  if (verdict == "incorrect") return expect("", "WA");
  // Authors also call one that solves only some subtasks partially correct.
  if (verdict == "failed" || verdict == "partially_correct") return expect_some_failure();
  return std::nullopt;
}

// The main verdict is about the other subtasks together, since authors seldom list each that passes.
void add_solution(const PackageProgram& program, const std::string& verdict, const Yaml& exceptions,
                  Package& package) {
  Solution solution{.program = program, .label = verdict};
  std::set<size_t> others;
  for (size_t index = 1; index < package.groups.size(); ++index) {
    const std::string& name = package.groups[index].name;
    if (const std::optional<Expectation> expected = expectation_for(exceptions[name].text())) {
      solution.expectations.push_back(limited_to(*expected, package, {index}, name));
    } else {
      others.insert(index);
    }
  }
  const std::optional<Expectation> expected = expectation_for(verdict);
  solution.accepted = solution.expectations.empty() && (verdict == "model_solution" || verdict == "correct");
  if (expected && !others.empty())
    solution.expectations.push_back(solution.expectations.empty()
                                        ? *expected
                                        : limited_to(*expected, package, others, "the other subtasks"));
  if (verdict == "model_solution") package.reference = program;
  package.solutions.push_back(std::move(solution));
}

}  // namespace

void load_tps_solutions(const Folder& tree, SourceTree& sources, Package& package) {
  const Yaml labels = read_tree(tree, "solutions.json");
  for (const Yaml& entry : labels.fields()) {
    const fs::path file = "solution" / fs::path(entry.key());
    if (!tree.find(file)) {
      package.notes.push_back(file.string() + ": the package lacks this file");
      continue;
    }
    add_solution(sources.program(file), entry["verdict"].text(), entry["except"], package);
  }
  for (const Folder& folder : tree["solutions"].folders) {
    for (const fs::path& file : sources.sources_in("solutions" / fs::path(folder.name)))
      add_solution(sources.program(file), folder.name, {}, package);
  }
  std::ranges::stable_partition(package.solutions, &Solution::accepted);
}

}  // namespace judge
