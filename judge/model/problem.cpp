#include "judge/model/problem.hpp"

namespace judge {

std::vector<fs::path> PackageProgram::paths() const {
  std::vector<fs::path> all;
  all.reserve(files.size() + headers.size());
  for (const auto& [file, path] : files) all.push_back(path);
  for (const auto& [header, content] : headers) {
    if (const auto* path = std::get_if<fs::path>(&content)) all.push_back(*path);
  }
  return all;
}

Strings with_seed(Strings command, std::int64_t seed) {
  for (std::string& word : command) word = replace_all(word, "{seed}", std::to_string(seed));
  return command;
}

}  // namespace judge
