#include "judge/compile/source_place.hpp"

#include "judge/compile/language.hpp"

namespace judge {

std::string_view Place::text() const {
  const std::vector<std::string_view> lines = split_lines(without_bom(file->bytes));
  return line >= 1 && line <= std::ssize(lines) ? trim(lines[line - 1]) : "";
}

const NamedFile* own_file(std::string_view path, const Source& source) {
  if (path.starts_with("/usr/lib") || path.starts_with("/usr/include") || path.contains("/include/c++/"))
    return nullptr;
  const std::string full = (std::filesystem::path("/") / path).lexically_normal();
  for (const NamedFile& header : source.preprocessing.headers) {
    if (full.ends_with("/" + header.name)) return &header;
  }
  const Language& language = *language_of(source);
  for (const NamedFile& file : source.files) {
    const std::string name =
        source.files.size() == 1 && !language.rename.empty() ? language.rename : file.name;
    if (full.ends_with("/" + name) || full.ends_with("/_" + name.substr(1))) return &file;
  }
  // A driver may have named it after what is in it.
  const bool is_renamed = source.files.size() == 1 && language.rename.empty() && !language.driver.empty();
  return is_renamed && language.is_source(full) ? source.files.data() : nullptr;
}

Diagnosis diagnosis_at(const Place& place, std::string kind, std::string text, const Source& source) {
  if (source.files.size() > 1 || place.file != source.files.data())
    text.insert(std::min(text.find('\n'), text.size()), " (in " + place.file->name + ")");
  return {place.line, std::move(text), std::move(kind), "", shorten(place.text(), 200)};
}

}  // namespace judge
