#include <algorithm>
#include "judge/model/error.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/problem/reading/subtasks.hpp"

namespace judge {
namespace {

// All of its problems share some headers, two folders up. An imported one takes them along.
Folder scan(const fs::path& root) {
  Folder tree = scan_package(root, {"info.toml"});
  const fs::path shared = fs::absolute(root).parent_path().parent_path() / "common";
  std::error_code missing;
  if (!tree["common"].empty() || !fs::is_regular_file(shared / "random.h", missing)) return tree;
  Folder common = scan_top(shared);
  common.folders.clear();
  std::erase_if(common.files,
                [](const auto& file) { return !is_header(file.first) || fs::is_symlink(file.second); });
  tree.folders.push_back(std::move(common));
  std::ranges::sort(tree.folders, {}, &Folder::name);
  return tree;
}

std::string parameters_header(const Yaml& parameters) {
  std::string text;
  for (const Yaml& field : parameters.fields()) {
    const std::string& value = field.text();
    const bool is_whole = value.find_first_not_of("-0123456789") == std::string::npos;
    text += fmt::format("#define {} {}\n", field.key(),
                        !parse_number(value) ? '"' + value + '"'
                        : is_whole           ? "(long long)" + value
                                             : value);
  }
  return text;
}

Expectation expectation_of(const Yaml& solution) {
  const auto name_of = [](const std::string& verdict) { return verdict == "RE" ? "RTE" : verdict; };
  const std::string required = name_of(solution["expect"].text(solution["wrong"].flag() ? "WA" : ""));
  if (!required.empty() && verdicts_named(required).empty())
    solution["expect"].fail("expected WA, RE or TLE");
  std::string permitted = "AC " + required;
  for (const char* verdict : {"WA", "RE", "TLE"}) {
    if (solution["allow_" + lowercase(verdict)].flag()) permitted += " " + name_of(verdict);
  }
  return expect(permitted, required);
}

class LibraryReader {
 public:
  explicit LibraryReader(Package& package)
      : package_(package),
        tree_(scan(package.root)),
        sources_(tree_),
        settings_(read_tree(tree_, "info.toml")) {
    sources_.include_folders = {"common", "grader"};
    sources_.written_headers["params.h"] = parameters_header(settings_["params"]);
  }

  void read() {
    if (settings_["title"]) package_.titles["en"] = settings_["title"].text();
    if (const auto file = tree_.find("task.md")) package_.statements = {{"en", *file}, {"ja", *file}};
    if (!settings_["timelimit"]) settings_.fail("timelimit is missing");
    package_.limits = {time_in_seconds(settings_["timelimit"]), 1024 * MiB, 256 * MiB};
    package_.comparer_flags = {"case_sensitive"};
    package_.checker = program(settings_["checker"].text("checker.cpp"));
    package_.checker->protocol = Protocol::testlib;
    if (const std::string file = settings_["verifier"].text("verifier.cpp"); tree_.find(file)) {
      package_.validators = {program(file)};
      package_.validators[0].protocol = Protocol::exit_status;
    }
    read_solutions();
    for (const Yaml& listed : settings_["tests"].items()) read_tests(listed);
    require_makers(package_);
  }

 private:
  PackageProgram program(const fs::path& file) {
    PackageProgram found = sources_.program(file);
    if (is_cpp(found)) found.language = "cpp17";
    return found;
  }

  void read_solutions() {
    if (tree_.find("sol/correct.cpp")) add_model_solution(program("sol/correct.cpp"), package_);
    for (const Yaml& listed : settings_["solutions"].items()) {
      if (listed["name"].text() == "correct.cpp") continue;
      Solution solution{.program = program("sol" / fs::path(listed["name"].text())),
                        .label = "",
                        .expectations = {expectation_of(listed)}};
      solution.accepted = solution.expectations[0].permitted == verdicts_named("AC");
      solution.label = listed["expect"].text(solution.accepted ? "accepted" : "may fail");
      if (listed["function"].flag()) add_grader(solution.program);
      package_.solutions.push_back(std::move(solution));
    }
  }

  void add_grader(PackageProgram& solution) {
    PackageProgram grader = program("grader/grader.cpp");
    solution.files.merge(grader.files);
    solution.headers.merge(grader.headers);
    solution.preprocessing.includes.merge(grader.preprocessing.includes);
  }

  void read_tests(const Yaml& listed) {
    const fs::path file = "gen" / fs::path(listed["name"].text());
    const bool is_generator = file.extension() != ".in";
    if (is_generator && tree_.find(file)) package_.recipe_generators[file.filename()] = program(file);
    for (int number = 0; number < static_cast<int>(listed["number"].number_in(0, 10'000)); ++number) {
      TestCase test{.name = fmt::format("{}_{:02}", file.stem().string(), number),
                    .input = {},
                    .answer = {},
                    .sample = file.stem() == "example"};
      if (is_generator)
        test.recipe = {.command = {file.filename(), std::to_string(number)},
                       .reseeded = {file.filename(), "{seed}"}};
      if (!is_generator) test.recipe.source = tree_.find("gen/" + test.name + ".in").value_or("");
      place_test(test, "in/" + test.name + ".in", "out/" + test.name + ".out", tree_, package_);
      if (test.input.empty() && tree_["common"].empty() && tree_.find(file) &&
          mentions(*tree_.find(file), {"\"random.h\""}) && !tree_.find("gen/random.h"))
        throw InputError(
            "{} includes random.h; copy the folder common from Library Checker's repository into {}",
            (tree_.path / file).string(), tree_.path.string());
      package_.tests.push_back(std::move(test));
    }
  }

  Package& package_;
  const Folder tree_;
  SourceTree sources_;
  const Yaml settings_;
};

// task.md holds each language between @{lang.en} and @{lang.end}, and other macros of that form.
std::string to_markdown(const Package& package, const std::string& text, const std::string& language) {
  static const std::map<std::string, std::pair<std::string, std::string>> headings{
      {"statement", {"Problem", "問題"}},
      {"constraints", {"Constraints", "制約"}},
      {"input", {"Input", "入力"}},
      {"output", {"Output", "出力"}}};
  const Yaml settings = read_tree(scan(package.root), "info.toml");
  std::string markdown;
  bool is_wanted = true;
  for (std::string_view line : split_lines(text)) {
    if (line.starts_with("@{lang."))
      is_wanted = line.starts_with("@{lang.end}") || line.starts_with("@{lang." + language + "}");
    // The samples are shown after the statement.
    if (!is_wanted || line.starts_with("@{lang.") || line.starts_with("@{example.") ||
        line.contains("@{keyword.sample}"))
      continue;
    markdown.append(line) += '\n';
  }
  for (const auto& [key, words] : headings)
    markdown = replace_all(markdown, "@{keyword." + key + "}", language == "ja" ? words.second : words.first);
  for (const Yaml& field : settings["params"].fields())
    markdown = replace_all(markdown, "@{param." + field.key() + "}", field.text());
  return markdown;
}

}  // namespace

extern const Format library_checker_format{
    .detect =
        [](const Folder& top) {
          return top.has_file_with("info.toml", "timelimit [[tests]]") ? Fit::own_mark : Fit::none;
        },
    .load = [](Package& package) { LibraryReader(package).read(); },
    .scan = scan,
    .needs_solution = true,
    .to_markdown = to_markdown};

}  // namespace judge
