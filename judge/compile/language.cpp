#include "judge/compile/language.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

std::string main_file(const std::vector<NamedFile>& files, const std::string& entry,
                      const Language& language) {
  const auto is_marked = [&](const NamedFile& file) {
    return language.main_mark.empty() || lowercase(file.bytes).contains(language.main_mark);
  };
  const bool any_is_marked = std::ranges::any_of(files, is_marked);
  const NamedFile* first = nullptr;
  for (const NamedFile& file : files) {
    if (file.name == entry) return file.name;
    if (!language.is_source(file.name) || (any_is_marked && !is_marked(file))) continue;
    // An entry may also be the name of a class or a module.
    if (("." + entry).ends_with("." + fs::path(file.name).stem().string())) return file.name;
    const std::string stem = lowercase(fs::path(file.name).replace_extension().native());
    if (first == nullptr || stem == "__main__" || stem == "main") first = &file;
    if (stem == "__main__" && entry.empty()) break;
  }
  return first == nullptr ? files.front().name : first->name;
}

const Language* listing(const std::string& extension) {
  if (extension.empty()) return nullptr;
  return find_language(extension, [&](const Language& language) {
    return std::ranges::contains(language.extensions, extension);
  });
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
    if (drop_bom) file.bytes = std::string(without_bom(file.bytes));
    // A compiler would take such a name for an option.
    if (file.name.starts_with('-') || file.name.starts_with('@')) file.name[0] = '_';
  }
  source.entry = main_file(source.files, source.entry, *this);
  for (const NamedFile& file : files) {
    if (!std::ranges::contains(source.files, file.name, &NamedFile::name)) source.files.push_back(file);
  }
  return source;
}

const Language* language_with_id(const std::string& id) {
  if (id.empty()) return nullptr;
  return find_language(id, [&](const Language& language) { return language.id == id; });
}

const Language& language_by_id(const std::string& id) {
  const auto is_named = [&](const Language& language) {
    return lowercase(language.id) == lowercase(id) || lowercase(language.name) == lowercase(id);
  };
  if (const Language* named = find_language(id, is_named)) return *named;
  if (const Language* by_extension = listing(lowercase(id))) return *by_extension;
  Strings ids;
  std::ranges::transform(languages(), std::back_inserter(ids), &Language::id);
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
  const Language* language = language_with_id(source.language);
  return language == nullptr ? 1 : language->time_factor;
}

}  // namespace judge
