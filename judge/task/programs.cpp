#include "judge/task/programs.hpp"

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/compile/package_languages.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr Bytes max_program_file = 64 * MiB;

}  // namespace

std::string fill_constants(const std::map<std::string, std::string>& constants, std::string text) {
  if (constants.empty()) return text;
  std::string filled;
  size_t copied_to = 0;
  // In one pass: a value that names another constant could double the text again and again.
  for (size_t open = 0; (open = text.find("{{", open)) != std::string::npos; ++open) {
    const size_t close = text.find_first_of("{}", open + 2);
    if (close == std::string::npos || text.compare(close, 2, "}}") != 0) continue;
    const auto constant = constants.find(text.substr(open + 2, close - open - 2));
    if (constant == constants.end()) continue;
    filled.append(text, copied_to, open - copied_to).append(constant->second);
    copied_to = close + 2;
    if (std::ssize(filled) > max_program_file)
      throw InputError("problem.yaml: constants: they make a file larger than {}",
                       format_size(max_program_file));
  }
  return filled.append(text, copied_to);
}

Source read_program(const ProblemSpec& problem, const PackageProgram& program) {
  Source source{.files = {}, .language = program.language, .entry = program.entry};
  for (const auto& [name, path] : program.files) {
    source.files.push_back({name, fill_constants(problem.constants, read_file(path, max_program_file))});
  }
  if (source.language.empty()) source.language = language_of_first_lines(source.files);
  return source;
}

Source with_included_files(const ProblemSpec& problem, Source source, const std::string& language) {
  const std::string& code = language_by_id(language).icpc;
  if (!problem.languages.empty() && std::ranges::count(problem.languages, code) == 0) {
    throw InputError("{} takes only solutions in {}", problem.ref.id, join(problem.languages, ", "));
  }
  const auto included = problem.included.find(problem.included.contains(code) ? code : "default");
  if (included == problem.included.end()) return source;
  source.language = language;
  for (NamedFile& file : read_program(problem, included->second).files) {
    std::erase_if(source.files, [&](const NamedFile& own) { return own.name == file.name; });
    // The format calls a driver "main", but olympiads call it this.
    if (fs::path(file.name).stem() == "grader") source.entry = file.name;
    source.files.push_back(std::move(file));
  }
  return source;
}

}  // namespace judge
