#include "judge/service/contest/contest_files.hpp"

#include "judge/os/files.hpp"

namespace judge {
namespace {

const Strings file_names{"contest.yaml", "problems.yaml", "accounts.yaml", "teams.yaml",
                         "contest.json", "problems.json", "accounts.json", "teams.json"};

}  // namespace

Folder scan_contest(const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw InputError("{} is not a folder; judge contest makes one", folder.string());
  Folder top = scan_top(folder);
  top.respell(file_names);
  return top;
}

std::optional<fs::path> file_of(const Folder& top, const std::string& stem) {
  for (const char* extension : {".yaml", ".json"}) {
    if (top.files.contains(stem + extension)) return top.files.at(stem + extension);
  }
  return std::nullopt;
}

fs::path required_file(const Folder& top, const std::string& stem) {
  if (const std::optional<fs::path> file = file_of(top, stem)) return *file;
  throw InputError("{}.yaml is missing; judge contest makes a whole folder", (top.path / stem).string());
}

Yaml read_yaml(const fs::path& file, const std::string& text) {
  Yaml value(text, file);
  if (!value) throw InputError("{} is empty", file.string());
  return value;
}

Yaml read_yaml(const fs::path& file) { return read_yaml(file, read_settings(file, 4 * MiB)); }

std::string id_in(const Yaml& field, const std::string& fallback) {
  std::string id = field.text(fallback);
  if (!is_contest_id(id))
    field.fail(fmt::format("\"{}\" cannot be an id: use up to 36 Latin letters, digits, - and _", id));
  return id;
}

}  // namespace judge
