#include "judge/problem/writing/conversion/conversion.hpp"

#include <algorithm>
#include <cmath>
#include "judge/model/task_type.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/writing/conversion/solutions.hpp"
#include "judge/problem/writing/conversion/tests.hpp"
#include "judge/problem/writing/writer.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

YamlFields limits_of(const Package& package, Dialect dialect) {
  const auto mebibytes = [](Bytes size) { return std::ceil(static_cast<double>(size) / MiB); };
  YamlFields limits{{"memory", mebibytes(package.limits.memory)},
                    {"output", mebibytes(package.limits.output)}};
  if (package.passes > 1) limits.push_back({"validation_passes", static_cast<double>(package.passes)});
  if (!is_current(dialect) || package.limits.time == Duration{}) return limits;
  limits.insert(limits.begin(), {"time_limit", to_seconds(package.limits.time)});
  if (package.limits.time % 1s != Duration{}) limits.push_back({"time_resolution", 0.001});
  return limits;
}

YamlFields current_metadata(const Package& package) {
  Strings type{package.scored ? "scoring" : "pass-fail"};
  if (package.interactor || package.task->needs_interactor) type.emplace_back("interactive");
  if (package.passes > 1) type.emplace_back("multi-pass");
  if (package.task->takes_outputs) type.emplace_back("submit-answer");
  // The format wants a name for each language that has a statement, and for no other.
  YamlFields names;
  if (package.statements.empty()) names.push_back({"en", package.title()});
  for (const auto& [language, file] : package.statements)
    names.push_back({language, package.title(language)});
  YamlFields metadata{{"problem_format_version", "2025-09"}, {"type", type}, {"name", names}};
  Strings languages = package.languages;
  if (!package.graders.empty()) std::erase_if(languages, std::not_fn(keeps_grader));
  if (!languages.empty()) metadata.push_back({"languages", languages});
  return metadata;
}

YamlFields legacy_metadata(const Package& package, const ProgramWriter& programs, Dialect dialect,
                           const Strings& flags) {
  std::string validation = programs.has_output_validator() ? "custom" : "default";
  if (package.interactor) validation += " interactive";
  if (package.passes > 1 && !package.interactor) validation += " multi-pass";
  if (programs.writes_scores()) validation += " score";
  const std::string type = package.scored && dialect == Dialect::legacy ? "scoring" : "pass-fail";
  YamlFields metadata{{"name", package.title()},
                      {"type", type + (package.passes > 1 && package.interactor ? " multi-pass" : "")},
                      {"validation", validation}};
  if (!flags.empty()) metadata.push_back({"validator_flags", join(flags, " ")});
  return metadata;
}

// Who made it, and who may use it, in the words that both versions of the format take.
YamlFields credits_of(const Package& package, Dialect dialect) {
  if (!package.format->is_icpc) return {};
  const Yaml metadata = read_tree(package.format->scan(package.root), "problem.yaml");
  const auto names_in = [](this const auto& self, const Yaml& value) -> std::string {
    if (!value.is_list()) return value.is_map() ? value["name"].text() : value.text();
    Strings names;
    for (const Yaml& item : value.items()) names.push_back(self(item));
    return join(names, ", ");
  };
  const Yaml& credits = metadata.either("credits", "author");
  YamlFields fields{{is_current(dialect) ? "credits" : "author",
                     names_in(credits.is_map() ? credits["authors"] : credits)}};
  for (const char* key : {"source", "license", "rights_owner"})
    fields.push_back({key, names_in(metadata[key])});
  std::erase_if(fields, [](const YamlField& field) { return std::get<std::string>(field.value).empty(); });
  return fields;
}

YamlFields local_settings(const Package& package) {
  YamlFields settings;
  if (!package.input_file.empty()) settings.push_back({"input_file", package.input_file});
  if (!package.output_file.empty()) settings.push_back({"output_file", package.output_file});
  return settings;
}

// Pictures, and the parts of a LaTeX source.
void copy_mentioned(const std::string& text, const fs::path& statement, const fs::path& folder) {
  static const Strings extensions = split_words(".png .jpg .jpeg .svg .pdf .tex .sty");
  for (const auto& [name, file] :
       scan_folder(statement.parent_path(), OutsideLinks::skip_folders).all_files()) {
    const std::string stem = fs::path(name).replace_extension();
    const bool is_mentioned =
        std::ranges::any_of(Strings{"(" + name + ")", "{" + name + "}", "{" + stem + "}"},
                            [&](const std::string& form) { return text.contains(form); });
    if (is_mentioned && std::ranges::contains(extensions, extension_of(name)) &&
        !name.starts_with("problem.") && !fs::is_symlink(file))
      copy_file_to(file, folder / name);
  }
}

void write_statements(const Package& package, const Target& target, const fs::path& folder) {
  make_folders(folder);
  const bool is_legacy = target.dialect == Dialect::legacy;
  const auto write = [&](Statement statement, const std::string& text) {
    statement.markdown = text;
    const std::string name =
        "problem." + replace_all(statement.language, "/", "-") + (is_legacy ? ".tex" : ".md");
    write_file(folder / name, is_legacy ? target.render(statement) : text);
  };
  if (package.statements.empty())
    write(load_statement(package, "en"), "This problem came without a statement.\n");
  for (const auto& [language, file] : package.statements) {
    const Statement statement = load_statement(package, language);
    const std::string name = "problem." + replace_all(language, "/", "-") + extension_of(file);
    if (!statement.markdown.empty()) {
      write(statement, statement.markdown);
      copy_mentioned(statement.markdown, file, folder);
    } else if (extension_of(file) == ".tex") {
      const std::string latex = fill_constants(package.constants, read_settings(file));
      write_file(folder / name, latex);
      copy_mentioned(latex, file, folder);
    } else {
      copy_file_to(file, folder / (is_legacy ? "statement." + name : name));
      if (is_legacy) write(statement, "The statement is in the file statement." + name + ".\n");
    }
  }
}

// DOMjudge shows one file, which must have this name.
void write_domjudge_statement(const Package& package, const Target& target, const fs::path& folder) {
  if (package.statements.empty()) return;
  const Statement statement = load_statement(package, "");
  for (const fs::path& pdf :
       {fs::path(statement.file).replace_extension(".pdf"), package.root / "problem.pdf"}) {
    if (fs::is_regular_file(fs::symlink_status(pdf))) return copy_file_to(pdf, folder / "problem.pdf");
  }
  if (statement.markdown.empty())
    return copy_file_to(statement.file,
                        folder / (extension_of(statement.file) == ".html" ? "problem.html" : "problem.txt"));
  make_folders(folder);
  write_file(folder / "problem.html", target.render(statement));
}

void write_included(const Package& package, const fs::path& include) {
  for (const auto& [code, files] : package.included) write_program(package, files, include / code);
  for (const auto& [code, grader] : package.graders) {
    if (keeps_grader(code)) write_program(package, grader.program, include / code);
  }
}

}  // namespace

void convert(const Package& package, const Target& target, const fs::path& destination) {
  const Dialect dialect = target.dialect;
  const ProgramWriter programs(package, dialect);
  make_folders(destination);
  YamlFields metadata;
  if (is_current(dialect)) {
    write_current_tests(package, programs, dialect, destination / "data");
    metadata = current_metadata(package);
  } else {
    metadata = legacy_metadata(package, programs, dialect,
                               write_legacy_tests(package, programs, dialect, destination / "data"));
    const std::string seconds = fmt::format("{}", to_seconds(package.limits.time));
    if (dialect == Dialect::legacy) write_file(destination / ".timelimit", seconds + "\n");
    if (dialect == Dialect::domjudge)
      write_file(destination / "domjudge-problem.ini", "timelimit='" + seconds + "'\n");
  }
  metadata.insert(metadata.end(),
                  {{"uuid", make_uuid(fingerprint(package))}, {"limits", limits_of(package, dialect)}});
  metadata.append_range(credits_of(package, dialect));
  write_yaml(destination / "problem.yaml", metadata);
  write_yaml(destination / local_settings_file, local_settings(package));
  (dialect == Dialect::domjudge ? write_domjudge_statement : write_statements)(
      package, target, destination / (is_current(dialect) ? "statement" : "problem_statement"));
  write_solutions(package, dialect, destination / "submissions");
  write_included(package, destination / "include");
  programs.write(destination);
}

}  // namespace judge
