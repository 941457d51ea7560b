#include "judge/compile/package_languages.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "judge/compile/language.hpp"

namespace judge {
namespace {

// It has no row, but shares an extension with one, and must not be taken for that.
constexpr const char* python2 = "python2";

bool matches(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

}  // namespace

std::string language_of_polygon_type(const std::string& type) {
  if (matches("python.2*", type) || matches("python*pypy2*", type)) return python2;
  std::string id;
  size_t longest = 0;
  find_language("polygon:", [&](const Language& language) {
    for (const std::string& pattern : language.polygon) {
      if (pattern.size() <= longest || !matches(pattern, type)) continue;
      longest = pattern.size();
      id = language.id;
    }
    return false;
  });
  return id;
}

std::string language_of_icpc_code(const std::string& code) {
  const Language* first =
      find_language(code, [&](const Language& language) { return language.icpc == code; });
  return first != nullptr && language_with_id(code) == nullptr ? "" : code;
}

std::string language_of_first_lines(const std::vector<NamedFile>& files) {
  const auto is_python2 = [](const NamedFile& file) {
    return file.name.ends_with(".py") && matches("#!*python2*", file.bytes.substr(0, file.bytes.find('\n')));
  };
  return std::ranges::any_of(files, is_python2) ? python2 : "";
}

std::set<std::string> icpc_codes_of_polygon_types(const std::string& patterns) {
  std::set<std::string> codes;
  for (const std::string& pattern : split_words(replace_all(patterns.empty() ? "*" : patterns, ";", " "))) {
    // A type starts with its language's name, as an extension or an id does.
    const std::string family = pattern.substr(0, pattern.find_first_of(".*0123456789"));
    for (const Language& language : languages()) {
      const std::string name = language.icpc.substr(0, language.icpc.find_first_of("0123456789"));
      if (family.empty() || family == name || family == language.extensions[0]) codes.insert(language.icpc);
    }
  }
  return codes;
}

int reference_rank(const PackageProgram& program) {
  int rank = best_reference_rank + 1;
  const Language* preferred = find_language("reference:", [&](const Language& language) {
    if (language.reference.empty()) return false;
    --rank;
    const auto is_listed = [&](const std::string& name) {
      return std::ranges::any_of(language.reference, [&](const std::string& extension) {
        return lowercase(name).ends_with("." + extension);
      });
    };
    // A folder of scripts may not tell which of them to start.
    if (language.run[0] != "{program}") return is_listed(program.name);
    return std::ranges::any_of(program.files, [&](const auto& file) { return is_listed(file.first); });
  });
  return preferred == nullptr ? 0 : std::max(rank, 0);
}

}  // namespace judge
