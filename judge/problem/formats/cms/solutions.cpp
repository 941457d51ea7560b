#include <fnmatch.h>
#include <algorithm>
#include "judge/os/files.hpp"
#include "judge/problem/formats/cms/cms.hpp"
#include "judge/problem/reading/expectations.hpp"

namespace judge {
namespace {

std::optional<Expectation> expectation_for(std::string_view check) {
  if (check == "accepted") return expect_full_marks();
  if (check == "partial-score")
    return Expectation{.permitted = verdicts_named("AC"), .required = {Verdict::PA}};
  if (check == "wrong-answer") return expect("", "WA");
  if (check == "time-limit-exceeded" || check == "wall-time-limit-exceeded") return expect("", "TLE");
  if (check == "memory-limit-exceeded") return expect("", "MLE");
  if (check == "runtime-error") return expect("", "RTE");
  if (check == "zero") return expect("", "WA TLE RTE");
  return std::nullopt;
}

// A line such as "@check-accepted: small* large" holds for each subtask that it names.
std::vector<Expectation> checks_in(const PackageProgram& program, Package& package) {
  constexpr std::string_view mark = "@check-";
  std::vector<Expectation> checks;
  const std::string text = read_file(program.files.at(program.entry), 64 * MiB);
  for (std::string_view line : split_lines(text)) {
    const size_t start = line.find(mark);
    if (start == std::string_view::npos) continue;
    line.remove_prefix(start + mark.size());
    const size_t colon = line.find(':');
    const std::optional<Expectation> expected = expectation_for(line.substr(0, colon));
    if (!expected || colon == std::string_view::npos) {
      package.faults.push_back(fmt::format("{}: {}{} is not a check", program.name, mark, shorten(line, 60)));
      continue;
    }
    for (const std::string& pattern : split_words(line.substr(colon + 1))) {
      const size_t before = checks.size();
      for (size_t index = 1; index < package.groups.size(); ++index) {
        const std::string& name = package.groups[index].name;
        if (fnmatch(pattern.c_str(), name.c_str(), 0) == 0)
          checks.push_back(limited_to(*expected, package, {index}, name));
      }
      if (checks.size() == before && pattern != "*/")
        package.notes.push_back(fmt::format("{}: {} matches no subtask", program.name, pattern));
    }
  }
  return checks;
}

}  // namespace

void load_cms_solutions(SourceTree& sources, Package& package) {
  for (const fs::path& file : sources.sources_in("sol")) {
    const auto holds_it = [&](const auto& grader) {
      return grader.second.program.files.contains(file.filename());
    };
    if (std::ranges::any_of(package.graders, holds_it)) continue;
    const PackageProgram program = sources.program(file);
    std::vector<Expectation> checks = checks_in(program, package);
    if (file.stem() == "solution" || file.stem() == "soluzione") {
      add_model_solution(program, package);
    } else if (checks.empty()) {
      add_unlabelled_solution(program, package);
    } else {
      package.solutions.push_back({program, "@check", std::move(checks)});
    }
  }
  std::ranges::stable_partition(package.solutions, &Solution::accepted);
}

}  // namespace judge
