#include "judge/problem/statement.hpp"

#include "judge/model/error.hpp"
#include "judge/model/viewer.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/folder.hpp"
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
Sample read_sample(const Package& package, const fs::path& input, const TestCase& visible) {
  const auto shown = [&](std::initializer_list<const char*> extensions, const fs::path& otherwise) {
    for (const char* extension : extensions) {
      const fs::path file = fs::path(input).replace_extension(extension);
      if (package.format->is_icpc && !input.empty() && fs::is_regular_file(file)) return excerpt(file);
    }
    return excerpt(otherwise);
  };

  return {shown({".in.statement"}, visible.input), shown({".ans.statement", ".out"}, visible.answer),
          shown({".interaction"}, "")};
}

std::string read_markdown(const Package& package, const fs::path& file) {
  if (extension_of(file) != ".md" && extension_of(file) != ".txt") return "";
  return fill_constants({{"nextsample", ""}, {"remainingsamples", ""}},
                        fill_constants(package.constants, read_settings(file)));
}

}  // namespace

Statement load_statement(const Package& package, const std::string& language) {
  Statement statement;
  for (const auto& [code, file] : package.statements) statement.languages.push_back(code);
  statement.language = language.empty() ? "en" : language;
  if (!package.statements.empty()) {
    if (language.empty() && !package.statements.contains("en")) statement.language = statement.languages[0];
    if (!package.statements.contains(statement.language)) {
      throw InputError("{} has no statement in \"{}\"; it has {}", package.ref.id, language,
                       join(statement.languages, ", "));
    }
    statement.file = package.statements.at(statement.language);
  }
  statement.title = package.title(statement.language);
  statement.markdown = read_markdown(package, statement.file);
  if (package.format->to_markdown != nullptr)
    statement.markdown = package.format->to_markdown(package, statement.markdown, statement.language);
  for (const TestCase& test : package.tests) {
    if (test.sample && !test.input.empty())
      statement.samples.push_back(
          read_sample(package, test.input, shown_to(Viewer::anyone, test, *package.task)));
  }
  for (const fs::path& input : package.shown_samples)
    statement.samples.push_back(read_sample(package, input, {}));
  std::erase_if(statement.samples, [](const Sample& sample) {
    return (sample.input + sample.output + sample.interaction).empty();
  });
  return statement;
}

}  // namespace judge
