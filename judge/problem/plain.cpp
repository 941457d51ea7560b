#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/problem/formats.hpp"

namespace judge {
namespace {

constexpr Duration default_time_limit = 2s;

bool is_sample_name(const std::string& name) {
  const std::string lower = lowercase(name);
  return lower.starts_with("sample") || lower.starts_with("example");
}

void collect_tests(const Folder& folder, const std::string& prefix, std::vector<TestCase>& tests) {
  for (const auto& [name, files] : test_files_in(folder)) {
    if (!files.contains(".in")) continue;
    const auto answer = files.find(files.contains(".ans") ? ".ans" : ".out");
    if (answer == files.end()) {
      throw InputError("{} has no answer: expected {}.out or {}.ans beside it", files.at(".in").string(),
                       name, name);
    }
    tests.push_back({.name = prefix + name,
                     .input = files.at(".in"),
                     .answer = answer->second,
                     .sample = is_sample_name(prefix + name),
                     .checker_args = {"case_sensitive"}});
  }
  for (const Folder& child : folder.folders) collect_tests(child, prefix + child.name + "/", tests);
}

void refuse_packages_below(const Folder& folder) {
  for (const Folder& child : folder.folders) {
    if (child.files.contains("problem.yaml") || child.files.contains("problem.xml")) {
      throw InputError("{} holds problems but is not one; name one of them, such as {}", folder.path.string(),
                       child.path.string());
    }
    refuse_packages_below(child);
  }
}

}  // namespace

Problem load_plain(const Folder& folder) {
  refuse_packages_below(folder);
  Problem problem;
  problem.format = PackageFormat::plain;
  problem.limits.time = default_time_limit;
  problem.limits.output = 256 * MiB;
  problem.groups = {Group{}};
  collect_tests(folder, "", problem.tests);
  if (problem.tests.empty()) {
    throw InputError("{} is not a problem: it has no problem.yaml, no problem.xml and no *.in files",
                     folder.path.string());
  }
  std::ranges::sort(problem.tests, natural_less, &TestCase::name);
  for (const TestCase& test : problem.tests) {
    for (const fs::path& file : {test.input, test.answer}) {
      if (fs::is_symlink(file)) refuse_link_outside(file, folder.path);
    }
  }
  for (const char* name : {"README.md", "statement.md", "problem.md"}) {
    const std::optional<fs::path> file = folder.find(name);
    if (file && !fs::is_symlink(*file)) problem.statements["en"] = *file;
  }
  return problem;
}

}  // namespace judge
