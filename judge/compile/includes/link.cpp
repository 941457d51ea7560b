#include "judge/compile/includes/link.hpp"

#include <filesystem>

#include "judge/compile/includes/directives.hpp"

namespace judge {

namespace {

namespace fs = std::filesystem;

void link(NamedFile& file, const Preprocessing& own) {
  const fs::path folder = fs::path("/" + file.name).parent_path();
  std::string linked;
  size_t copied_to = 0;
  for (const Directive& directive : find_directives(file.bytes).all) {
    for (const auto& [spelling, whole] : directive.references) {
      const auto header = own.includes.find({file.name, spelling.in(file.bytes)});
      if (header == own.includes.end()) continue;
      linked.append(file.bytes, copied_to, spelling.begin - copied_to);
      linked += '"' + fs::path("/" + header->second).lexically_relative(folder).string() + '"';
      copied_to = spelling.end;
    }
  }
  file.bytes = linked.append(file.bytes, copied_to);
}

}  // namespace

Source with_includes_linked(Source source) {
  if (source.preprocessing.includes.empty()) return source;
  for (NamedFile& file : source.files) link(file, source.preprocessing);
  for (NamedFile& header : source.preprocessing.headers) link(header, source.preprocessing);
  return source;
}

}  // namespace judge
