#include "judge/problem/fingerprint.hpp"

#include <algorithm>
#include <chrono>

#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/cache.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

std::string hash_contents(const std::vector<fs::path>& files) {
  Hash hash;
  for (const fs::path& file : files) hash.add_file(file);
  return hash.hex();
}

std::string number(std::optional<double> value) { return value ? fmt::format("{}", *value) : ""; }

// Fingerprints are stored, and format 1 wrote these names as their places in a list.
std::string stored_name(std::string_view name, std::initializer_list<std::string_view> numbered) {
  const auto* found = std::ranges::find(numbered, name);
  return found == numbered.end() ? std::string(name) : std::to_string(found - numbered.begin());
}

// Collects settings by value, and files by path so that their contents can be hashed once and remembered.
class Description {
 public:
  explicit Description(const Package& package) {
    const Limits& limits = package.limits;
    settings_.add(fmt::format(
        "{} {} {} {} {} {}", stored_name(package.task->name, {"batch", "interactive", "output-only"}),
        package.scored, package.percent_points, limits.time.count(), limits.memory, limits.output));
    settings_.add(Strings{package.input_file, package.output_file}).add(package.languages);
    for (const auto& [name, value] : package.constants) settings_.add(name).add(value);
    for (const auto& program : {package.checker, package.interactor}) {
      settings_.add(program ? "program" : "none");
      if (program) add(*program);
    }
    for (const auto& [language, files] : package.included) add(files);
    for (const Group& group : package.groups) add(group);
    for (const TestCase& test : package.tests) {
      const auto recipe = package.recipes.find(test.name);
      add(test, recipe == package.recipes.end() ? Recipe{} : recipe->second);
    }
    add_makers_of_missing_files(package);
  }

  std::string hex() {
    return settings_.add(digest_of_files(own_files_)).add(digest_of_files(added_files_)).hex();
  }

 private:
  void add(const PackageProgram& program) {
    settings_.add(
        Strings{program.name, program.language, program.protocol == Protocol::icpc ? "icpc" : "testlib"});
    for (const auto& [name, path] : program.files) {
      settings_.add(name);
      own_files_.push_back(path);
    }
  }

  void add(const Group& group) {
    settings_.add(
        fmt::format("{} {} {} {} {} {}", group.parent,
                    stored_name(group.rule->name, {"all-or-nothing", "sum", "min", "max", "average"}),
                    number(group.max_score), group.stop_on_failure, static_cast<int>(group.acceptance),
                    static_cast<int>(group.role)));
    for (const size_t required : group.required) settings_.add(std::to_string(required));
  }

  void add(const TestCase& test, const Recipe& recipe) {
    settings_.add(fmt::format("{} {} {} {} {} {}", test.name, test.group, test.sample, number(test.max_score),
                              number(test.default_score), recipe.file));
    settings_.add(test.args).add(test.checker_args).add(recipe.command);
    std::vector<fs::path>& files = test.added ? added_files_ : own_files_;
    if (!test.input.empty()) files.push_back(test.input);
    if (!test.answer.empty()) files.push_back(test.answer);
    if (test.files.empty()) return;
    for (const fs::path& name : list_files(test.files)) {
      settings_.add(name.native());
      files.push_back(test.files / name);
    }
  }

  void add_makers_of_missing_files(const Package& package) {
    if (std::ranges::any_of(package.tests, &fs::path::empty, &TestCase::input)) {
      for (const auto& [name, generator] : package.recipe_generators) add(generator);
    }
    if (std::ranges::any_of(package.tests, &fs::path::empty, &TestCase::answer)) add(*package.reference);
  }

  Hash settings_;
  std::vector<fs::path> own_files_;
  std::vector<fs::path> added_files_;  // apart, so that adding a test does not mean reading all the others
};

}  // namespace

std::string digest_of_files(const std::vector<fs::path>& files) {
  const Stamps stamps = stamps_of(files);
  if (files.empty() || !stamps.settled) return hash_contents(files);
  try {
    const CacheEntry entry =
        cached(Hash().add("digest").add(stamps.digest).hex(),
               [&](const fs::path& folder) { write_file(folder / "digest", hash_contents(files)); });
    return read_file(entry.folder / "digest");
  } catch (const JudgeError&) {
    return hash_contents(files);  // reading a history must not need a writable cache
  }
}

std::string fingerprint(const Package& package) { return Description(package).hex(); }

std::shared_future<std::string> start_fingerprint(const Package& package) {
  return std::async(std::launch::async, [description = Description(package)]() mutable {
    return Description(std::move(description)).hex();  // the moved one is freed, though the future is kept
  });
}

bool have_same_contents(const fs::path& one, const fs::path& other) {
  return fs::file_size(one) == fs::file_size(other) &&
         (fs::equivalent(one, other) || hash_contents({one}) == hash_contents({other}));
}

void take_test_digests(Package& package) {
  if (!package.task->takes_outputs) return;
  for (TestCase& test : package.tests) test.digest = digest_of_files({test.input, test.answer}).substr(0, 16);
}

}  // namespace judge
