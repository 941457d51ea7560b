#include "judge/compile/includes/lost_headers.hpp"

#include <algorithm>

#include "judge/compile/includes/directives.hpp"
#include "judge/compile/language.hpp"

namespace judge {
namespace {

struct LostHeader {
  std::string name;
  Strings uses;
  Strings providers;
};

std::string missing_includes(std::string_view text) {
  static const LostHeader lost[] = {{"cassert", {"assert"}, {"<cassert>", "<assert.h>"}},
                                    {"cstdint",
                                     {"int8_t", "int16_t", "int32_t", "int64_t"},
                                     {"<cstdint>", "<stdint.h>", "<bits/stdc++.h>"}}};
  const auto is_there = [&](const std::string& word) { return text.contains(word); };
  std::string includes;
  for (const LostHeader& header : lost) {
    if (std::ranges::any_of(header.uses, is_there) && std::ranges::none_of(header.providers, is_there))
      includes += "#include <" + header.name + ">\n";
  }
  return includes;
}

// After the first run of system headers, which can then still be precompiled.
void add_missing_includes(std::string& text) {
  const std::string includes = missing_includes(text);
  if (includes.empty()) return;
  const auto is_system_header = [&](const Directive& directive) {
    return directive.name == "include" && !directive.references.empty() &&
           directive.references[0].spelling.in(text).starts_with('<');
  };
  const std::vector<Directive> directives = find_directives(text).all;
  auto last = std::ranges::find_if(directives, is_system_header);
  if (last == directives.end()) return;
  while (last + 1 != directives.end() && is_system_header(last[1]) && last[1].line == last->line + 1) ++last;
  const size_t end = text.find('\n', last->range.end - 1);
  if (end == std::string::npos) return;
  const auto lines = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end), '\n');
  text.insert(end + 1, includes + "#line " + std::to_string(lines + 2) + "\n");
}

}  // namespace

Source with_lost_headers(Source source) {
  const Language* language =
      source.language.empty() ? language_of(source) : language_with_id(source.language);
  if (language == nullptr || language->gcc != "c++") return source;
  for (NamedFile& file : source.files) {
    if (language->is_source(file.name) ||
        std::filesystem::path(file.name).extension().native().starts_with(".h"))
      add_missing_includes(file.bytes);
  }
  for (NamedFile& header : source.preprocessing.headers) add_missing_includes(header.bytes);
  return source;
}

}  // namespace judge
