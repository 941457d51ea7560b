#include "judge/problem/statement.hpp"

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/reading/yaml.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr Bytes max_sample_size = 64 * KiB;

std::string excerpt(const fs::path& file) {
  if (file.empty()) return "";
  return shorten(without_bom(read_range(open_for_reading(file).get(), 0, max_sample_size + 1)),
                 max_sample_size);
}

// An ICPC package may hold other files to show in place of a sample's own.
Sample read_sample(const Problem& problem, const TestCase& test) {
  const auto shown = [&](std::initializer_list<const char*> extensions, const fs::path& otherwise) {
    for (const char* extension : extensions) {
      const fs::path file = fs::path(test.input).replace_extension(extension);
      if (problem.format != PackageFormat::plain && fs::is_regular_file(file)) return excerpt(file);
    }
    return excerpt(otherwise);
  };
  // An interactive test's own files are the interactor's secret.
  const bool hidden = problem.kind == ProblemKind::interactive;
  return {shown({".in.statement"}, hidden ? "" : test.input),
          shown({".ans.statement", ".out"}, hidden ? "" : test.answer), shown({".interaction"}, "")};
}

std::string read_markdown(const Problem& problem, const fs::path& file) {
  if (extension_of(file) != ".md" && extension_of(file) != ".txt") return "";
  return fill_constants({{"nextsample", ""}, {"remainingsamples", ""}},
                        fill_constants(problem.constants, read_settings(file)));
}

}  // namespace

Statement load_statement(const Problem& problem, const std::string& language) {
  Statement statement;
  for (const auto& [code, file] : problem.statements) statement.languages.push_back(code);
  statement.language = language.empty() ? "en" : language;
  if (!problem.statements.empty()) {
    if (language.empty() && !problem.statements.contains("en")) statement.language = statement.languages[0];
    if (!problem.statements.contains(statement.language)) {
      throw InputError("{} has no statement in \"{}\"; it has {}", problem.ref.id, language,
                       join(statement.languages, ", "));
    }
    statement.file = problem.statements.at(statement.language);
  }
  statement.title = problem.title(statement.language);
  statement.markdown = read_markdown(problem, statement.file);
  for (const TestCase& test : problem.tests) {
    if (!test.sample) continue;
    Sample sample = read_sample(problem, test);
    if (!(sample.input + sample.output + sample.interaction).empty())
      statement.samples.push_back(std::move(sample));
  }
  return statement;
}

}  // namespace judge
