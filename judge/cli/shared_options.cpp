#include "judge/cli/shared_options.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "checkers/comparison.hpp"
#include "db/store.hpp"
#include "judge/problem/catalog.hpp"

namespace judge {
namespace {

std::optional<Bytes> mebibytes(std::optional<double> value, std::string_view option) {
  if (!value) return std::nullopt;
  return static_cast<Bytes>(within(*value, 1, 1024 * 1024, option) * MiB);
}

}  // namespace

double within(double value, double least, double most, std::string_view option) {
  if (value >= least && value <= most) return value;
  throw InputError("{} must be from {} to {}", option, least, most);
}

Parameter json_flag(bool& json) { return {"--json", "Print the result as one JSON value", &json}; }

Parameter problem_argument(std::string& problem) {
  return {"PROBLEM", "An id, or the path of a problem's folder", &problem};
}

Parameter language_option(std::string& language) {
  return {"--language ID", "Such as cpp17, cpp23, c or python3; by extension if not given", &language};
}

std::vector<Parameter> SandboxOptions::parameters() {
  return {{"--jobs N", "How many programs run at once; one a core by default", &jobs},
          {"--unconfined", "Run without the sandbox; only for code that you trust", &unconfined}};
}

Sandbox SandboxOptions::make() const {
  return Sandbox(static_cast<size_t>(within(static_cast<double>(jobs), 0, 256, "--jobs")), !unconfined);
}

std::vector<Parameter> OverrideOptions::parameters() {
  return {{"--time-limit SECONDS", "Replace the problem's time limit", &time_limit},
          {"--memory-limit MIB", "Replace its memory limit", &memory_limit},
          {"--output-limit MIB", "Replace its output limit", &output_limit},
          {"--tolerance E", "Accept numbers within this absolute or relative error", &tolerance},
          {"--ignore-case", "Let the built-in comparer take YES for yes", &ignore_case},
          {"--checker NAME", join(comparer_names, ", ") + ", or a checker's source file", &checker}};
}

ProblemRef OverrideOptions::find(const std::string& problem) const {
  ProblemRef ref = find_problem(problem);
  Overrides& set = ref.overrides;
  if (time_limit) set.time = from_seconds(within(*time_limit, 0.001, 3600, "--time-limit"));
  set.memory = mebibytes(memory_limit, "--memory-limit");
  set.output = mebibytes(output_limit, "--output-limit");
  if (tolerance && (std::isnan(*tolerance) || *tolerance < 0 || *tolerance >= 1)) {
    throw InputError("--tolerance must be at least 0 and less than 1{}",
                     *tolerance > 1 ? fmt::format("; did you mean {:g}?", 1 / *tolerance) : "");
  }
  set.tolerance = tolerance;
  set.ignore_case = ignore_case;
  const bool is_built_in = checker.empty() || std::ranges::count(comparer_names, checker) > 0;
  std::error_code missing;
  if (!is_built_in && !fs::is_regular_file(checker, missing))
    throw InputError("--checker {} is neither a file nor one of {}", checker, join(comparer_names, ", "));
  set.checker = is_built_in ? checker : fs::canonical(checker).string();
  return ref;
}

ProblemRef recorded_problem(const std::string& id_or_path, Store& store) {
  if (id_or_path.empty() || !store.history({.problem = id_or_path, .limit = 1}).empty()) return {id_or_path};
  return find_problem(id_or_path);
}

std::int64_t parse_submission_id(const std::string& text) {
  std::int64_t id = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, id).ptr != end || id <= 0) {
    throw InputError("\"{}\" is not a submission's number; judge history lists them", text);
  }
  return id;
}

Exit exit_for(Verdict verdict) {
  if (verdict == Verdict::JE) return Exit::judge_failed;
  return verdict == Verdict::AC ? Exit::success : Exit::not_accepted;
}

}  // namespace judge
