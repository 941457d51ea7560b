#include "judge/problem/fingerprint.hpp"

#include <algorithm>
#include <chrono>

#include <set>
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
    for (const TestCase& test : package.tests) add(test);
    add_makers_of_missing_files(package);
    add_task_settings(package);
  }

  std::string hex() {
    return settings_.add(digest_of_files(own_files_)).add(digest_of_files(added_files_)).hex();
  }

 private:
  // Fingerprints are stored, so what format 1 did not know counts only where it is used.
  template <class Value>
  void add_if_set(std::string_view name, const Value& value, const Value& usual = {}) {
    if (value != usual) settings_.add(fmt::format("{}={}", name, value));
  }

  void add_task_settings(const Package& package) {
    const Communication& way = package.communication;
    add_if_set("passes", package.passes, 1);
    add_if_set("interactive passes", package.interactive_passes);
    add_if_set("copies", way.copies, 1);
    add_if_set("names pipes", way.names_pipes, true);
    add_if_set("always numbers", way.always_numbers);
    add_if_set("shares time", way.shares_time, true);
    add_if_set("token", package.output_token);
    add_if_set("unbuffered", package.unbuffered);
    add_if_set("objective", static_cast<int>(package.objective));
    add_if_set("whole points", package.whole_points);
    add_if_set("defines", join(package.defines, " "));
    if (package.group_grader) add(*package.group_grader);
    for (const auto& [language, grader] : package.graders) {
      settings_.add(Strings{language, grader.solution_name, grader.preamble});
      add(grader.program);
    }
  }

  void add(const PackageProgram& program) {
    settings_.add(
        Strings{program.name, program.language, program.protocol == Protocol::icpc ? "icpc" : "testlib"});
    for (const auto& [name, path] : program.files) {
      settings_.add(name);
      own_files_.push_back(path);
    }
    if (program.protocol > Protocol::testlib) add_if_set("protocol", static_cast<int>(program.protocol));
    add_if_set("arguments", join(program.arguments, " "));
    add_if_set("defines", join(program.preprocessing.defines, " "));
    for (const auto& [name, content] : program.headers) {
      const auto* path = std::get_if<fs::path>(&content);
      settings_.add(name).add(path == nullptr ? std::get<std::string>(content) : "");
      if (path != nullptr) own_files_.push_back(*path);
    }
  }

  void add(const Group& group) {
    settings_.add(
        fmt::format("{} {} {} {} {} {}", group.parent,
                    stored_name(group.rule->name, {"all-or-nothing", "sum", "min", "max", "average"}),
                    number(group.max_score), group.stop_on_failure, static_cast<int>(group.acceptance),
                    static_cast<int>(group.role)));
    for (const size_t required : group.required) settings_.add(std::to_string(required));
    add_if_set("requires full marks", group.requires_full_marks);
    add_if_set("full if all pass", group.full_if_all_pass);
    add_if_set("penalty", group.penalty);
    if (group.grader_args) settings_.add("grader").add(*group.grader_args);
  }

  void add(const TestCase& test) {
    static const Recipe unused;
    const Recipe& recipe = test.input.empty() ? test.recipe : unused;
    settings_.add(fmt::format("{} {} {} {} {} {}", test.name, test.group, test.sample, number(test.max_score),
                              number(test.default_score), recipe.file));
    settings_.add(test.args).add(test.checker_args).add(recipe.command);
    std::vector<fs::path>& files = test.added ? added_files_ : own_files_;
    add_if_set("time", test.time_share, 1.0);
    add_if_set("memory", test.memory_share, 1.0);
    if (!recipe.source.empty()) files.push_back(recipe.source);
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
      add_if_set("frame", package.input_header + package.input_footer);
    }
    std::set<std::string> solutions;
    for (const TestCase& test : package.tests) {
      if (test.answer.empty()) solutions.insert(test.recipe.solution);
    }
    for (const std::string& name : solutions) {
      if (!name.empty() || package.reference)
        add(name.empty() ? *package.reference : package.recipe_generators.at(name));
    }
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
  std::string whole;
  for (TestCase& test : package.tests) {
    if (!test.input.empty() && !test.answer.empty()) {
      test.digest = digest_of_files({test.input, test.answer}).substr(0, 16);
      continue;
    }
    if (whole.empty()) whole = fingerprint(package);
    test.digest = whole.substr(0, 16);
  }
}

}  // namespace judge
