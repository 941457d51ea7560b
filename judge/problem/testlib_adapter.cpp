#include "judge/problem/testlib_adapter.hpp"

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/package_programs.hpp"
#include "judge/problem/writer.hpp"

namespace judge {
namespace {

constexpr std::string_view script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

constexpr std::string_view input_validator_script = R"("$here/validator" "$@" && exit 42
exit 43
)";

constexpr std::string_view output_validator_script =
    R"sh(# A fourth argument is what a testlib program reports as points for a perfect output.
input=$1 answer=$2 output=$3/output message=$3/judgemessage.txt score=$3/score_multiplier.txt full=$4

# Ends the script with a share of the test's points, where tests have any.
award() {
  [ -n "$full" ] && awk "BEGIN { if ($1 == 0) exit 1; print $1 / $2 > ARGV[1] }" "$score" && exit 42
  exit 43
}

# Ends the script unless the program accepts outright.
consult() {
  "$here/$1" "$input" "$output" "$answer" 2>"$message"
  status=$?
  read -r first second rest <"$message"
  case "$status $first" in
    *" partially") award "$status" 100 ;;
    "7 points") award "$second" "$full" ;;
    "0 "*) ;;
    [1248]" "* | "141 "*) exit 43 ;;
    *) exit 1 ;;
  esac
}

if [ -e "$here/interactor" ]; then consult interactor; else cat >"$output"; fi
if [ -e "$here/checker" ]; then consult checker; fi
exit 42
)sh";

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
  const bool is_python = program.language == "python3";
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

void write_validators(const Problem& problem, const fs::path& package) {
  for (const PackageProgram& validator : problem.validators) {
    const fs::path folder = package / "input_validators" / fs::path(validator.name).stem();
    write_script(folder / "build", add_program(validator, "validator", folder));
    write_script(folder / "run", input_validator_script);
  }
  const fs::path folder = package / "output_validator";
  if (problem.checker && problem.checker->protocol == Protocol::icpc)
    return copy_program(*problem.checker, folder);
  if (!problem.checker && !problem.interactor) return;
  std::string build;
  if (problem.interactor) build += add_program(*problem.interactor, "interactor", folder);
  if (problem.checker) build += add_program(*problem.checker, "checker", folder);
  write_script(folder / "build", build);
  write_script(folder / "run", output_validator_script);
}

Strings adapter_arguments(const Problem& problem, const TestCase& test) {
  if (!problem.checker && !problem.interactor) return test.checker_args;
  const double full = problem.percent_points ? 100 : test.max_score.value_or(0);
  return full > 0 ? Strings{fmt::format("{}", full)} : Strings{};
}

}  // namespace judge
