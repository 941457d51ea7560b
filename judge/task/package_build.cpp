#include "judge/task/package_build.hpp"

#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr const char* unbuffered_python = "PYTHONUNBUFFERED=1";

Program or_throw(Build build, const ProblemSpec& problem, const PackageProgram& program) {
  if (build.program) return std::move(*build.program);
  throw PackageError("{} of the problem {} does not compile:\n{}", program.name, problem.ref.id,
                     shorten(build.log, 4000));
}

}  // namespace

std::optional<std::string> language_obstacle(const Source& source) {
  const Language* language =
      source.language.empty() ? language_of(source) : language_with_id(source.language);
  return language == nullptr ? "its language is not in the table" : missing_toolchain(*language);
}

Build build_solution(const ProblemSpec& problem, const Source& source, Sandbox& sandbox,
                     const std::stop_token& stop) {
  const Language* language = language_of(source);
  if (language == nullptr) throw InputError("{} is not in a known language", source.files.at(0).name);
  const CompileLimits limits{problem.other_limits.compile_time, problem.other_limits.compile_memory};
  return build_solution(problem, source, *language, limits, sandbox, stop);
}

Build build_solution(const ProblemSpec& problem, const Source& source, const Language& language,
                     const CompileLimits& limits, Sandbox& sandbox, const std::stop_token& stop) {
  Source whole = with_included_files(problem, source, language.id);
  // A grader may hold secrets, so it stays out of the working folder.
  const Source graded = with_grader(problem, whole, language.id);
  Build built =
      build(problem.unbuffered ? without_buffering(graded) : graded, language, limits, sandbox, stop);
  if (built.program && problem.unbuffered) built.program->environment.emplace_back(unbuffered_python);
  if (built.program)
    built.program->working_files = std::make_shared<std::vector<NamedFile>>(std::move(whole.files));
  return built;
}

Program build_own_solution(const ProblemSpec& problem, const PackageProgram& program, Sandbox& sandbox,
                           const std::stop_token& stop) {
  return or_throw(build_solution(problem, read_program(problem, program), sandbox, stop), problem, program);
}

BuiltProgram build_package_program(const ProblemSpec& problem, const PackageProgram& program,
                                   Sandbox& sandbox, const std::stop_token& stop) {
  require_testlib(problem, program);
  const OtherLimits& limits = problem.other_limits;
  Source source = read_program(problem, program);
  Build made = build(program.unbuffered ? without_buffering(source) : source, {.time = 120s}, sandbox, stop);
  if (made.program && program.unbuffered) made.program->environment.emplace_back(unbuffered_python);
  BuiltProgram built{or_throw(std::move(made), problem, program),
                     program.protocol,
                     {limits.checker_time, limits.checker_time + 1s, limits.checker_memory, 256 * MiB},
                     problem.percent_points,
                     !problem.scored,
                     problem.shows_judge_message,
                     problem.whole_points,
                     program.arguments};
  // It finds its tables and settings beside it.
  std::erase_if(source.files, [](const NamedFile& file) {
    return language_of_file(file.name) != nullptr ||
           fs::path(file.name).extension().native().starts_with(".h");
  });
  if (!source.files.empty())
    built.program.working_files = std::make_shared<std::vector<NamedFile>>(std::move(source.files));
  return built;
}

}  // namespace judge
