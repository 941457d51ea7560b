#include "judge/compile/language.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

Language read_row(const std::string& id, const YAML::Node& row) {
  Language language;
  language.id = language.name = id;
  const std::map<std::string, std::string*> texts{{"name", &language.name},
                                                  {"gcc", &language.gcc},
                                                  {"rename", &language.rename},
                                                  {"probe", &language.probe}};
  const std::map<std::string, Strings*> lists{{"extensions", &language.extensions},
                                              {"compile", &language.compile},
                                              {"run", &language.run},
                                              {"readable", &language.readable},
                                              {"environment", &language.environment}};
  for (const auto& field : row) {
    const auto key = field.first.as<std::string>();
    if (texts.contains(key)) {
      *texts.at(key) = field.second.as<std::string>();
    } else if (lists.contains(key)) {
      if (!field.second.IsSequence()) throw InputError("{}.{} must be a list, such as [a, b]", id, key);
      *lists.at(key) = field.second.as<Strings>();
    } else {
      throw InputError("{}.{} is not a known field", id, key);
    }
  }
  for (std::string& extension : language.extensions) extension.erase(0, extension.find_first_not_of('.'));
  if (language.extensions.empty()) throw InputError("{}.extensions is missing", id);
  if (language.compile.empty() && language.run.empty()) throw InputError("{} needs compile or run", id);
  if (language.run.empty()) language.run = {"{program}"};
  return language;
}

void read_table(const fs::path& file, std::vector<Language>& table) {
  const std::string text = read_file(file);
  try {
    for (const auto& row : YAML::Load(text)) {
      Language language = read_row(row.first.as<std::string>(), row.second);
      const auto same = std::ranges::find(table, language.id, &Language::id);
      (same == table.end() ? table.emplace_back() : *same) = std::move(language);
    }
  } catch (const std::runtime_error& error) {
    throw InputError("{}: {}", file.string(), error.what());
  }
}

const Language* listing(const std::string& extension) {
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

std::string extension_of(const fs::path& file) {
  return file.has_extension() ? file.extension().string().substr(1) : "";
}

}  // namespace

bool Language::is_source(const fs::path& file) const {
  const std::string extension = extension_of(file);
  return std::ranges::count(extensions, extension) + std::ranges::count(extensions, lowercase(extension)) > 0;
}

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

const Language& language_by_id(const std::string& id) {
  Strings ids;
  for (const Language& language : languages()) {
    if (lowercase(language.id) == lowercase(id) || lowercase(language.name) == lowercase(id)) return language;
    ids.push_back(language.id);
  }
  if (const Language* by_extension = listing(lowercase(id))) return *by_extension;
  throw InputError("there is no language \"{}\"; the known ones are {}", id, join(ids, ", "));
}

const Language* language_of_file(const fs::path& file) {
  const Language* exact = listing(extension_of(file));
  return exact != nullptr ? exact : listing(lowercase(extension_of(file)));
}

bool is_scripted(const Source& source) {
  return source.language.empty() && std::ranges::any_of(source.files, [](const NamedFile& file) {
           return file.name == "build" || file.name == "run";
         });
}

const Language* language_of(const Source& source) {
  if (!source.language.empty()) return &language_by_id(source.language);
  const Language* earliest = nullptr;
  for (const NamedFile& file : source.files) {
    const Language* language = language_of_file(file.name);
    if (language != nullptr && (earliest == nullptr || language < earliest)) earliest = language;
  }
  return earliest;
}

Language with_sanitizers(Language language) {
  std::erase(language.compile, "-static");
  // A run may go on after an overflow, which is often harmless and would hide the cause of a crash.
  const Strings flags{"-O0",
                      "-g1",
                      "-fsanitize=address,undefined,float-cast-overflow",
                      "-fno-sanitize-recover=all",
                      "-fsanitize-recover=signed-integer-overflow,shift,float-cast-overflow",
                      "-D_GLIBCXX_DEBUG"};
  language.compile.insert(std::ranges::find(language.compile, "{sources}"), flags.begin(), flags.end());
  // As shared libraries, the two sanitizers cannot both report to a file. A fixed address keeps the
  // program out of their shadow memory on kernels that randomise widely.
  language.compile.insert(language.compile.end(), {"-static-libasan", "-static-libubsan", "-no-pie"});
  language.sanitized = true;
  return language;
}

}  // namespace judge
