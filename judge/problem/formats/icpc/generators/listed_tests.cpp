#include <algorithm>
#include <set>
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/cache.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/formats/icpc/generators/test_list.hpp"
#include "judge/problem/formats/icpc/icpc.hpp"
#include "judge/problem/generated_files.hpp"

namespace judge {
namespace {

bool holds_tests(const Folder& folder) {
  return std::ranges::any_of(folder.files,
                             [](const auto& file) { return extension_of(file.first) == ".in"; }) ||
         std::ranges::any_of(folder.folders, holds_tests);
}

void add_if_missing(Folder& data, const fs::path& relative, const fs::path& file) {
  Folder* folder = &data;
  for (const fs::path& part : relative.parent_path()) {
    auto child = std::ranges::lower_bound(folder->folders, part.native(), {}, &Folder::name);
    if (child == folder->folders.end() || child->name != part)
      child = folder->folders.insert(child, {part, folder->path / part});
    folder = &*child;
  }
  folder->files.emplace(relative.filename(), file);
}

// "secret/2-big/013-line" becomes "secret/big/line".
std::string without_numbers(const fs::path& name) {
  fs::path plain;
  for (const std::string part : name) {
    const size_t end = std::min(part.find_first_not_of("0123456789"), part.size());
    plain /= end > 0 && (end == part.size() || part[end] == '-') ? "#" + part.substr(end) : part;
  }
  return plain;
}

// BAPCtools has not always numbered tests in the same way. One that it made under another number stays as it
// is.
void leave_out_renumbered(TestList& list, const Folder& data, const fs::path& root) {
  std::set<std::string> listed;
  for (const TestList::Entry& test : list.tests) listed.insert(test.name);
  const auto is_missing = [&](const TestList::Entry& test) { return !data.find(test.name + ".in"); };
  if (std::ranges::none_of(list.tests, is_missing)) return;
  const GeneratedFiles generated = read_generated_files(root);
  std::multiset<std::string> others;
  for (const auto& [name, file] : data.all_files()) {
    const fs::path stem = fs::path(name).replace_extension();
    if (name.ends_with(".in") && !listed.contains(stem) && !generated.contains("data/" + name))
      others.insert(without_numbers(stem));
  }
  std::erase_if(list.tests, [&](const TestList::Entry& test) {
    const std::string plain = without_numbers(test.name);
    return plain != test.name && !plain.ends_with('#') && is_missing(test) && others.extract(plain);
  });
}

// Gives each file a path: texts go to the cache.
std::map<fs::path, fs::path> paths_of(const std::map<std::string, TestList::Contents>& files,
                                      Package& package) {
  Hash key;
  std::map<fs::path, fs::path> paths;
  for (const auto& [name, contents] : files) {
    if (const auto* path = std::get_if<fs::path>(&contents)) {
      paths[name] = *path;
    } else {
      key.add(name).add(std::get<std::string>(contents));
    }
  }
  if (paths.size() == files.size()) return paths;
  const CacheEntry entry = cached(key.add("given files").hex(), [&](const fs::path& folder) {
    for (const auto& [name, contents] : files) {
      if (paths.contains(name)) continue;
      make_folders((folder / name).parent_path());
      write_file(folder / name, std::get<std::string>(contents));
    }
  });
  package.holds.push_back(entry.in_use);
  for (const auto& [name, contents] : files) paths.emplace(name, entry.folder / name);
  return paths;
}

}  // namespace

std::map<std::string, Recipe> add_listed_tests(const Folder& tree, Folder& data, Package& package) {
  const Folder& generators = tree["generators"];
  const bool has_yaml = generators.files.contains("generators.yaml");
  if (!has_yaml && !generators.files.contains("script.txt")) return {};
  TestList list;
  try {
    list = has_yaml ? read_generators_yaml(tree, package) : read_generator_script(tree);
  } catch (const InputError& error) {
    // Its tests were made by another tool, which may know more than this one.
    if (!holds_tests(data["secret"])) throw;
    package.recipe_fault = error.what();
    return {};
  }
  package.recipe_generators = list.programs;
  leave_out_renumbered(list, data, package.root);

  std::map<std::string, Recipe> recipes;
  std::map<std::string, TestList::Contents> given = list.other_files;
  if (list.solution) recipes[""].solution = *list.solution;
  for (TestList::Entry& test : list.tests) {
    const bool is_judged = test.name.starts_with("sample/") || test.name.starts_with("secret/");
    const bool has_input = test.files.contains(".in");
    if (has_input) test.recipe = {.solution = test.recipe.solution};
    if (!is_judged && !(has_input && (test.files.contains(".ans") || test.name.starts_with("invalid_input"))))
      continue;
    if (is_judged && (has_input || !test.recipe.empty())) {
      if (!package.task->has_answers && has_input) test.files.try_emplace(".ans", std::string());
      test.recipe.input_place = "data/" + test.name + ".in";
      if (!has_input) add_if_missing(data, test.name + ".in", "");
      // One that lies in its place already may have been made by `generate`.
      const TestList::Contents in_place = data.path / (test.name + ".ans");
      if (!test.files.contains(".ans") || test.files.at(".ans") == in_place)
        test.recipe.answer_place = "data/" + test.name + ".ans";
      recipes[test.name] = test.recipe;
    }
    for (const auto& [extension, contents] : test.files) given[test.name + extension] = contents;
  }
  for (const auto& [name, file] : paths_of(given, package)) {
    if (file != data.path / name) package.copied_files["data" / name] = file;
    add_if_missing(data, name, file);
  }
  return recipes;
}

}  // namespace judge
