#include "judge/engine/latex/statement.hpp"

#include <set>

#include "judge/engine/latex/pandoc.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/writing/writer.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr Bytes max_text_size = 16 * MiB;  // of all the files together

bool is_picture(const fs::path& file) {
  static const std::set<std::string> extensions{".png",  ".jpg", ".jpeg", ".gif",
                                                ".webp", ".svg", ".pdf",  ".eps"};
  return extensions.contains(extension_of(file));
}

// The files in a statement's folder, relative to it. Where that folder is the whole package's, or a link
// leads out of it, only LaTeX and pictures count: anything else could be a test.
std::vector<fs::path> files_beside(const Package& package, const fs::path& statement) {
  const fs::path folder = fs::canonical(statement.parent_path());
  const fs::path root = fs::canonical(package.root);
  const auto is_below = [](const fs::path& file, const fs::path& top) {
    return file.native().starts_with(top.native() + "/");
  };
  std::vector<fs::path> files = list_files(folder);
  std::erase_if(files, [&](const fs::path& name) {
    const fs::path file = fs::canonical(folder / name);
    const bool is_own = folder != root && is_below(file, folder);
    return !is_below(file, root) || !(is_own || is_picture(file) || extension_of(file) == ".tex");
  });
  return files;
}

std::string with_constants(const Package& package, std::string latex) {
  for (const auto& [name, value] : package.constants)
    latex = replace_all(latex, "\\constant{" + name + "}", value);
  return fill_constants(package.constants, std::move(latex));
}

LatexSource gather(const Package& package, const Statement& statement, const std::string& latex) {
  LatexSource source{with_constants(package, latex), {}, !statement.samples.empty()};
  const fs::path folder = statement.file.parent_path();
  Bytes size = 0;
  for (const fs::path& name : files_beside(package, statement.file)) {
    std::string& text = source.files[name];
    if (is_picture(name)) continue;  // only its name matters
    size += fs::file_size(folder / name);
    if (size > max_text_size)
      throw InputError("its folder holds over {} besides pictures", format_size(max_text_size));
    text = with_constants(package, std::string(without_bom(read_file(folder / name))));
  }
  return source;
}

std::string code_block(const std::string& text) {
  size_t longest_run = 2;
  for (size_t run = 0; const char c : text) longest_run = std::max(longest_run, run = c == '`' ? run + 1 : 0);
  return fmt::format("{0}\n{1}\n{0}\n", std::string(longest_run + 1, '`'), trim(text));
}

}  // namespace

Statement with_latex_converted(const Package& package, Statement statement) {
  if (extension_of(statement.file) != ".tex") return statement;
  const std::string latex = read_settings(statement.file);
  try {
    const ConvertedLatex converted = run_pandoc(gather(package, statement, latex));
    statement.markdown = converted.markdown;
    if (!package.titles.contains(statement.language) && !converted.title.empty())
      statement.title = converted.title;
  } catch (const std::runtime_error& error) {
    statement.markdown = code_block(latex);
    statement.note =
        fmt::format("{} is shown as LaTeX source: {}", statement.file.filename().string(), error.what());
  }
  return statement;
}

Package with_markdown_statements(Package package, const fs::path& folder) {
  for (size_t number = 0; auto& [language, file] : package.statements) {
    if (extension_of(file) != ".tex") continue;
    const Statement statement = with_latex_converted(package, load_statement(package, language));
    if (!statement.note.empty()) continue;
    const fs::path copy = folder / std::to_string(++number);
    make_folders(copy);
    for (const fs::path& name : files_beside(package, file)) {
      if (is_picture(name)) copy_file_to(file.parent_path() / name, copy / name);
    }
    file = copy / "problem.md";
    write_file(file, statement.markdown);
  }
  return package;
}

}  // namespace judge
