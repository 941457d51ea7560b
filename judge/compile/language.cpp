#include "judge/compile/language.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

std::string main_file(const std::vector<NamedFile>& files, const std::string& entry,
                      const Language& language) {
  const NamedFile* first = nullptr;
  for (const NamedFile& file : files) {
    if (file.name == entry) return file.name;
    if (!language.is_source(file.name)) continue;
    const std::string stem = lowercase(fs::path(file.name).replace_extension().native());
    if (first == nullptr || stem == "__main__" || stem == "main") first = &file;
    if (stem == "__main__" && entry.empty()) break;
  }
  return first == nullptr ? files.front().name : first->name;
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

Source Language::arrange(Source source) const {
  if (source.files.size() == 1 && !rename.empty()) source.files[0].name = rename;
  for (NamedFile& file : source.files) {
    // A compiler would take such a name for an option.
    if (file.name.starts_with('-') || file.name.starts_with('@')) file.name[0] = '_';
  }
  source.entry = main_file(source.files, source.entry, *this);
  return source;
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
  if (source.is_outputs) return nullptr;
  if (!source.language.empty()) return &language_by_id(source.language);
  const Language* earliest = nullptr;
  for (const NamedFile& file : source.files) {
    const Language* language = language_of_file(file.name);
    if (language != nullptr && (earliest == nullptr || language < earliest)) earliest = language;
  }
  return earliest;
}

double time_factor_of(const Source& source) {
  const auto language = std::ranges::find(languages(), source.language, &Language::id);
  return language == languages().end() ? 1 : language->time_factor;
}

}  // namespace judge
