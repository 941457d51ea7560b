#include "judge/problem/generated_files.hpp"

#include <fmt/core.h>
#include "judge/model/text.hpp"

namespace judge {
namespace {

constexpr const char* record_name = ".judge-generated";

}  // namespace

GeneratedFiles read_generated_files(const fs::path& root) {
  GeneratedFiles files;
  if (!fs::is_regular_file(fs::symlink_status(root / record_name))) return files;
  const std::string text = read_file(root / record_name);
  for (const std::string_view line : split_lines(text)) {
    const Strings words = split_words(line);
    if (words.size() < 3 || line.starts_with('#')) continue;
    const fs::path place = fs::path(line.substr(words[0].size() + words[1].size() + 2)).lexically_normal();
    if (place.is_relative() && *place.begin() != "..") files[place] = {words[0], words[1]};
  }
  return files;
}

void write_generated_files(const fs::path& root, const GeneratedFiles& files) {
  std::string text =
      "# Lets `judge generate` tell its own files from those that were made or changed by hand.\n";
  for (const auto& [place, file] : files)
    text += fmt::format("{} {} {}\n", file.recipe, file.digest, place.string());
  replace_file(root / record_name, text);
}

}  // namespace judge
