#include "judge/problem/writing/conversion/programs.hpp"

#include <algorithm>
#include <utility>
#include "judge/compile/includes/link.hpp"
#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/writing/writer.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr std::string_view script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";
const Strings own_flags = split_words("lines exact ignore_case line_breaks line_tokens last_line_end");

void make_executable(const fs::path& file) {
  fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

void write_script(const fs::path& file, std::string_view body) {
  make_folders(file.parent_path());
  write_file(file, std::string(script_start).append(body));
  make_executable(file);
}

std::string quoted(const std::string& word) { return "'" + replace_all(word, "'", R"('\'')") + "'"; }

// DOMjudge keeps no folders within a program.
std::vector<NamedFile> flat_files(const Package& package, const PackageProgram& program) {
  require_testlib(package, program);
  Source source = read_program(package, program);
  Preprocessing& own = source.preprocessing;
  for (const auto& [include, header] : std::exchange(own.includes, {}))
    own.includes[{
        program.files.contains(include.first) ? include.first : replace_all(include.first, "/", "_"),
        include.second}] = replace_all(header, "/", "_");
  for (NamedFile& header : own.headers) header.name = replace_all(header.name, "/", "_");
  source = with_includes_linked(std::move(source));
  std::ranges::move(source.preprocessing.headers, std::back_inserter(source.files));
  return std::move(source.files);
}

// The program will run under the name of its role. Returns what the `build` script must do for that.
std::string add_program(const Package& package, const PackageProgram& program, const std::string& role,
                        const fs::path& folder) {
  const Source source = read_program(package, program);
  const Language* language = is_scripted(source)       ? nullptr
                             : source.language.empty() ? language_of(source)
                                                       : language_with_id(source.language);
  if (language == nullptr || (language->gcc.empty() && !language->is_source("main.py")))
    throw InputError("{}: only a checker or validator in C, C++ or Python 3 can be converted", program.name);
  const std::vector<NamedFile> files = flat_files(package, program);
  const std::string main = source.files.size() == 1 ? source.files[0].name : language->arrange(source).entry;
  const std::string renamed = role + "." + language->extensions[0];
  std::string sources;
  for (const auto& [name, bytes] : files) {
    const fs::path file = folder / (name == main ? renamed : name);
    make_folders(file.parent_path());
    write_file(file, bytes);
    if (program.files.contains(name) && language->is_source(name))
      sources += " \"$here\"/" + quoted(name == main ? renamed : name);
  }
  if (language->gcc.empty()) {
    write_script(folder / role, fmt::format("exec python3 \"$here/{}\" \"$@\"\n", renamed));
    return "";
  }
  for (const std::string& define : program.preprocessing.defines) sources += " " + quoted("-D" + define);
  const std::string compiler =
      language->gcc == "c"
          ? "cc"
          : "c++ -std=gnu++" + (program.language.starts_with("cpp") ? program.language.substr(3) : "20");
  return fmt::format("{} -O2 -I\"$here\" -o \"$here/{}\"{} -lm || exit\n", compiler, role, sources);
}

// The same in the flags of the default validator, if it has such.
std::optional<Strings> standard_flags(const Strings& flags) {
  Strings standard;
  for (const std::string& flag : flags) {
    if (flag == "exact") {
      standard.append_range(Strings{"space_change_sensitive", "case_sensitive"});
    } else if (flag == "ignore_case") {
      std::erase(standard, "case_sensitive");
    } else if (std::ranges::contains(own_flags, flag)) {
      return std::nullopt;
    } else if (flag != "case_sensitive" || !std::ranges::contains(standard, flag)) {
      standard.push_back(flag);
    }
  }
  return standard;
}

std::string command_of(const Package& package, const std::vector<Validation>& validations) {
  std::string command = "true";
  for (const auto& [name, arguments, environment] : validations) {
    command += " && env";
    for (const std::string& setting : environment) command += " " + quoted(setting);
    command += fmt::format(
        " \"$here/validator{}\"",
        std::ranges::find(package.validators, name, &PackageProgram::name) - package.validators.begin() + 1);
    for (const std::string& argument : arguments)
      command += argument == "{input}" ? " \"$input\"" : " " + quoted(argument);
    command += " < \"$input\"";
  }
  return command;
}

}  // namespace

bool has_own_comparer_flags(const Package& package) {
  return !package.checker && !package.interactor &&
         std::ranges::any_of(package.tests, [](const TestCase& test) {
           return std::ranges::find_first_of(test.checker_args, own_flags) != test.checker_args.end();
         });
}

std::string portable_name(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-' && c != '.' && c != '/'; }, '_');
  return name.starts_with('-') ? "_" + name : name;
}

void write_program(const Package& package, const PackageProgram& program, const fs::path& folder) {
  for (const auto& [name, bytes] : flat_files(package, program)) {
    make_folders((folder / name).parent_path());
    write_file(folder / name, bytes);
    if (name == "build" || name == "run" || bytes.starts_with("#!")) make_executable(folder / name);
  }
}

ProgramWriter::ProgramWriter(const Package& package, Dialect dialect) : package_(package), dialect_(dialect) {
  if (package.checker) ruler_ = &*package.checker;
  if (package.interactor) ruler_ = &*package.interactor;
  if (ruler_ != nullptr) {
    const bool has_other_scores =
        package.scored && !is_current(dialect) && mentions(*ruler_, {"score.txt", "score_multiplier.txt"});
    const bool has_scaled_scores = package.scored && dialect == Dialect::current &&
                                   !package.format->is_icpc && mentions(*ruler_, {"score.txt"});
    is_adapted_ = ruler_->protocol != Protocol::icpc || has_other_scores || has_scaled_scores;
  }
  for (const TestCase& test : package.tests) {
    uses_comparer_ |= ruler_ == nullptr && dialect != Dialect::own && !standard_flags(test.checker_args);
    have_same_flags_ &= test.checker_args == package.tests[0].checker_args;
    if (!test.validations || package.validators.empty()) continue;
    const std::string command = command_of(package, *test.validations);
    if (!std::ranges::contains(validator_commands_, command)) validator_commands_.push_back(command);
  }
}

Strings ProgramWriter::output_arguments(const TestCase& test, bool is_whole,
                                        std::optional<double> full_score) const {
  if (uses_comparer_ && have_same_flags_) return {};
  if (ruler_ == nullptr && !uses_comparer_ && dialect_ != Dialect::own)
    return *standard_flags(test.checker_args);
  if (!is_adapted_) return test.checker_args;

  static const std::map<Protocol, std::string> names{
      {Protocol::icpc, "icpc"}, {Protocol::cms, "cms"}, {Protocol::uoj, "uoj"}};
  Strings arguments = ruler_->protocol == Protocol::icpc ? test.checker_args : Strings();
  // DOMjudge does best with the same arguments for all tests.
  const auto asks_for_group = [](const auto& file) {
    return file.first != "testlib.h" && mentions(file.second, {"checker.group", "checker.testset"});
  };
  if (dialect_ != Dialect::domjudge ||
      (package_.checker && std::ranges::any_of(package_.checker->files, asks_for_group)))
    arguments.append_range(test.testlib_args);
  if (names.contains(ruler_->protocol))
    arguments.append_range(Strings{"--protocol", names.at(ruler_->protocol)});
  if (package_.percent_points) arguments.emplace_back("--percent");
  const bool has_points = package_.scored && dialect_ != Dialect::domjudge;
  if (!has_points) arguments.emplace_back("--pass-fail");
  if (test.jury_points)
    arguments.append_range(Strings{"--jury-points", test.jury_points->empty() ? "none" : *test.jury_points});
  if (writes_scores())
    arguments.append_range(Strings{"--full-score", fmt::format("{}", full_score.value_or(1))});
  const bool needs_worth = has_points || (ruler_->protocol == Protocol::icpc && test.max_score) ||
                           ruler_->protocol == Protocol::dmoj;
  if (test.max_score == 0 || !needs_worth) return arguments;
  if (is_whole) arguments.emplace_back("--whole");
  arguments.append_range(
      Strings{"--worth", test.max_score ? fmt::format("{}", *test.max_score) : "unbounded"});
  return arguments;
}

std::map<std::string, Strings> ProgramWriter::input_arguments(const TestCase& test) const {
  if (!test.validations || validator_commands_.empty()) return test.validator_args;
  return {{"",
           {std::to_string(std::ranges::find(validator_commands_, command_of(package_, *test.validations)) -
                           validator_commands_.begin() + 1)}}};
}

void ProgramWriter::write(const fs::path& destination) const {
  // DOMjudge judges without them, and refuses a package that has several.
  if (dialect_ != Dialect::domjudge) write_input_validators(destination / "input_validators");
  const fs::path folder =
      destination / (is_current(dialect_) ? "output_validator" : "output_validators/validator");
  if (uses_comparer_) write_comparer(folder);
  if (ruler_ != nullptr) write_output_validator(folder);
}

void ProgramWriter::write_output_validator(const fs::path& folder) const {
  if (!is_adapted_) return write_program(package_, *ruler_, folder);
  copy_files(scan_top(share_folder() / "testlib_adapter"), folder);
  std::string build = "c++ -O1 -std=gnu++17 -o \"$here/adapter\" \"$here/adapter.cpp\" || exit\n";
  if (package_.interactor) build += add_program(package_, *package_.interactor, "interactor", folder);
  if (package_.checker) build += add_program(package_, *package_.checker, "checker", folder);
  write_script(folder / "build", build);
  write_script(folder / "run", "exec \"$here/adapter\" \"$here\" \"$@\"\n");
}

void ProgramWriter::write_comparer(const fs::path& folder) const {
  make_folders(folder);
  for (const auto& [name, file] : scan_top(share_folder() / "comparer").files)
    write_file(folder / name, replace_all(replace_all(read_file(file), "\"checkers/comparer/", "\""),
                                          "\"judge/model/", "\""));
  write_script(folder / "build",
               "cd \"$here\" && c++ -O2 -std=gnu++20 -o comparer main.cpp compare.cpp comparison.cpp\n");
  write_script(folder / "run",
               fmt::format("exec \"$here/comparer\" \"$@\" {}\n",
                           have_same_flags_ ? join(package_.tests[0].checker_args, " ") : ""));
}

void ProgramWriter::write_input_validators(const fs::path& folder) const {
  if (!validator_commands_.empty()) return write_chooser(folder / "validate");
  for (const PackageProgram& validator : package_.validators) {
    const fs::path own = folder / portable_name(fs::path(validator.name).stem());
    if (validator.protocol == Protocol::icpc) {
      write_program(package_, validator,
                    validator.files.size() == 1 && validator.files.contains(validator.name) ? folder : own);
      continue;
    }
    write_script(own / "build", add_program(package_, validator, "validator", own));
    write_script(own / "run", "\"$here/validator\" \"$@\"\ncase $? in 0 | 42) exit 42 ;; esac\nexit 43\n");
  }
}

// Its argument says which of the validators the test must pass, and how each is called.
void ProgramWriter::write_chooser(const fs::path& folder) const {
  std::string build;
  for (size_t number = 1; const PackageProgram& validator : package_.validators)
    build += add_program(package_, validator, fmt::format("validator{}", number++), folder);
  std::string run = "input=validated.$$\ncat > \"$input\"\ncase $1 in\n";
  for (size_t number = 1; const std::string& command : validator_commands_) {
    const bool is_last = number == validator_commands_.size();
    run += fmt::format("  {}) {} ;;\n", is_last ? "*" : std::to_string(number), command);
    ++number;
  }
  write_script(folder / "build", build);
  write_script(folder / "run",
               run + "esac\nstatus=$?\nrm -f \"$input\"\n[ $status = 0 ] && exit 42\nexit 43\n");
}

}  // namespace judge
