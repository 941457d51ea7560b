#include "judge/problem/catalog.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/archive.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/added_tests.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/overrides.hpp"

namespace judge {
namespace {

std::optional<fs::path> folder_of(const std::string& id) {
  if (!is_plain_file_name(id) || is_clutter(id)) return std::nullopt;
  std::error_code ignored;
  for (const fs::path& shelf : {bundled_problems(), imported_problems()}) {
    if (fs::is_directory(shelf / id, ignored)) return shelf / id;
  }
  return std::nullopt;
}

[[noreturn]] void fail_to_find(const std::string& name) {
  if (name.contains('/')) throw InputError("{}: there is no such folder or zip", name);
  const std::optional<std::string> meant = nearest(name, problem_ids());
  throw InputError("there is no problem \"{}\"; {}", name,
                   meant ? fmt::format("did you mean \"{}\"?", *meant) : "`judge problems` lists them");
}

// Tools such as oj call every problem's folder "test", and put that in one named after a letter.
std::string id_of_folder(const fs::path& folder) {
  static const Strings generic =
      split_words("test tests testcase testcases test_cases testdata cases sample samples examples data");
  fs::path id = folder.filename();
  if (!std::ranges::contains(generic, lowercase(id.native())) || is_package(scan_top(folder))) return id;
  for (fs::path above = folder.parent_path(); above.has_filename(); above = above.parent_path()) {
    id = above.filename() / id;
    if (above.filename().native().size() > 2) break;
  }
  return id;
}

// The last part of a test's name is enough, unless another test has the same.
void name_files(std::vector<TestCase>& tests) {
  const auto last_part = [](const TestCase& test) { return test.name.substr(test.name.rfind('/') + 1); };
  std::map<std::pair<bool, std::string>, int> uses;
  for (const TestCase& test : tests) ++uses[{test.sample, lowercase(last_part(test))}];
  for (TestCase& test : tests) {
    const bool is_in_section = test.name.starts_with("secret/") || test.name.starts_with("sample/");
    test.file_stem = uses[{test.sample, lowercase(last_part(test))}] == 1 ? last_part(test)
                     : is_in_section ? test.name.substr(test.name.find('/') + 1)
                                     : test.name;
  }
}

Package load_zip(const fs::path& archive) {
  const CacheEntry entry = unzipped(archive);
  try {
    Package package = read_package(package_root(entry.folder));
    package.holds.push_back(entry.in_use);
    return package;
  } catch (const InputError& error) {
    // The user knows the archive, not the place where it was unpacked.
    throw InputError("{}", replace_all(error.what(), entry.folder.native(), archive.native()));
  }
}

Package load_files(const ProblemRef& ref) {
  if (ref.location.empty()) {
    const std::optional<fs::path> folder = folder_of(ref.id);
    if (!folder) fail_to_find(ref.id);
    return read_package(*folder);
  }
  std::error_code ignored;
  if (fs::is_directory(ref.location, ignored)) return read_package(ref.location);
  if (!is_zip(ref.location)) fail_to_find(ref.location);
  return load_zip(ref.location);
}

}  // namespace

fs::path bundled_problems() { return share_folder() / "problems"; }

fs::path imported_problems() { return home_folder() / "problems"; }

Strings problem_ids() {
  Strings ids;
  std::error_code ignored;
  for (const fs::path& shelf : {bundled_problems(), imported_problems()}) {
    for (const fs::directory_entry& entry : fs::directory_iterator(shelf, ignored)) {
      const fs::path id = entry.path().filename();
      if (!is_clutter(id) && entry.is_directory(ignored)) ids.push_back(id);
    }
  }
  std::ranges::sort(ids, natural_less);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

ProblemRef find_problem(const std::string& id_or_path) {
  if (folder_of(id_or_path)) return {.id = id_or_path};
  std::error_code missing;
  const fs::path path = fs::canonical(id_or_path, missing);
  if (missing) fail_to_find(id_or_path);
  if (fs::is_directory(path)) return {.id = id_of_folder(path), .location = path};
  if (!is_zip(path)) throw InputError("{} is not a problem: expected an id, a folder or a zip", id_or_path);
  return {.id = path.stem(), .location = path};
}

std::string own_name(const ProblemRef& ref) { return fs::path(ref.id).filename(); }

bool is_plain_folder(const ProblemRef& ref) {
  std::error_code missing;
  return fs::is_directory(ref.location, missing) && !is_package(scan_top(ref.location));
}

Package package_without_tests(const Overrides& overrides) {
  Package package = bare_package();
  package.ref = {.id = "none", .overrides = overrides};
  apply_overrides(overrides, package);
  return package;
}

Package load_package(const ProblemRef& ref) {
  Package package = load_files(ref);
  package.ref = ref;
  apply_overrides(ref.overrides, package);
  load_added_tests(package);
  name_files(package.tests);
  return package;
}

}  // namespace judge
