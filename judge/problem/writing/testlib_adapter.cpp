#include "judge/problem/writing/testlib_adapter.hpp"

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

constexpr std::string_view script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

constexpr std::string_view input_validator_script = R"("$here/validator" "$@" && exit 42
exit 43
)";

constexpr std::string_view output_validator_script = "exec \"$here/adapter\" \"$here\" \"$@\"\n";
constexpr std::string_view adapter_build =
    "c++ -O1 -std=gnu++17 -o \"$here/adapter\" \"$here/adapter.cpp\" || exit\n";

void write_script(const fs::path& file, std::string_view body) {
  write_file(file, std::string(script_start).append(body));
  fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

void copy_program(const PackageProgram& program, const fs::path& folder) {
  for (const auto& [name, file] : program.files) copy_file_to(file, folder / name);
}

// The program will run under the name of its role. Returns what the `build` script must do for that.
std::string add_program(const PackageProgram& program, const std::string& role, const fs::path& folder) {
  const bool is_python =
      program.language == "python3" || (program.language.empty() && extension_of(program.name) == ".py");
  if (!is_python && !is_cpp(program)) {
    throw InputError("{}: only a testlib program in C++ or Python 3 can be converted", program.name);
  }
  for (const auto& [name, file] : program.files) {
    copy_file_to(file, folder / (name != program.name ? name : role + (is_python ? ".py" : ".cpp")));
  }
  if (is_python) {
    write_script(folder / role, fmt::format("exec python3 \"$here/{}.py\" \"$@\"\n", role));
    return "";
  }
  const std::string standard = program.language.starts_with("cpp") ? program.language.substr(3) : "20";
  return fmt::format("c++ -O2 -std=gnu++{0} -I\"$here\" -o \"$here/{1}\" \"$here/{1}.cpp\" || exit\n",
                     standard, role);
}

}  // namespace

void write_validators(const Package& package, const fs::path& destination) {
  for (const PackageProgram& validator : package.validators) {
    const fs::path folder = destination / "input_validators" / fs::path(validator.name).stem();
    write_script(folder / "build", add_program(validator, "validator", folder));
    write_script(folder / "run", input_validator_script);
  }
  const fs::path folder = destination / "output_validator";
  const std::optional<PackageProgram>& first = package.interactor ? package.interactor : package.checker;
  if (!first) return;
  if (first->protocol == Protocol::icpc) return copy_program(*first, folder);
  for (const auto& [name, file] : scan_top(share_folder() / "testlib_adapter").files)
    copy_file_to(file, folder / name);
  std::string build(adapter_build);
  if (package.interactor) build += add_program(*package.interactor, "interactor", folder);
  if (package.checker) build += add_program(*package.checker, "checker", folder);
  write_script(folder / "build", build);
  write_script(folder / "run", output_validator_script);
}

Strings adapter_arguments(const Package& package, const TestCase& test) {
  const std::optional<PackageProgram>& program = package.interactor ? package.interactor : package.checker;
  if (!program || program->protocol == Protocol::icpc) return test.checker_args;
  Strings arguments = test.testlib_args;
  if (package.percent_points) arguments.emplace_back("--percent");
  if (!package.scored) arguments.emplace_back("--pass-fail");
  if (test.jury_points)
    arguments.insert(arguments.end(),
                     {"--jury-points", test.jury_points->empty() ? "none" : *test.jury_points});
  if (test.max_score == 0) return arguments;
  if (is_all_or_nothing(package.groups[test.group])) arguments.emplace_back("--whole");
  arguments.insert(arguments.end(),
                   {"--worth", test.max_score ? fmt::format("{}", *test.max_score) : "unbounded"});
  return arguments;
}

}  // namespace judge
