#include <algorithm>
#include <nlohmann/json.hpp>
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/dmoj/dmoj.hpp"
#include "judge/problem/reading/named_checkers.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

// A checker or interactor that is a program of its own.
PackageProgram bridged_program(const Yaml& settings, bool is_interactor, SourceTree& sources) {
  PackageProgram program = dmoj_program(settings["files"], settings["lang"], settings["flags"], sources);
  const std::string type = settings["type"].text("default");
  if (type != "default" && type != "testlib" && type != "coci" && (type != "cms" || is_interactor))
    settings["type"].unsupported("the protocol " + type);
  program.protocol = type == "cms" ? Protocol::cms : Protocol::dmoj;
  const std::string usual =
      is_interactor && type == "testlib" ? "{input_file} {output_file} {answer_file}" : "";
  program.arguments = split_command(replace_all(settings["args_format_string"].text(usual), "_file}", "}"));
  return program;
}

bool lacks_last_line_end(const fs::path& file) {
  if (file.empty()) return false;
  const Descriptor text = open_for_reading(file);
  return size_of(text.get()) > 0 && read_range(text.get(), size_of(text.get()) - 1, 1) != "\n";
}

std::optional<Strings> comparer_flags(const std::string& name, const Yaml& arguments, const TestCase& test) {
  if (name == "standard") return Strings{"line_breaks"};
  // DMOJ ends the answer's last line if the file does not.
  if (name == "identical") return Strings{lacks_last_line_end(test.answer) ? "last_line_end" : "exact"};
  if (name != "floats" && name != "floatsabs" && name != "floatsrel") return std::nullopt;
  const std::string mode = name == "floatsabs"   ? "absolute"
                           : name == "floatsrel" ? "relative"
                                                 : arguments["error_mode"].text("default");
  if (mode != "default" && mode != "absolute" && mode != "relative")
    arguments["error_mode"].fail("expected default, absolute or relative");
  const int digits = arguments["precision"] ? static_cast<int>(arguments["precision"].number_in(0, 300)) : 6;
  return Strings{"line_breaks", mode == "default" ? "float_tolerance" : "float_" + mode + "_tolerance",
                 fmt::format("1e-{}", digits)};
}

void load_signature_grader(const Yaml& settings, const Folder& tree, Package& package) {
  const auto file_of = [&](const char* key) {
    const std::optional<fs::path> file = tree.find(settings[key].text());
    if (!file) settings.fail(fmt::format("{} must name a file in the package", key));
    return *file;
  };
  const std::string header = file_of("header").filename();
  const std::string preamble =
      fmt::format("#include \"{}\"\n{}", header,
                  settings["allow_main"].flag() ? "" : "#define main main_of_the_solution\n");
  for (const std::string code : {"c", "cpp"}) {
    // One source serves both languages.
    const std::string entry = "grader." + code;
    package.graders[code] = {{.name = file_of("entry").filename(),
                              .files = {{entry, file_of("entry")}, {header, file_of("header")}},
                              .entry = entry},
                             "",
                             preamble};
  }
  package.languages = languages_with_graders(package);
  package.defines = {"SIGNATURE_GRADER"};
}

}  // namespace

PackageProgram dmoj_program(const Yaml& files, const Yaml& language, const Yaml& flags, SourceTree& sources) {
  Strings names = files.texts();
  if (names.empty()) throw InputError("init.yml: a generator, checker or interactor names no files");
  std::ranges::stable_partition(names, [](const std::string& name) { return !is_header(name); });
  PackageProgram program = sources.program(names[0]);
  for (const std::string& name : names) {
    if (!program.headers.contains(fs::path(name).filename()))
      program.files.merge(sources.program(name).files);
  }
  if (language.text() == "PY2" || language.text() == "PYPY") program.language = "python2";
  for (const std::string& flag : flags.texts()) {
    if (flag.starts_with("-D")) program.preprocessing.defines.push_back(flag.substr(2));
  }
  return program;
}

void load_dmoj_task(const Yaml& settings, const Folder& tree, SourceTree& sources, Package& package) {
  if (settings["custom_judge"])
    settings["custom_judge"].unsupported("a grader in Python that drives DMOJ's own judge");
  if (settings["output_only"].flag()) settings["output_only"].unsupported("a zip of outputs");
  package.unbuffered = settings["unbuffered"].flag();
  package.input_file = plain_file_name(settings["file_io"]["input"]);
  package.output_file = plain_file_name(settings["file_io"]["output"]);
  if (settings["signature_grader"]) return load_signature_grader(settings["signature_grader"], tree, package);
  const Yaml& interactive = settings["interactive"];
  if (!interactive) return;
  package.task = &task_type("interactive");
  package.interactor = bridged_program(interactive, true, sources);
  package.interactor->unbuffered = !interactive["unbuffered"] || interactive["unbuffered"].flag();
}

void load_dmoj_checker(const Yaml& checker, const Folder& tree, SourceTree& sources, TestCase& test,
                       Package& package) {
  static const Yaml none;
  static const Strings python_comparers =
      split_words("easy linecount linematches rstripped sorted unordered");
  const std::string name = (checker.is_map() ? checker["name"] : checker).text("standard");
  const Yaml& arguments = checker.is_map() ? checker["args"] : none;
  if (const std::optional<Strings> flags = comparer_flags(name, arguments, test)) {
    test.checker_args = *flags;
  } else if (name == "bridged") {
    if (!package.checker) package.checker = bridged_program(arguments, false, sources);
  } else {
    if (!package.checker) package.checker = python_checker();
    nlohmann::json keywords =
        arguments ? nlohmann::json::parse(to_json(arguments)) : nlohmann::json::object();
    keywords["point_value"] = test.max_score.value_or(0);
    test.checker_args = {name, keywords.dump()};
    if (std::ranges::contains(python_comparers, name)) return;
    const std::optional<fs::path> file = tree.find(name);
    if (!file) checker.fail(name + " is neither one of DMOJ's checkers nor a file in the package");
    package.checker->files[test.checker_args[0] = "own_checker.py"] = *file;
  }
}

}  // namespace judge
