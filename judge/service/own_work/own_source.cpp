#include "judge/service/own_work/own_source.hpp"

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/service/own_work/own_headers.hpp"

namespace judge {

namespace {

std::string language_for(const std::vector<fs::path>& paths, const SourceSettings& settings) {
  if (!settings.language.empty()) return settings.language;
  for (const std::string& id : settings.usual_languages) {
    const Language& language = language_by_id(id);
    if (std::ranges::any_of(
            paths, [&](const fs::path& path) { return language.is_source(lowercase(path.native())); }))
      return id;
  }
  return "";
}

Intake with_preprocessing(Intake intake, const ProblemSpec& problem, const std::vector<fs::path>& paths,
                          const SourceSettings& settings) {
  const Language* language = language_of(intake.source);
  if (language == nullptr || language->gcc.empty()) return intake;
  intake.source.preprocessing.defines = settings.defines;
  add_own_headers(intake, problem, paths, settings.include_folders);
  return intake;
}

}  // namespace

Intake read_own_submission(const ProblemSpec& problem, const std::vector<fs::path>& paths,
                           const SourceSettings& settings) {
  return with_preprocessing(read_submission(problem, paths, language_for(paths, settings)), problem, paths,
                            settings);
}

Intake read_own_source(const ProblemSpec& problem, const fs::path& path, const SourceSettings& settings) {
  Source source = read_source({path}, language_for({path}, settings), problem.other_limits.source);
  return with_preprocessing({std::move(source), {}}, problem, {path}, settings);
}

}  // namespace judge
