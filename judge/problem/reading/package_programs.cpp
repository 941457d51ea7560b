#include "judge/problem/reading/package_programs.hpp"

#include <algorithm>
#include "judge/os/files.hpp"

namespace judge {
namespace {

bool has_extension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
  return std::ranges::contains(extensions, extension_of(file));
}

bool is_document(const fs::path& file) {
  return has_extension(file, {".md", ".txt", ".yaml", ".pdf", ".template"}) ||
         lowercase(file.stem().native()) == "readme";
}

}  // namespace

bool is_header(const fs::path& file) { return has_extension(file, {".h", ".hpp", ".hh", ".hxx", ".inc"}); }

bool is_cpp(const PackageProgram& program) {
  return std::ranges::any_of(program.files, [](const auto& file) {
    return has_extension(file.first, {".cpp", ".cc", ".cxx", ".c++"});
  });
}

bool mentions(const fs::path& file, std::initializer_list<std::string_view> words) {
  const std::string text = read_file(file, 64 * MiB);
  return std::ranges::any_of(words, [&](std::string_view word) { return text.contains(word); });
}

bool mentions(const PackageProgram& program, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(program.paths(), [&](const fs::path& file) { return mentions(file, words); });
}

PackageProgram folder_program(const Folder& folder) {
  return {.name = folder.name, .files = folder.all_files()};
}

PackageProgram file_program(const Folder& folder, const std::string& file) {
  PackageProgram program{.name = file, .files = {{file, folder.files.at(file)}}};
  if (!is_cpp(program) && extension_of(file) != ".c") return program;
  for (const auto& [name, path] : folder.files) {
    if (is_header(name)) program.files[name] = path;
  }
  return program;
}

std::vector<PackageProgram> programs_in(const Folder& folder) {
  std::vector<PackageProgram> programs;
  for (const auto& [file, path] : folder.files) {
    if (!is_header(file) && !is_document(file)) programs.push_back(file_program(folder, file));
  }
  for (const Folder& child : folder.folders) {
    if (!child.empty()) programs.push_back(folder_program(child));
  }
  std::ranges::sort(programs, natural_less, &PackageProgram::name);
  return programs;
}

}  // namespace judge
