#include "judge/task/programs.hpp"

#include <algorithm>

#include "judge/compile/includes/directives.hpp"
#include "judge/compile/includes/lost_headers.hpp"
#include "judge/compile/language.hpp"
#include "judge/compile/package_languages.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

constexpr Bytes max_program_file = 64 * MiB;
constexpr const char* testlib_name = "testlib.h";

fs::path users_testlib() { return home_folder() / testlib_name; }

bool has_testlib(const PackageProgram& program) {
  const auto is_testlib = [](const auto& file) { return fs::path(file.first).filename() == testlib_name; };
  return std::ranges::any_of(program.files, is_testlib) || std::ranges::any_of(program.headers, is_testlib);
}

// Each file that includes testlib.h, with the way that it writes the name.
std::vector<std::pair<std::string, std::string>> uses_of_testlib(const Source& source) {
  std::vector<std::pair<std::string, std::string>> uses;
  for (const auto* files : {&source.files, &source.preprocessing.headers}) {
    for (const auto& [name, bytes] : *files) {
      if (!bytes.contains(testlib_name)) continue;
      for (const Directive& directive : find_directives(bytes).all) {
        const std::string written =
            directive.references.empty() ? "" : directive.references[0].spelling.in(bytes);
        if (written.size() > 2 && fs::path(written.substr(1, written.size() - 2)).filename() == testlib_name)
          uses.emplace_back(name, written);
      }
    }
  }
  return uses;
}

void supply_testlib(Source& source) {
  const auto uses = uses_of_testlib(source);
  if (uses.empty() || !fs::exists(users_testlib())) return;
  for (const auto& use : uses) source.preprocessing.includes.emplace(use, testlib_name);
  source.preprocessing.headers.push_back({testlib_name, read_file(users_testlib(), max_program_file)});
}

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

Source read_as_written(const ProblemSpec& problem, const PackageProgram& program) {
  Source source{.files = {},
                .language = program.language,
                .entry = program.entry,
                .preprocessing = program.preprocessing};
  for (const auto& [name, path] : program.files) {
    source.files.push_back({name, fill_constants(problem.constants, read_file(path, max_program_file))});
  }
  for (const auto& [name, content] : program.headers) {
    const auto* path = std::get_if<fs::path>(&content);
    source.preprocessing.headers.push_back(
        {name, path != nullptr ? read_file(*path, max_program_file) : std::get<std::string>(content)});
  }
  if (!has_testlib(program)) supply_testlib(source);
  if (source.language.empty()) source.language = language_of_first_lines(source.files);
  return source;
}

Source read_program(const ProblemSpec& problem, const PackageProgram& program) {
  return with_lost_headers(read_as_written(problem, program));
}

void require_testlib(const ProblemSpec& problem, const PackageProgram& program) {
  if (has_testlib(program)) return;
  for (const fs::path& place : {users_testlib(), fs::path("/usr/include") / testlib_name,
                                fs::path("/usr/local/include") / testlib_name}) {
    if (fs::exists(place)) return;
  }
  if (uses_of_testlib(read_program(problem, program)).empty()) return;
  throw InputError(
      "{} of the problem {} includes testlib.h, which the package does not hold. Get it from "
      "https://github.com/MikeMirzayanov/testlib and save it as {}, where it serves all problems",
      program.name, problem.ref.id, users_testlib().string());
}

Source with_included_files(const ProblemSpec& problem, Source source, const std::string& language) {
  const std::string& code = language_by_id(language).icpc;
  if (!problem.languages.empty() && !std::ranges::contains(problem.languages, code)) {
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

Source with_grader(const ProblemSpec& problem, Source source, const std::string& language) {
  const Language& row = language_by_id(language);
  if (!row.gcc.empty()) source.preprocessing.defines.append_range(problem.defines);
  const auto found = problem.graders.find(row.icpc);
  if (found == problem.graders.end()) return source;
  const Grader& grader = found->second;
  const Source supplied = read_program(problem, grader.program);
  // The contestant's own copies, from the task's attachments, give way to the real ones.
  const auto is_supplied = [&](const NamedFile& own) { return grader.program.files.contains(own.name); };
  if (source.files.size() > 1) std::erase_if(source.files, is_supplied);
  if (source.files.size() == 1) {
    std::string name = source.files[0].name;
    if (!grader.solution_name.empty() && row.gcc.empty())
      name = grader.solution_name + "." + row.extensions[0];
    if (!row.is_source(name)) name += "." + row.extensions[0];
    while (grader.program.files.contains(name)) name.insert(0, "own_");
    for (const auto& [include, header] : std::exchange(source.preprocessing.includes, {}))
      source.preprocessing
          .includes[{include.first == source.files[0].name ? name : include.first, include.second}] = header;
    source.files[0].name = name;
  }
  const auto stands_in = [&](const std::string& header) {
    return grader.program.files.contains(fs::path(header).filename());
  };
  std::erase_if(source.preprocessing.headers,
                [&](const NamedFile& header) { return stands_in(header.name); });
  std::erase_if(source.preprocessing.includes,
                [&](const auto& include) { return stands_in(include.second); });
  for (NamedFile& file : source.files) {
    if (!grader.preamble.empty() && row.is_source(file.name))
      file.bytes = grader.preamble + "#line 1\n" + std::string(without_bom(file.bytes));
  }
  source.files.append_range(supplied.files);
  std::ranges::copy(supplied.preprocessing.headers, std::back_inserter(source.preprocessing.headers));
  source.preprocessing.includes.insert(supplied.preprocessing.includes.begin(),
                                       supplied.preprocessing.includes.end());
  source.language = language;
  if (!supplied.entry.empty()) source.entry = supplied.entry;
  return source;
}

Source without_buffering(Source source) {
  const Language* language = language_of(source);
  if (language == nullptr || language->gcc.empty()) return source;
  source.files.push_back(
      {"judge_unbuffered." + language->extensions[0],
       "#include <stdio.h>\n"
       "__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }\n"});
  return source;
}

}  // namespace judge
