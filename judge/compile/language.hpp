#pragma once

#include <filesystem>
#include <optional>

#include "judge/model/source.hpp"
#include "judge/model/text.hpp"

namespace judge {

// A row of the language table; docs/languages.md describes the fields.
struct Language {
  std::string id;
  std::string name;
  Strings extensions;
  std::string gcc;  // "c" or "c++" if the compiler is GCC, which allows the faster paths
  std::string rename;
  Strings compile;
  Strings run;
  Strings readable;
  Strings environment;
  std::string probe;  // a program that must compile, to tell a broken compiler from a broken source
  bool sanitized = false;

  bool is_source(const std::filesystem::path& file) const;
};

const std::vector<Language>& languages();
const Language& language_by_id(const std::string& id);
const Language* language_of_file(const std::filesystem::path& file);  // null if there is none

// A folder with a `build` or `run` script needs no language.
bool is_scripted(const Source& source);

// The source's stated language, or else the one that its files' extensions give. Null if none.
const Language* language_of(const Source& source);

// The same GCC language with the sanitizers and the library's own checks.
Language with_sanitizers(Language language);

}  // namespace judge
