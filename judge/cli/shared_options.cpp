#include "judge/cli/shared_options.hpp"

#include <algorithm>
#include <charconv>

#include "checkers/comparer/comparison.hpp"
#include "db/store.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

Parameter json_flag(bool& json) { return {"--json", "Print the result as one JSON value", &json}; }

Parameter problem_argument(std::string& problem) {
  return {"PROBLEM", "An id, or the path of a problem's folder", &problem};
}

std::vector<Parameter> SourceOptions::parameters() {
  return {{"--language ID", "Such as cpp17, pypy3 or java; by extension if not given", &language},
          {"-I FOLDER", "Look for your own headers there too", &include_folders},
          {"-D NAME[=VALUE]", "Define a macro", &defines}};
}

SourceSettings SourceOptions::given() const {
  SourceSettings settings{language, {}, {}, {}};
  for (const std::string& folder : include_folders) settings.add_include_folder(folder, "-I");
  // As with a compiler, the last one counts.
  std::for_each(defines.rbegin(), defines.rend(),
                [&](const std::string& define) { settings.add_define(define, "-D"); });
  std::ranges::reverse(settings.defines);
  return settings;
}

std::vector<Parameter> ClassParameters::parameters() {
  return {
      {"FOLDER_OR_ZIP", "An export from Moodle, Canvas or Google Classroom, or a folder for each person",
       &folder},
      {"--problem P", "A problem that the work is for; may be repeated. A file may then be named PERSON.cpp",
       &problems}};
}

std::vector<ProblemRef> ClassParameters::chosen_problems() const {
  std::vector<ProblemRef> chosen;
  chosen.reserve(problems.size());
  for (const std::string& problem : problems) chosen.push_back(OverrideOptions().find(problem));
  return chosen;
}

Source announced(Intake intake) {
  for (const auto& [file, reason] : intake.ignored)
    Page(STDERR_FILENO).line({"Left out " + file + ": " + reason}).print();
  return std::move(intake.source);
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
          {"--checker NAME", join(comparer_names, ", ") + ", or a checker's source file", &checker},
          {"--input-file NAME", "The program reads this file, not standard input", &input_file},
          {"--output-file NAME", "The program writes this file, not standard output", &output_file},
          {"--interactor SOURCE", "Make a plain folder interactive", &interactor}};
}

Overrides OverrideOptions::given() const {
  return checked("", [](std::string_view key) { return "--" + replace_all(key, "_", "-"); });
}

Overrides OverrideOptions::with_workspace(const fs::path& folder) const {
  return read_workspace({{}, given(), {}}, folder).overrides;
}

ProblemRef OverrideOptions::find(const std::string& problem) const {
  ProblemRef ref = find_problem(problem);
  ref.overrides = is_plain_folder(ref) ? with_workspace(ref.location) : given();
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
