#include "judge/problem/reading/source_tree.hpp"

#include <algorithm>
#include "judge/compile/includes/directives.hpp"
#include "judge/compile/language.hpp"
#include "judge/compile/package_languages.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/package_programs.hpp"

namespace judge {
namespace {

constexpr Bytes largest_source = 64 * MiB;

bool is_runnable(const fs::path& file) {
  const std::string start = read_range(open_for_reading(file).get(), 0, 4);
  return start.starts_with("#!") || start == "\177ELF" || extension_of(file) == ".sh";
}

// As the compiler sees a header, given the folder of the main source.
std::string name_of_header(const fs::path& header, const fs::path& home) {
  const fs::path name = header.lexically_relative(home.empty() ? "." : home);
  return *name.begin() == ".." ? "package" / header : name;
}

}  // namespace

PackageProgram SourceTree::program(const fs::path& file) {
  const std::optional<fs::path> path = tree_.find(file);
  if (!path) throw InputError("{}: there is no such file in the package", (tree_.path / file).string());
  const Language* language = language_of_file(file);
  const std::string name = language == nullptr && is_runnable(*path) ? "run" : file.filename();
  PackageProgram program{.name = file.lexically_normal(), .files = {{name, *path}}};
  if (language != nullptr && !language->gcc.empty())
    add_headers(program.name, name, fs::path(program.name).parent_path(), program);
  if (extension_of(file) == ".py") add_modules(file, program);
  if (language != nullptr) program.entry = name;
  return program;
}

std::optional<PackageProgram> SourceTree::find(const fs::path& file) {
  std::optional<fs::path> best;
  int best_rank = -1;
  for (const auto& [name, path] : tree_.below(file.parent_path()).files) {
    if (name != file.filename() && fs::path(name).stem() != file.filename()) continue;
    const int rank = language_of_file(name) != nullptr ? 1 + reference_rank({name, {{name, path}}})
                     : is_runnable(path)               ? 0
                                                       : -1;
    if (rank > best_rank) std::tie(best_rank, best) = std::pair(rank, file.parent_path() / name);
  }
  return best ? std::optional(program(*best)) : std::nullopt;
}

std::optional<PackageProgram> SourceTree::find_first(const Strings& files) {
  for (const std::string& file : files) {
    if (std::optional<PackageProgram> found = find(file)) return found;
  }
  return std::nullopt;
}

std::vector<fs::path> SourceTree::sources_in(const fs::path& folder) const {
  std::vector<fs::path> sources;
  for (const auto& [name, path] : tree_.below(folder).files) {
    if (!is_header(name) && language_of_file(name) != nullptr) sources.push_back(folder / name);
  }
  std::ranges::sort(sources, natural_less);
  return sources;
}

void SourceTree::add_graders(const fs::path& folder, const std::string& stem,
                             const std::string& solution_name, Package& package) {
  for (const fs::path& file : sources_in(folder)) {
    if (file.stem() != stem) continue;
    const Language& language = *language_of_file(file);
    PackageProgram grader{
        .name = file, .files = {{file.filename(), *tree_.find(file)}}, .entry = file.filename()};
    for (const auto& [name, path] : tree_.below(folder).files) {
      // That is how the units of a Pascal grader are named.
      const bool is_unit = name.ends_with("lib" + file.extension().native());
      if (language.gcc.empty() ? is_unit : is_header(name)) grader.files[name] = path;
    }
    package.graders[language.icpc] = {grader, solution_name};
  }
}

void SourceTree::offer_files(const fs::path& folder, const Strings& command,
                             PackageProgram& generator) const {
  for (size_t index = 1; index < command.size(); ++index) {
    const fs::path name = fs::path(command[index]).lexically_normal();
    if (name.empty() || name.is_absolute() || *name.begin() == ".." || language_of_file(name) != nullptr)
      continue;
    if (const std::optional<fs::path> file = tree_.find(folder / name)) generator.files.emplace(name, *file);
  }
}

const Strings& SourceTree::includes_in(const fs::path& file) {
  const auto [known, is_new] = includes_.try_emplace(file);
  // That one is long, and includes only the standard library.
  if (!is_new || file.filename() == "testlib.h" || written_headers.contains(file)) return known->second;
  const std::string text = read_file(*tree_.find(file), largest_source);
  for (const Directive& directive : find_directives(text).all) {
    for (const Directive::Reference& reference : directive.references) {
      if (std::string written = reference.spelling.in(text); written.size() > 2)
        known->second.push_back(std::move(written));
    }
  }
  return known->second;
}

void SourceTree::add_headers(const fs::path& file, const std::string& name, const fs::path& home,
                             PackageProgram& program) {
  for (const std::string& written : includes_in(file)) {
    std::vector<fs::path> folders = include_folders;
    if (written[0] == '"' || written == "<testlib.h>") folders.insert(folders.begin(), file.parent_path());
    for (const fs::path& folder : folders) {
      const fs::path header = (folder / written.substr(1, written.size() - 2)).lexically_normal();
      const std::optional<fs::path> path = tree_.find(header);
      const auto text = written_headers.find(header);
      if (!path && text == written_headers.end()) continue;
      const std::string its_name = name_of_header(header, home);
      program.preprocessing.includes[{name, written}] = its_name;
      if (program.files.contains(its_name) || program.headers.contains(its_name)) break;
      if (text == written_headers.end()) {
        program.headers[its_name] = *path;
      } else {
        program.headers[its_name] = text->second;
      }
      add_headers(header, its_name, home, program);
      break;
    }
  }
}

void SourceTree::add_modules(const fs::path& file, PackageProgram& program) const {
  const std::string text = read_file(*tree_.find(file), largest_source);
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).starts_with("import ") && !trim(line).starts_with("from ")) continue;
    for (const std::string& word : split_words(replace_all(line, ",", " "))) {
      const fs::path module = file.parent_path() / (word + ".py");
      const std::optional<fs::path> path = is_plain_file_name(word) ? tree_.find(module) : std::nullopt;
      if (path && program.files.emplace(module.filename(), *path).second) add_modules(module, program);
    }
  }
}

void add_model_solution(const PackageProgram& program, Package& package) {
  package.solutions.push_back({program, "accepted", {expect_full_marks()}, true});
  if (!package.reference || reference_rank(program) > reference_rank(*package.reference))
    package.reference = program;
}

void add_unlabelled_solution(const PackageProgram& program, Package& package) {
  package.solutions.push_back({program, "", {Expectation{}}});
}

Strings languages_with_graders(const Package& package) {
  Strings codes;
  for (const auto& [code, grader] : package.graders) codes.push_back(code);
  return codes;
}

}  // namespace judge
