#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/problem/formats/foreign/foreign.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/formats/plain/pairing.hpp"
#include "judge/problem/reading/domjudge.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

constexpr Duration default_time_limit = 2s;
constexpr Bytes default_output_limit = 256 * MiB;

bool is_sample_name(const std::string& name) {
  const std::string lower = lowercase(name);
  return lower.starts_with("sample") || lower.starts_with("example");
}

TestCase test_of(const TestPair& pair, const fs::path& root) {
  for (const fs::path& file : {pair.input, pair.answer}) {
    if (!file.empty() && fs::is_symlink(file)) refuse_link_outside(file, root);
  }
  return {.name = pair.name,
          .input = pair.input,
          .answer = pair.answer,
          .sample = is_sample_name(pair.name),
          .checker_args = {"case_sensitive"}};
}

void refuse_packages_below(const Folder& folder) {
  for (const Folder& child : folder.folders) {
    refuse_foreign(child);
    if (is_package(child)) {
      throw InputError("{} holds problems but is not one; name one of them, such as {}", folder.path.string(),
                       child.path.string());
    }
    refuse_packages_below(child);
  }
}

void load(Package& package) {
  const fs::path& root = package.root;
  // It is often a working folder, so only the links among its tests matter.
  Folder folder = scan_folder(root, OutsideLinks::skip_folders);
  refuse_packages_below(folder);

  folder.respell(domjudge_files);
  read_domjudge_files(folder, package);
  if (package.limits.time == Duration{}) package.limits.time = default_time_limit;
  package.limits.output = default_output_limit;

  for (const TestPair& pair : pair_tests(folder, SecondAnswer::ignore))
    package.tests.push_back(test_of(pair, root));
  if (package.tests.empty()) {
    throw InputError(
        "{} is not a problem: it has no problem.yaml, no problem.xml and no tests such as 1.in with 1.out",
        folder.path.string());
  }

  for (const auto& [name, file] : folder.files) {
    const std::string stem = lowercase(file.stem().native());
    const bool is_checker =
        stem == "check" || stem == "checker" || stem == "chk" || stem == "spj" || stem == "interactor";
    if (is_checker && language_of_file(file) != nullptr) package.unused_checker = file;
  }
  for (const char* name : {"README.md", "statement.md", "problem.md"}) {
    const std::optional<fs::path> file = folder.find(name);
    if (file && !fs::is_symlink(*file)) package.statements["en"] = *file;
  }
}

}  // namespace

extern const Format plain_format{
    .detect = [](const Folder&) { return Fit::any_folder; }, .load = load, .is_bare = true};

Package bare_package() {
  Package package;
  package.format = &plain_format;
  package.task = &task_type("batch");
  package.groups = {Group{}};
  package.limits = {.time = default_time_limit, .output = default_output_limit};
  package.tests = {test_of({"input", "/dev/null", "/dev/null"}, "/")};
  return package;
}

}  // namespace judge
