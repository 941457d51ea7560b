#include "judge/task/package_build.hpp"

#include "judge/task/programs.hpp"

namespace judge {
namespace {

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
  Build built = build(whole, language, limits, sandbox, stop);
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
  const OtherLimits& limits = problem.other_limits;
  return {or_throw(build(read_program(problem, program), {.time = 120s}, sandbox, stop), problem, program),
          program.protocol,
          {limits.checker_time, limits.checker_time + 1s, limits.checker_memory, 256 * MiB},
          problem.percent_points,
          !problem.scored,
          problem.shows_judge_message};
}

}  // namespace judge
