// Reads languages.yaml.

#include <algorithm>
#include <cstring>
#include <mutex>

#include "judge/compile/driver.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/yaml.hpp"

namespace judge {
namespace {

void read_field(const Yaml& field, Language& language) {
  const std::string& key = field.key();
  static const std::map<std::string, std::string Language::*> texts{
      {"name", &Language::name},           {"icpc", &Language::icpc},   {"package", &Language::package},
      {"main_mark", &Language::main_mark}, {"gcc", &Language::gcc},     {"rename", &Language::rename},
      {"probe", &Language::probe},         {"frame", &Language::frame}, {"profiler", &Language::profiler}};
  const std::map<std::string_view, Strings*> lists{{"extensions", &language.extensions},
                                                   {"compile", &language.compile},
                                                   {"compile_environment", &language.compile_environment},
                                                   {"polygon", &language.polygon},
                                                   {"reference", &language.reference},
                                                   {"tries", &language.tries},
                                                   {"crash_patterns", &language.crash_marks.patterns},
                                                   {"run", &language.run},
                                                   {"debug_compile", &language.debug_compile},
                                                   {"debug_run", &language.debug_run},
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
  } else if (key == "thread_exception") {
    language.crash_marks.in_thread = field.text();
  } else if (key == "compiler_is_script") {
    language.compiler_is_script = field.flag();
  } else if (key == "drop_bom") {
    language.drop_bom = field.flag();
  } else if (key == "files") {
    language.files.clear();
    for (const Yaml& file : field.fields()) {
      if (!is_plain_file_name(file.key())) file.fail("expected a plain file name");
      language.files.push_back({file.key(), file.text()});
    }
  } else if (key == "driver") {
    language.driver = field.text();
    if (!std::ranges::contains(driver_names(), language.driver))
      field.fail("expected " + join(driver_names(), " or "));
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
  if (marks.patterns.empty()) marks.patterns = first.crash_marks.patterns;
  if (marks.in_thread.empty()) marks.in_thread = first.crash_marks.in_thread;
  if (marks.out_of_memory.empty()) marks.out_of_memory = first.crash_marks.out_of_memory;
  if (first.explain == Language::Explain::by_traceback && language.gcc.empty())
    language.explain = first.explain;
}

// Starts from the row that it is like, or from an empty one.
Language read_row(const Yaml& row, Language language) {
  language.id = language.name = row.key();
  for (const Yaml& field : row.fields()) {
    if (field.key() != "like") read_field(field, language);
  }
  for (std::string& extension : language.extensions) extension.erase(0, extension.find_first_not_of('.'));
  if (language.extensions.empty()) row.fail("it needs extensions");
  if (language.compile.empty() && language.run.empty()) row.fail("it needs compile or run");
  if (language.run.empty()) language.run = {"{program}"};
  if (!language.gcc.empty()) language.explain = Language::Explain::by_sanitizers;
  return language;
}

// In the built-in table, a row starts at each line that starts with a letter.
Strings split_rows(std::string_view text) {
  Strings rows;
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty() && std::isalpha(static_cast<unsigned char>(line[0])) != 0) rows.emplace_back();
    if (!rows.empty() && !trim(line).starts_with('#')) rows.back().append(line).append("\n");
  }
  return rows;
}

// Parsing every row would slow each command down, so a built-in one is parsed when it is first wanted.
class Table {
 public:
  Table() : unread_(split_rows(read_settings(file_))), rows_(unread_.size()) {
    const fs::path own = home_folder() / "languages.yaml";
    if (access(own.c_str(), F_OK) != 0) return;
    all();
    const Yaml own_rows(read_settings(own), own);
    for (const Yaml& row : own_rows.fields()) {
      Language language = completed(row, rows_.size());
      const auto same = std::ranges::find(rows_, language.id, &Language::id);
      if (same != rows_.end()) keep_package_names(language, *same);
      (same == rows_.end() ? rows_.emplace_back() : *same) = std::move(language);
    }
  }

  const std::vector<Language>& all() {
    find("", [](const Language&) { return false; });
    return rows_;
  }

  const Language* find(std::string_view word, const std::function<bool(const Language&)>& wanted,
                       size_t end = SIZE_MAX) {
    const std::scoped_lock lock(mutex_);
    for (size_t index = 0; index < std::min(end, rows_.size()); ++index) {
      if (index < unread_.size() && !unread_[index].empty()) {
        if (strcasestr(unread_[index].c_str(), std::string(word).c_str()) == nullptr) continue;
        rows_[index] = completed(Yaml(unread_[index], file_).fields().at(0), index);
        unread_[index].clear();
      }
      if (wanted(rows_[index])) return &rows_[index];
    }
    return nullptr;
  }

 private:
  Language model_for(const Yaml& row, size_t rows_before) {
    if (!row["like"]) return {};
    const std::string id = row["like"].text();
    const Language* found = find(id, [&](const Language& other) { return other.id == id; }, rows_before);
    if (found == nullptr) row["like"].fail("no earlier row has that id");
    Language model = *found;
    model.icpc.clear();
    model.polygon.clear();
    model.reference.clear();
    return model;
  }

  Language completed(const Yaml& row, size_t rows_before) {
    Language language = read_row(row, model_for(row, rows_before));
    const std::string& extension = language.extensions[0];
    const auto lists_it = [&](const Language& other) {
      return std::ranges::contains(other.extensions, extension);
    };
    if (const Language* first = find(extension, lists_it, rows_before)) inherit(language, *first);
    if (language.icpc.empty()) language.icpc = language.id;
    return language;
  }

  // A package's fingerprint depends on these, and must not change with a compiler's flags.
  static void keep_package_names(Language& language, const Language& replaced) {
    if (language.polygon.empty()) language.polygon = replaced.polygon;
    if (language.reference.empty()) language.reference = replaced.reference;
  }

  fs::path file_ = share_folder() / "languages.yaml";
  Strings unread_;
  std::vector<Language> rows_;
  std::recursive_mutex mutex_;
};

Table& table() {
  static Table only;
  return only;
}

}  // namespace

const std::vector<Language>& languages() { return table().all(); }

const Language* find_language(std::string_view word, const std::function<bool(const Language&)>& wanted) {
  return table().find(word, wanted);
}

}  // namespace judge
