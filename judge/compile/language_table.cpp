// Reads languages.yaml.

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

void read_field(const std::string& key, const YAML::Node& value, Language& language) {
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
  const auto require = [&](bool holds, std::string_view complaint) {
    if (!holds) throw InputError("{}.{} {}", language.id, key, complaint);
  };
  if (texts.contains(key)) {
    language.*texts.at(key) = value.as<std::string>();
  } else if (lists.contains(key)) {
    require(value.IsSequence(), "must be a list, such as [a, b]");
    *lists.at(key) = value.as<Strings>();
  } else if (key == "time_factor") {
    language.time_factor = parse_number(value.Scalar()).value_or(0);
    require(language.time_factor >= 0.1 && language.time_factor <= 100, "must be a number from 0.1 to 100");
  } else {
    require(key == "explain", "is not a known field");
    require(value.Scalar() == "traceback", "can only be traceback");
    language.explain = Language::Explain::by_traceback;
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

Language read_row(const std::string& id, const YAML::Node& row, const std::vector<Language>& earlier) {
  Language language;
  language.id = language.name = id;
  for (const auto& field : row) read_field(field.first.as<std::string>(), field.second, language);
  for (std::string& extension : language.extensions) extension.erase(0, extension.find_first_not_of('.'));
  if (language.extensions.empty()) throw InputError("{}.extensions is missing", id);
  if (language.compile.empty() && language.run.empty()) throw InputError("{} needs compile or run", id);
  if (language.run.empty()) language.run = {"{program}"};

  const auto first = std::ranges::find_if(earlier, [&](const Language& other) {
    return std::ranges::count(other.extensions, language.extensions[0]) > 0;
  });
  if (first != earlier.end()) inherit(language, *first);
  if (language.icpc.empty()) language.icpc = id;
  if (!language.gcc.empty()) language.explain = Language::Explain::by_sanitizers;
  return language;
}

void read_table(const fs::path& file, std::vector<Language>& table) {
  const std::string text = read_file(file);
  try {
    for (const auto& row : YAML::Load(text)) {
      Language language = read_row(row.first.as<std::string>(), row.second, table);
      const auto same = std::ranges::find(table, language.id, &Language::id);
      (same == table.end() ? table.emplace_back() : *same) = std::move(language);
    }
  } catch (const std::runtime_error& error) {
    throw InputError("{}: {}", file.string(), error.what());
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
