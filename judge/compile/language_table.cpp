// Reads languages.yaml.

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/yaml.hpp"

namespace judge {
namespace {

void read_field(const Yaml& field, Language& language) {
  const std::string& key = field.key();
  static const std::map<std::string, std::string Language::*> texts{{"name", &Language::name},
                                                                    {"icpc", &Language::icpc},
                                                                    {"gcc", &Language::gcc},
                                                                    {"rename", &Language::rename},
                                                                    {"probe", &Language::probe}};
  const std::map<std::string_view, Strings*> lists{{"extensions", &language.extensions},
                                                   {"compile", &language.compile},
                                                   {"run", &language.run},
                                                   {"version", &language.version},
                                                   {"environment", &language.environment},
                                                   {"readable", &language.readable},
                                                   {"system_calls", &language.system_calls},
                                                   {"exception", &language.crash_marks.exception},
                                                   {"out_of_memory", &language.crash_marks.out_of_memory}};
  if (texts.contains(key)) {
    language.*texts.at(key) = field.text();
  } else if (lists.contains(key)) {
    if (!field.is_list()) field.fail("expected a list, such as [a, b]");
    *lists.at(key) = field.texts();
  } else if (key == "time_factor") {
    language.time_factor = field.number_in(0.1, 100);
  } else if (key == "explain") {
    if (field.text() != "traceback") field.fail("expected traceback");
    language.explain = Language::Explain::by_traceback;
  } else {
    field.fail("unknown key");
  }
}

// These describe the language rather than one compiler of it, so its other rows need not repeat them.
void inherit(Language& language, const Language& first) {
  if (language.icpc.empty()) language.icpc = first.icpc;
  CrashMarks& marks = language.crash_marks;
  if (marks.exception.empty()) marks.exception = first.crash_marks.exception;
  if (marks.out_of_memory.empty()) marks.out_of_memory = first.crash_marks.out_of_memory;
  if (first.explain == Language::Explain::by_traceback) language.explain = first.explain;
}

Language read_row(const Yaml& row, const std::vector<Language>& earlier) {
  Language language;
  language.id = language.name = row.key();
  for (const Yaml& field : row.fields()) read_field(field, language);
  for (std::string& extension : language.extensions) extension.erase(0, extension.find_first_not_of('.'));
  if (language.extensions.empty()) row.fail("it needs extensions");
  if (language.compile.empty() && language.run.empty()) row.fail("it needs compile or run");
  if (language.run.empty()) language.run = {"{program}"};

  const auto first = std::ranges::find_if(earlier, [&](const Language& other) {
    return std::ranges::count(other.extensions, language.extensions[0]) > 0;
  });
  if (first != earlier.end()) inherit(language, *first);
  if (language.icpc.empty()) language.icpc = language.id;
  if (!language.gcc.empty()) language.explain = Language::Explain::by_sanitizers;
  return language;
}

void read_table(const fs::path& file, std::vector<Language>& table) {
  const Yaml rows(read_settings(file), file);
  for (const Yaml& row : rows.fields()) {
    Language language = read_row(row, table);
    const auto same = std::ranges::find(table, language.id, &Language::id);
    (same == table.end() ? table.emplace_back() : *same) = std::move(language);
  }
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> table = [] {
    std::vector<Language> rows;
    read_table(share_folder() / "languages.yaml", rows);
    if (const fs::path own = home_folder() / "languages.yaml"; access(own.c_str(), F_OK) == 0)
      read_table(own, rows);
    return rows;
  }();
  return table;
}

}  // namespace judge
