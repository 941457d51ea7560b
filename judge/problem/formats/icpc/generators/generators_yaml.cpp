#include <algorithm>
#include <set>
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/formats/icpc/generators/test_list.hpp"
#include "judge/problem/formats/icpc/icpc.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"

namespace judge {
namespace {

const Strings file_keys =
    split_words("in ans out in.statement ans.statement in.download ans.download interaction yaml hint desc");
const std::string shared_keys = "solution random_salt retries visualizer type ";
constexpr size_t most_tests = 100'000;

bool is_test(const Yaml& rule) {
  if (!rule.is_map()) return true;
  const auto has = [&](std::string_view key) { return rule.has(key); };
  return has("generate") || has("input") || has("copy") || has("count") || has("match") ||
         std::ranges::any_of(file_keys, has);
}

// The values of {count}; none if the rule has no count.
std::vector<int> counts_of(const Yaml& rule) {
  if (!rule.is_map() || !rule["count"]) return {};
  const Yaml& count = rule["count"];
  std::vector<int> values;
  if (count.is_list()) {
    for (const Yaml& item : count.items()) values.push_back(static_cast<int>(item.number_in(-1e9, 1e9)));
    return values;
  }
  const Strings ends = split_words(replace_all(count.text(), "..=", " "));
  const double first = ends.size() == 2 ? parse_number(ends[0]).value_or(1e10) : 1;
  const double last = ends.size() == 2 ? parse_number(ends[1]).value_or(-1e10) : count.number();
  if (last < first || last - first >= 1000 || std::abs(first) > 1e9)
    count.fail("expected a number up to 1000, a list, or a range such as 0..=9");
  for (auto value = static_cast<int>(first); value <= static_cast<int>(last); ++value)
    values.push_back(value);
  return values;
}

// A list is numbered and keeps its order. A map is sorted.
std::vector<const Yaml*> children_of(const Yaml& directory) {
  const Yaml& data = directory["data"];
  std::vector<const Yaml*> children;
  if (data.is_list()) {
    for (const Yaml& item : data.items()) {
      if (item.fields().size() != 1) item.fail("each entry of a list needs exactly one name");
      children.push_back(item.fields().data());
    }
    return children;
  }
  for (const Yaml& field : data.fields()) children.push_back(&field);
  std::ranges::sort(children, {}, [](const Yaml* child) { return child->key(); });
  return children;
}

size_t numbered_tests_in(const Yaml& directory) {
  size_t total = 0;
  for (const Yaml* child : children_of(directory)) {
    if (!is_test(*child)) {
      total += numbered_tests_in(*child);
    } else if (directory["data"].is_list()) {
      total += std::max<size_t>(1, counts_of(*child).size());
    }
  }
  return total;
}

std::string numbered(const std::string& name, size_t number, size_t of) {
  return fmt::format("{:0{}}{}{}", number, std::to_string(of).size(), name.empty() ? "" : "-", name);
}

std::string with_line_end(const std::string& text) {
  return text.empty() || text.ends_with('\n') ? text : text + "\n";
}

// What passes down from a directory to all below it.
struct Settings {
  std::string salt;
  int tries = 1;
  std::optional<std::string> solution = "";  // empty means the reference; none, that answers are empty
};

class Reader {
 public:
  Reader(const Folder& tree, const Yaml& root)
      : tree_(tree), sources_(tree), root_(root), numbered_total_(numbered_tests_in(root)) {}

  TestList read() {
    if (root_["solution"]) list_.solution = settings_of(root_, {}).solution;
    read_directory(root_, "", {});
    return std::move(list_);
  }

 private:
  Settings settings_of(const Yaml& rule, Settings settings) {
    if (!rule.is_map()) return settings;
    settings.salt = rule["random_salt"].text(settings.salt);
    if (rule["retries"]) settings.tries = static_cast<int>(rule["retries"].number_in(1, 1000));
    if (rule.has("solution")) settings.solution.reset();
    if (const Yaml& field = rule["solution"]) {
      settings.solution = field.text();
      add_program(field.text(), fs::path(field.text()).relative_path(), field);
    }
    return settings;
  }

  void add_program(const std::string& name, const fs::path& path, const Yaml& rule) {
    if (list_.programs.contains(name)) return;
    PackageProgram program;
    if (const Yaml& files = root_["generators"][name]) {
      for (const std::string& file : files.texts()) {
        const std::optional<fs::path> found = tree_["generators"].find(file);
        if (!found) files.fail("there is no generators/" + file);
        program.files[fs::path(file).filename()] = *found;
        if (program.entry.empty()) program.entry = fs::path(file).filename();
      }
    } else if (const Folder& folder = tree_.below(path); !folder.empty()) {
      program = folder_program(folder);
    } else if (const std::optional<PackageProgram> found = sources_.find(path)) {
      program = *found;
    } else {
      rule.fail("there is no program " + path.string());
    }
    program.name = path;
    list_.programs[name] = program;
  }

  void read_directory(const Yaml& rule, const std::string& path, const Settings& above) {
    rule.refuse_unknown_keys(
        shared_keys +
        "data include test_group.yaml testdata.yaml generators version gitignore_generated parallel");
    const Settings settings = settings_of(rule, above);
    for (const char* file : {"test_group.yaml", "testdata.yaml"}) {
      if (rule[file]) list_.other_files[path + file] = to_json(rule[file]) + "\n";
    }
    std::vector<TestList::Entry> included;
    for (const std::string& key : rule["include"].texts()) {
      if (by_key_.count(key) != 1)
        rule["include"].fail(fmt::format("{} must name exactly one test or group before this one", key));
      const auto [first, end] = by_key_.find(key)->second;
      included.insert(included.end(), list_.tests.begin() + first, list_.tests.begin() + end);
    }

    const bool is_numbered = rule["data"].is_list();
    const std::vector<const Yaml*> children = children_of(rule);
    const size_t directories =
        std::ranges::count_if(children, [](const Yaml* child) { return !is_test(*child); });
    const size_t own_start = list_.tests.size();
    for (size_t directory = 0; const Yaml* child : children) {
      const std::string& key = child->key();
      if (!(is_numbered && key.empty()) &&
          (!is_plain_file_name(key) || printable(key) != key || key.contains('\n')))
        child->fail("this cannot name a file");
      const size_t first = list_.tests.size();
      if (is_test(*child)) {
        read_tests(*child, path, is_numbered, settings_of(*child, settings));
      } else {
        read_directory(*child, path + (is_numbered ? numbered(key, ++directory, directories) : key) + "/",
                       settings);
      }
      by_key_.emplace(key, std::pair(first, list_.tests.size()));
    }

    std::set<std::string> names;
    for (size_t index = own_start; index < list_.tests.size(); ++index) names.insert(list_.tests[index].name);
    for (TestList::Entry& test : included) {
      test.name = path + fs::path(test.name).filename().string();
      if (names.insert(test.name).second) add(std::move(test), rule);
    }
  }

  void read_tests(const Yaml& rule, const std::string& path, bool is_numbered, const Settings& settings) {
    const std::vector<int> counts = counts_of(rule);
    size_t width = 0;
    if (!counts.empty() && std::ranges::max(counts) - std::ranges::min(counts) + 1 == std::ssize(counts)) {
      for (const int count : counts) width = std::max(width, std::to_string(count).size());
    }
    for (const int count : counts.empty() ? std::vector{1} : counts) {
      std::string name =
          path + (is_numbered ? numbered(rule.key(), ++last_number_, numbered_total_) : rule.key());
      if (!counts.empty()) name += fmt::format("-{:0{}}", count, std::max<size_t>(width, 1));
      add(read_test(rule, name, count, settings), rule);
    }
  }

  TestList::Entry read_test(const Yaml& rule, const std::string& name, int count, const Settings& settings) {
    TestList::Entry test{name};
    test.recipe.solution = settings.solution.value_or("");
    const bool is_old_copy = !rule.is_map() && rule.text().ends_with(".in");
    if (!rule) add_copies(tree_["data"], name, test);
    if (is_old_copy) add_copies(tree_["generators"], rule.text().substr(0, rule.text().size() - 3), test);
    if (const Yaml& command = rule.is_map() ? rule.either("generate", "input") : rule;
        command && !is_old_copy)
      read_command(command, count, settings, test.recipe);
    if (rule.is_map()) {
      rule.refuse_unknown_keys(shared_keys + "generate input copy count match " + join(file_keys, " "));
      if (rule["copy"]) add_copies(tree_["generators"], rule["copy"].text(), test);
      if (rule["copy"] && test.files.empty())
        rule["copy"].fail(fmt::format("there is no generators/{}.in", rule["copy"].text()));
      for (const std::string& key : file_keys) {
        // A link only shows one of a sample's files in place of another.
        if (const Yaml& text = rule[key]; text && (key == "yaml" || !text.is_map()))
          test.files["." + key] = with_line_end(text.is_map() ? to_json(text) : text.text());
      }
    }
    if (!settings.solution && test.recipe.empty()) test.files.try_emplace(".ans", std::string());
    return test;
  }

  void read_command(const Yaml& field, int count, const Settings& settings, Recipe& recipe) {
    const std::string command = replace_all(trim(field.text()), "{count}", std::to_string(count));
    // The same seed as BAPCtools gives, so that the tests are the same too.
    recipe.seed = end_of_sha512(settings.salt + (count == 1 ? "" : fmt::format(":{}", count - 1)) + command) &
                  INT32_MAX;
    Strings words = split_command(replace_all(command, "{name}", "testcase"));
    if (words.empty()) field.fail("expected a generator and its arguments");
    for (std::string& word : words) {
      const size_t start = word.find("{seed:");
      if (start != std::string::npos) word.replace(start, word.find('}', start) - start, "{seed");
    }
    recipe.command = with_seed(words, recipe.seed);
    if (recipe.command != words) recipe.reseeded = words;
    recipe.file = "testcase.in";
    recipe.tries = settings.tries;
    add_program(words[0], "generators" / fs::path(words[0]), field);
  }

  static void add_copies(const Folder& folder, const std::string& stem, TestList::Entry& test) {
    for (const std::string& key : file_keys) {
      if (const std::optional<fs::path> file = folder.find(stem + "." + key)) test.files["." + key] = *file;
    }
  }

  void add(TestList::Entry test, const Yaml& rule) {
    if (list_.tests.size() == most_tests)
      rule.fail(fmt::format("there are more than the limit of {} tests", most_tests));
    list_.tests.push_back(std::move(test));
  }

  const Folder& tree_;
  SourceTree sources_;
  const Yaml& root_;
  size_t numbered_total_;
  size_t last_number_ = 0;
  TestList list_;
  std::multimap<std::string, std::pair<size_t, size_t>> by_key_;  // ranges of the tests
};

}  // namespace

TestList read_generators_yaml(const Folder& tree, const Package& package) {
  const Yaml root = read_yaml(tree["generators"], "generators.yaml", package);
  return Reader(tree, root).read();
}

}  // namespace judge
