#include <algorithm>
#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/named_checkers.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/problem/reading/subtasks.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

constexpr double extra_test_penalty = 3;

// problem.conf: keys and values, with blanks between them.
class Conf {
 public:
  explicit Conf(const fs::path& file) : file_(file) {
    const Strings words = split_words(read_settings(file));
    if (words.size() % 2 != 0) fail(words.back(), "expected a value for each key");
    for (size_t index = 0; index < words.size(); index += 2) values_[words[index]] = words[index + 1];
  }

  std::string text(const std::string& key, const std::string& usual = "") const {
    return values_.contains(key) ? values_.at(key) : usual;
  }
  bool is_on(const std::string& key) const { return text(key) == "on"; }
  double number(const std::string& key, double usual, double least = 0) const {
    const std::optional<double> value = values_.contains(key) ? parse_number(text(key)) : usual;
    if (!value || *value < least || *value > 1e6)
      fail(key, fmt::format("expected a number from {} to a million, not \"{}\"", least, text(key)));
    return *value;
  }
  int count(const std::string& key, int usual) const { return static_cast<int>(number(key, usual)); }

  // The key for one test or subtask, if there is one.
  std::string for_one(const std::string& key, int number) const {
    const std::string own = fmt::format("{}_{}", key, number);
    return values_.contains(own) ? own : key;
  }

  void refuse_keys(const std::string& start, const std::string& feature) const {
    const auto key = values_.lower_bound(start);
    if (key != values_.end() && key->first.starts_with(start))
      fail(key->first, feature + " is not supported");
  }

  // Forks of UOJ have keys of their own. One that may bear on a verdict is refused, and the rest are listed.
  Strings unknown_keys() const {
    static const Strings known = split_words(
        "use_builtin_judger use_builtin_checker n_tests n_ex_tests n_sample_tests n_subtasks input_pre "
        "input_suf "
        "output_pre output_suf time_limit memory_limit output_limit stack_limit point_score subtask_end "
        "subtask_score "
        "subtask_type subtask_used_time_type subtask_dependence score_type token with_implementer "
        "answer_unit_name "
        "interaction_mode submit_answer validate_input_before_test");
    static const Strings other_programs = split_words("checker_ validator_ standard_ interactor_ compile");
    Strings notes;
    for (const auto& [key, value] : values_) {
      const std::string name = key.substr(0, key.find_last_not_of("-_0123456789") + 1);
      const auto starts_it = [&](const std::string& start) { return name.starts_with(start); };
      if (std::ranges::contains(known, name) || std::ranges::any_of(other_programs, starts_it)) continue;
      const std::string lower = lowercase(name);
      if (std::ranges::contains(known, lower) || lower.contains("limit") || lower.contains("score"))
        fail(key, "this key is not supported");
      notes.push_back(place(key) + ": unknown key");
    }
    return notes;
  }

  std::string place(const std::string& key) const { return file_.string() + ": " + key; }
  [[noreturn]] void fail(const std::string& key, const std::string& cause) const {
    throw InputError("{}: {}", place(key), cause);
  }

 private:
  fs::path file_;
  std::map<std::string, std::string> values_;
};

// UOJ runs an interactor as a checker whose output file is the solution's pipe.
void call_as_interactor(PackageProgram& interactor) {
  const std::string wrapper = "uoj_interactor.h";
  for (const char* written : {"\"testlib.h\"", "<testlib.h>"}) {
    const auto own = interactor.preprocessing.includes.find({interactor.entry, written});
    if (own != interactor.preprocessing.includes.end())
      interactor.preprocessing.includes[{wrapper, "\"testlib.h\""}] = own->second;
    interactor.preprocessing.includes[{interactor.entry, written}] = wrapper;
  }
  interactor.headers[wrapper] =
      std::string("#include \"testlib.h\"\n#define registerTestlibCmd registerInteraction\n");
}

class UojReader {
 public:
  explicit UojReader(Package& package)
      : package_(package),
        tree_(scan_package(package.root, {"problem.conf"})),
        sources_(tree_),
        conf_(tree_.files.at("problem.conf")) {}

  void read() {
    if (!conf_.is_on("use_builtin_judger"))
      conf_.fail("use_builtin_judger", "a judger of the problem's own is not supported");
    conf_.refuse_keys("output_gen", "a program that writes some of the outputs");
    conf_.refuse_keys("output_file_id", "one output for several tests");
    package_.notes = conf_.unknown_keys();
    find_statement(tree_, {"statement", "readme"}, "en", package_);
    package_.whole_points = conf_.text("score_type", "int") == "int";
    package_.output_token = conf_.text("token");
    package_.limits.output = static_cast<Bytes>(conf_.number("output_limit", 64, 1) * MiB);
    read_checker();
    read_grader();
    if (const auto solution = sources_.find("std")) add_model_solution(*solution, package_);
    if (std::optional<PackageProgram> validator = sources_.find("val")) {
      validator->protocol = Protocol::exit_status;
      package_.validators = {*validator};
    }
    const size_t main = read_main_tests();
    if (!package_.task->takes_outputs) read_extra_tests(main);
    take_highest_limits(package_);
    require_makers(package_);
  }

 private:
  PackageProgram required(const std::string& name, const std::string& key) {
    std::optional<PackageProgram> program = sources_.find(name);
    if (!program) conf_.fail(key, fmt::format("the package has no {}.cpp", name));
    program->protocol = Protocol::uoj;
    return *program;
  }

  void read_checker() {
    if (conf_.is_on("submit_answer")) package_.task = &task_type("output-only");
    if (conf_.is_on("interaction_mode")) {
      package_.task = &task_type("interactive");
      package_.interactor = required("interactor", "interaction_mode");
      if (is_cpp(*package_.interactor) && mentions(package_.interactor->files.begin()->second, {"testlib.h"}))
        call_as_interactor(*package_.interactor);
    } else if (const std::string name = conf_.text("use_builtin_checker"); !name.empty()) {
      checker_args_ = use_testlib_checker(name, conf_.place("use_builtin_checker"), package_);
    } else {
      package_.checker = required("chk", "use_builtin_checker");
    }
  }

  void read_grader() {
    if (conf_.is_on("with_implementer")) {
      sources_.add_graders("require", "implementer", conf_.text("answer_unit_name"), package_);
      if (package_.graders.empty())
        conf_.fail("with_implementer", "the package has no require/implementer.cpp");
      if (conf_.text("answer_unit_name").contains('/'))
        conf_.fail("answer_unit_name", "expected a plain name");
      package_.languages = languages_with_graders(package_);
    }
    for (const auto& [name, file] : tree_["require"].files) {
      const bool is_graders = is_header(name) && !package_.graders.empty();
      if (language_of_file(name) == nullptr && !is_graders) package_.included["default"].files[name] = file;
    }
  }

  // Extra tests have negative numbers.
  TestCase test(int number) const {
    const auto file = [&](const std::string& side) {
      return fmt::format("{}{}{}.{}", number < 0 ? "ex_" : "", conf_.text(side + "_pre", side),
                         std::abs(number), conf_.text(side + "_suf", "txt"));
    };
    TestCase test{
        .name = fs::path(file("input")).stem(), .input = {}, .answer = {}, .checker_args = checker_args_};
    place_test(test, file("input"), file("output"), tree_, package_);
    test.time_share = conf_.number(conf_.for_one("time_limit", number), 1, 0.001);
    test.memory_share = conf_.number(conf_.for_one("memory_limit", number), 256, 1);
    if (test.input.empty())
      conf_.fail(number < 0 ? "n_ex_tests" : "n_tests", "the package has no " + file("input"));
    return test;
  }

  size_t read_main_tests() {
    const int count = conf_.count("n_tests", 10);
    const int subtasks = conf_.count("n_subtasks", 0);
    Group all = scored_root();
    all.full_if_all_pass = true;
    std::vector<TestCase> tests;
    for (int number = 1; subtasks == 0 && number <= count; ++number) {
      tests.push_back(test(number));
      tests.back().max_score = conf_.number(conf_.for_one("point_score", number), std::floor(100.0 / count));
    }
    const size_t main = add_group(all, std::move(tests), package_);
    for (int number = 1, next_test = 1; number <= subtasks; ++number) {
      const int last_test = number < subtasks ? conf_.count(conf_.for_one("subtask_end", number), 0) : count;
      for (tests = {}; next_test <= last_test; ++next_test) tests.push_back(test(next_test));
      add_group(read_subtask(number, subtasks, main), std::move(tests), package_);
    }
    return main;
  }

  Group read_subtask(int number, int subtasks, size_t main) const {
    const std::string type_key = fmt::format("subtask_type_{}", number);
    const std::string type = conf_.text(type_key, "packed");
    if (type != "packed" && type != "min") conf_.fail(type_key, type + " is not supported");
    const double points =
        subtasks == 1 ? 100
                      : conf_.number(conf_.for_one("subtask_score", number), std::floor(100.0 / subtasks));
    Group group = subtask(fmt::format("subtask{}", number), points,
                          type == "min" ? score_rules::min : score_rules::full_marks);
    group.parent = main;
    group.requires_full_marks = type == "packed";
    group.capped_by_required = type == "min";

    const std::string key = fmt::format("subtask_dependence_{}", number);
    const bool has_many = conf_.text(key) == "many";
    for (int index = 1; has_many || index == 1; ++index) {
      const int required = conf_.count(has_many ? fmt::format("{}_{}", key, index) : key, 0);
      if (required == 0) break;
      if (required >= number) conf_.fail(key, "a subtask can depend only on earlier ones");
      group.required.push_back(main + required);
    }
    return group;
  }

  // They are run only after a full score, which a failure lowers. The first are the samples.
  void read_extra_tests(size_t main) {
    std::vector<TestCase> tests;
    for (int number = 1; number <= conf_.count("n_ex_tests", 0); ++number) {
      tests.push_back(test(-number));
      tests.back().sample = number <= conf_.count("n_sample_tests", 0);
    }
    if (!tests.empty())
      add_group({.name = "extra",
                 .max_score = 0,
                 .required = {main},
                 .requires_full_marks = true,
                 .penalty = extra_test_penalty},
                std::move(tests), package_);
  }

  Package& package_;
  const Folder tree_;
  SourceTree sources_;
  const Conf conf_;
  Strings checker_args_;
};

}  // namespace

extern const Format uoj_format{
    .detect =
        [](const Folder& top) { return top.has_spelling_of("problem.conf") ? Fit::own_mark : Fit::none; },
    .load = [](Package& package) { UojReader(package).read(); },
    .scan = [](const fs::path& root) { return scan_package(root, {"problem.conf"}); }};

}  // namespace judge
