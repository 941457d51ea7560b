#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "judge/compile/language.hpp"
#include "judge/compile/package_languages.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/generated_files.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

using Xml = pugi::xml_node;

std::string attribute(const Xml& node, const char* name) { return node.attribute(name).value(); }

std::string language_code(const std::string& name) {
  static const std::map<std::string, std::string> codes{
      {"english", "en"}, {"russian", "ru"},    {"chinese", "zh"},   {"spanish", "es"},  {"french", "fr"},
      {"german", "de"},  {"portuguese", "pt"}, {"ukrainian", "uk"}, {"armenian", "hy"}, {"polish", "pl"},
      {"korean", "ko"},  {"japanese", "ja"},   {"vietnamese", "vi"}};
  return codes.contains(name) ? codes.at(name) : name;
}

std::optional<Expectation> expectation_for(const std::string& tag) {
  if (tag == "main" || tag == "accepted") return expect("AC", "");
  if (tag == "rejected") return expect("", "WA TLE RTE");
  if (tag == "wrong-answer" || tag == "presentation-error") return expect("AC WA", "WA");
  if (tag == "time-limit-exceeded") return expect("AC TLE", "TLE");
  if (tag == "time-limit-exceeded-or-accepted") return expect("AC TLE", "");
  if (tag == "time-limit-exceeded-or-memory-limit-exceeded") return expect("AC TLE MLE", "TLE MLE");
  if (tag == "memory-limit-exceeded") return expect("AC MLE", "MLE");
  if (tag == "failed") return Expectation{.overall = {Verdict::JE}};  // it is there to make the checker fail
  return std::nullopt;
}

bool may_give_points(const std::optional<PackageProgram>& program) {
  return program &&
         mentions(program->files.at(program->name), {"quitp", "_points", "_pc(", "\"points ", "'points "});
}

// An older testlib fails on any argument that it does not know.
bool takes_group_arguments(const PackageProgram& checker) {
  return std::ranges::none_of(checker.files, [](const auto& file) {
    return mentions(file.second, {"void registerTestlibCmd("}) &&
           !mentions(file.second, {"checker.setGroup("});
  });
}

class PolygonReader {
 public:
  PolygonReader(const Folder& tree, Package& package)
      : tree_(tree), package_(package), file_(tree.find("problem.xml").value_or(tree.path / "problem.xml")) {
    if (!tree.files.contains("problem.xml")) fail("problem", "this is not a file");
    const std::string bytes = read_file(file_, 64 * MiB);
    const pugi::xml_parse_result parsed = document_.load_buffer(bytes.data(), bytes.size());
    if (!parsed) {
      const std::string_view before = std::string_view(bytes).substr(0, parsed.offset);
      fail(fmt::format("line {}", std::ranges::count(before, '\n') + 1), parsed.description());
    }
    root_ = document_.child("problem");
    if (!root_)
      fail(document_.document_element().name(), "this is not Polygon's format, which starts with <problem>");
  }

  void read() {
    package_.comparer_flags = {"case_sensitive"};  // as testlib's own comparers are
    read_texts();
    read_programs();
    read_solutions();
    const Xml testset = read_judging();
    read_tests(testset);
    if (package_.scored) read_groups(testset);
    refuse_unlisted_tests(testset);
    read_extra_tags(testset);
  }

 private:
  [[noreturn]] void fail(const std::string& field, const std::string& cause) const {
    throw InputError("{}: {}: {}", file_.string(), field, cause);
  }

  double number(const std::string& field, const std::string& text, double low, double high) const {
    const std::optional<double> value = parse_number(trim(text));
    if (!value || *value < low || *value > high) {
      fail(field, fmt::format("expected a number from {} to {}, not \"{}\"", low, high, text));
    }
    return *value;
  }

  std::optional<PackageProgram> program_of(const Xml& owner) const {
    const Xml source = owner.child("source");
    const std::optional<fs::path> file = tree_.find(attribute(source, "path"));
    if (!file) return std::nullopt;
    PackageProgram program{.name = file->filename(),
                           .files = {{file->filename(), *file}},
                           .protocol = Protocol::testlib,
                           .language = language_of_polygon_type(attribute(source, "type"))};
    const bool takes_headers = is_cpp(program) && std::string_view(owner.name()) != "solution";
    for (const auto& [name, header] : tree_["files"].files) {
      if (takes_headers && is_header(name)) program.files[name] = header;
    }
    return program;
  }

  PackageProgram required_program(const Xml& owner) const {
    const std::optional<PackageProgram> program = program_of(owner);
    if (!program) fail(owner.name(), "the package has no file " + attribute(owner.child("source"), "path"));
    return *program;
  }

  void read_texts() {
    for (const Xml name : root_.child("names").children("name")) {
      package_.titles[language_code(attribute(name, "language"))] = attribute(name, "value");
    }
    for (const char* type : {"application/pdf", "text/html", "application/x-tex"}) {
      for (const Xml statement : root_.child("statements").children("statement")) {
        const std::optional<fs::path> file = tree_.find(attribute(statement, "path"));
        if (!file || attribute(statement, "type") != type) continue;
        package_.statements[language_code(attribute(statement, "language"))] = *file;
      }
    }
  }

  void read_programs() {
    const Xml assets = root_.child("assets");
    if (const Xml checker = assets.child("checker")) package_.checker = required_program(checker);
    if (const Xml interactor = assets.child("interactor")) {
      package_.interactor = required_program(interactor);
      package_.task = &task_type("interactive");
    }
    for (const Xml validator : assets.child("validators").children("validator")) {
      package_.validators.push_back(required_program(validator));
    }
    for (const Xml executable : root_.child("files").child("executables").children("executable")) {
      if (const auto program = program_of(executable)) {
        package_.recipe_generators[fs::path(program->name).stem()] = *program;
      }
    }
    for (const Xml resource : root_.child("files").child("resources").children("file")) {
      if (!resource.child("assets").find_child_by_attribute("asset", "name", "solution").empty())
        read_resource(resource);
    }
  }

  // A file that is compiled with each solution in some languages, or lies beside it when it runs.
  void read_resource(const Xml& node) {
    const std::string path = attribute(node, "path");
    const std::optional<fs::path> file = tree_.find(path);
    if (!file) fail(path, "the package has no such file");
    const auto is_for = [&](const char* stage) {
      return !node.child("stages").find_child_by_attribute("stage", "name", stage).empty();
    };
    for (const std::string& code : icpc_codes_of_polygon_types(attribute(node, "for-types"))) {
      if (is_for("run")) package_.included[code].files[file->filename()] = *file;
      if (is_for("run") && !is_for("compile")) continue;
      Grader& grader = package_.graders[code];
      grader.solution_name = "solution";
      grader.program.files[file->filename()] = *file;
      const Language* language = language_of_file(*file);
      const bool is_source = language != nullptr && language->icpc == code && !is_header(*file);
      if (is_source && (grader.program.entry.empty() || node.attribute("main").as_bool()))
        grader.program.entry = file->filename();
    }
  }

  // Each says what to expect on one group or testset, in place of the solution's own tag.
  void read_extra_tags(const Xml& testset) {
    for (const Xml node : root_.child("assets").child("solutions").children("solution")) {
      const std::string name = fs::path(attribute(node.child("source"), "path")).filename();
      const auto solution =
          std::ranges::find(package_.solutions, name, [](const Solution& each) { return each.program.name; });
      for (const Xml extra : node.child("extra-tags").children("extra-tag")) {
        std::optional<Expectation> expected = expectation_for(attribute(extra, "tag"));
        if (solution == package_.solutions.end() || solution->expectations.empty() || !expected ||
            std::string_view(extra.attribute("testset").as_string("tests")) != "tests")
          continue;
        const std::string group = attribute(extra, "group");
        expected->tests = group.empty() ? "tests" : "group " + group;
        expected->members.emplace();
        auto test = package_.tests.begin();
        for (const Xml listed : testset.child("tests").children("test")) {
          if (group.empty() || attribute(listed, "group") == group) expected->members->insert(test->name);
          ++test;
        }
        std::vector<Verdict>& permitted = solution->expectations[0].permitted;
        if (expected->permitted.empty()) permitted.clear();
        if (!permitted.empty()) std::ranges::copy(expected->permitted, std::back_inserter(permitted));
        solution->expectations[0].bound = implied_bound(solution->expectations[0]);
        solution->expectations.push_back(*expected);
      }
    }
  }

  void read_solutions() {
    for (const Xml node : root_.child("assets").child("solutions").children("solution")) {
      const std::optional<PackageProgram> program = program_of(node);
      if (!program) {
        package_.notes.push_back(attribute(node.child("source"), "path") + ": the package lacks this file");
        continue;
      }
      const std::string tag = attribute(node, "tag");
      Solution solution{.program = *program, .label = tag, .accepted = tag == "main" || tag == "accepted"};
      if (const auto expectation = expectation_for(tag)) solution.expectations = {*expectation};
      if (tag == "main") package_.reference = program;
      package_.solutions.push_back(std::move(solution));
    }
    std::ranges::stable_partition(package_.solutions, &Solution::accepted);
  }

  void read_run_count(const Xml& judging) {
    const bool is_tagged = !root_.child("tags").find_child_by_attribute("tag", "value", "run-twice").empty();
    const int runs = judging.attribute("run-count").as_int(is_tagged ? 2 : 1);
    const Xml interactor_runs = root_.child("assets").child("interactor").child("runs");
    if (runs > 2) fail("run-count", "more than two runs are not supported");
    if (runs < 2 && interactor_runs.empty()) return;
    if (!package_.checker) fail("run-count", "a problem that is run twice needs a checker");
    package_.task = &task_type("run-twice");
    package_.passes = 2;
    const bool interacts_twice = std::ranges::any_of(interactor_runs.children("run"),
                                                     [](const Xml& run) { return run.text().as_int() == 2; });
    package_.interactive_passes = interacts_twice ? 2 : package_.interactor ? 1 : 0;
  }

  Xml read_judging() {
    const Xml judging = root_.child("judging");
    read_run_count(judging);
    const auto file_name = [&](const char* field, const char* stream) {
      const std::string name = attribute(judging, field);
      if (!name.empty() && !is_plain_file_name(name)) fail(field, "expected a plain file name");
      return name == stream ? "" : name;
    };
    package_.input_file = file_name("input-file", "stdin");
    package_.output_file = file_name("output-file", "stdout");

    const Xml testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) fail("judging", "there is no testset named \"tests\"");
    for (const Xml other : judging.children("testset")) {
      if (other != testset)
        package_.notes.push_back("the testset " + attribute(other, "name") + " is not used");
    }
    package_.percent_points = judging.attribute("treat-points-from-checker-as-percent").as_bool();
    package_.limits.time =
        from_seconds(number("time-limit", testset.child_value("time-limit"), 1, 1e8) / 1000);
    package_.limits.memory =
        static_cast<Bytes>(number("memory-limit", testset.child_value("memory-limit"), MiB, 1024 * GiB));
    package_.limits.output = 256 * MiB;
    return testset;
  }

  // The pattern is like "tests/%02d.a".
  fs::path test_place(const Xml& testset, const char* field, size_t number) const {
    const std::string pattern = testset.child_value(field);
    const size_t start = pattern.find('%');
    const size_t end = pattern.find('d', start);
    if (end == std::string::npos) fail(field, "expected a pattern such as tests/%02d");
    const auto width = static_cast<int>(parse_number(pattern.substr(start + 1, end - start - 1)).value_or(0));
    const std::string digits = fmt::format("{:0{}}", number, std::clamp(width, 1, 20));
    return pattern.substr(0, start) + digits + pattern.substr(end + 1);
  }

  void refuse_unlisted_tests(const Xml& testset) const {
    for (const auto& [name, file] : tree_["tests"].files) {
      const size_t number = std::strtoul(name.c_str(), nullptr, 10);
      for (const char* pattern : {"input-path-pattern", "answer-path-pattern"}) {
        if (number > package_.tests.size() && tree_.find(test_place(testset, pattern, number)) == file &&
            !read_generated_files(tree_.path).contains("tests/" + name))
          throw InputError("{} looks like test data, but problem.xml lists only {}", file.string(),
                           plural(package_.tests.size(), "test"));
      }
    }
  }

  void read_tests(const Xml& testset) {
    const bool tells_checker = package_.checker && takes_group_arguments(*package_.checker);
    for (const Xml node : testset.child("tests").children("test")) {
      const size_t position = package_.tests.size() + 1;
      TestCase test{.name = fmt::format("tests/{:02}", position),
                    .input = {},
                    .answer = {},
                    .sample = node.attribute("sample").as_bool()};
      read_recipe(node, test_place(testset, "input-path-pattern", position),
                  test_place(testset, "answer-path-pattern", position), test);
      if (test.answer.empty() && !package_.reference) {
        fail(test.name, "the package has neither its answer nor a main solution");
      }
      if (!node.attribute("points").empty())
        test.max_score = number(test.name, attribute(node, "points"), 0, 1e9);
      package_.scored |= test.max_score > 0;
      test.validator_args[""] = {"--testset", "tests"};
      if (const std::string group = attribute(node, "group"); !group.empty()) {
        test.validator_args[""] = {"--testset", "tests", "--group", group};
      }
      if (tells_checker) test.testlib_args = test.validator_args[""];
      package_.tests.push_back(std::move(test));
    }
    if (package_.tests.empty()) fail("tests", "there are none");
    for (const Xml group : testset.child("groups").children("group")) package_.scored |= points_of(group) > 0;

    // With points switched on and none given to any test, the checker's own are the score.
    const bool has_points = !testset.child("tests").child("test").attribute("points").empty();
    const bool interactor_gives_points = may_give_points(package_.interactor);
    package_.gives_points = interactor_gives_points || may_give_points(package_.checker);
    if (package_.scored || package_.percent_points) return;
    package_.lacks_jury_points = interactor_gives_points && package_.reference;
    if (has_points && package_.gives_points) {
      package_.scored = true;
      for (TestCase& test : package_.tests) test.max_score.reset();
    }
  }

  double points_of(const Xml& group) const {
    return group.attribute("points").empty() ? 0 : number("points", attribute(group, "points"), 0, 1e9);
  }

  void read_recipe(const Xml& node, const fs::path& input, const fs::path& answer, TestCase& test) {
    Recipe& recipe = test.recipe = {split_words(attribute(node, "cmd")), attribute(node, "from-file")};
    if (!recipe.command.empty() && recipe.file.empty()) {
      // testlib takes its seed from all of the arguments.
      recipe.reseeded = recipe.command;
      recipe.reseeded.emplace_back("{seed}");
    }
    recipe.input_place = input;
    recipe.answer_place = answer;
    test.input = tree_.find(input).value_or("");
    test.answer = tree_.find(answer).value_or("");
    if (!test.input.empty()) return;
    if (recipe.command.empty())
      fail(test.name, "the package has neither its input nor a command that makes it");
    if (!package_.recipe_generators.contains(recipe.command[0])) {
      fail(test.name, "the package has no generator named " + recipe.command[0]);
    }
  }

  size_t group_named(const std::string& name) {
    const auto found = std::ranges::find(package_.groups, name, &Group::name);
    if (found != package_.groups.end()) return found - package_.groups.begin();
    Group group = scored_root();
    group.name = name;
    group.max_score = 0;
    group.role = Group::Role::subtask;
    group.capped_by_required = package_.percent_points;
    package_.groups.push_back(group);
    return package_.groups.size() - 1;
  }

  void read_groups(const Xml& testset) {
    package_.groups = {scored_root()};
    auto test = package_.tests.begin();
    for (const Xml node : testset.child("tests").children("test"))
      test++->group = group_named(attribute(node, "group"));
    for (const Xml node : testset.child("groups").children("group")) read_group(node);

    package_.groups[0].max_score = 0;
    for (const TestCase& member : package_.tests) {
      for (const size_t index : std::set<size_t>{0, member.group}) {
        std::optional<double>& total = package_.groups[index].max_score;
        total = total && member.max_score ? std::optional(*total + *member.max_score) : std::nullopt;
      }
    }
    if (package_.percent_points) score_by_lowest_percentage();
  }

  void read_group(const Xml& node) {
    const size_t index = group_named(attribute(node, "name"));
    std::vector<TestCase*> members;
    for (TestCase& test : package_.tests) {
      if (test.group == index) members.push_back(&test);
    }
    if (members.empty()) {
      package_.faults.push_back(fmt::format("the group {} holds no tests", attribute(node, "name")));
    } else if (std::ranges::all_of(members, [](const TestCase* test) { return test->max_score == 0; })) {
      members.back()->max_score = points_of(node);
    }
    if (attribute(node, "points-policy") == "complete-group") {
      package_.groups[index].acceptance = Group::Acceptance::if_all_pass;
      package_.groups[index].stop_on_failure = true;
    }
    for (const Xml dependency : node.child("dependencies").children("dependency")) {
      const size_t required = group_named(attribute(dependency, "group"));
      package_.groups[index].required.push_back(required);
    }
  }

  // A complete group earns its points times the lowest percentage of any of its tests.
  void score_by_lowest_percentage() {
    for (TestCase& test : package_.tests) {
      Group& group = package_.groups[test.group];
      if (group.acceptance != Group::Acceptance::if_all_pass || group.max_score == 0) continue;
      group.rule = &score_rules::min;
      test.max_score = group.max_score;
    }
  }

  const Folder& tree_;
  Package& package_;
  fs::path file_;
  pugi::xml_document document_;
  Xml root_;
};

Fit detect(const Folder& top) { return top.has_spelling_of("problem.xml") ? Fit::complete : Fit::none; }

Folder scan(const fs::path& root) {
  Folder tree = scan_folder(root, OutsideLinks::refuse);
  tree.respell({"problem.xml"});
  return tree;
}

void load(Package& package) { PolygonReader(scan(package.root), package).read(); }

}  // namespace

extern const Format polygon_format{.detect = detect, .load = load, .scan = scan, .needs_solution = true};

}  // namespace judge
