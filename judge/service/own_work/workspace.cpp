#include "judge/service/own_work/workspace.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/override_settings.hpp"

namespace judge {

namespace {

constexpr std::string_view known_keys =
    "include defines language template time_limit memory_limit output_limit checker tolerance ignore_case "
    "input_file output_file interactor";

std::string macro_of(const std::string& define) { return define.substr(0, define.find_first_of("=(")); }

// Anyone may leave a file in a shared folder such as /tmp.
bool is_trusted(const fs::path& file) {
  struct stat info{};
  return stat(file.c_str(), &info) == 0 && S_ISREG(info.st_mode) &&
         (info.st_uid == getuid() ||
          (stat(file.parent_path().c_str(), &info) == 0 && (info.st_mode & S_IWOTH) == 0));
}

std::optional<fs::path> settings_in(const fs::path& folder) {
  std::optional<fs::path> found;
  for (const char* name : {workspace_file, "judge.yml", "Judge.yaml", "JUDGE.YAML", "judge.yaml.txt"}) {
    if (!is_trusted(folder / name) || (found && fs::equivalent(*found, folder / name))) continue;
    if (found) throw InputError("{} and {} both hold settings; keep one", found->string(), name);
    found = folder / name;
  }
  return found;
}

fs::path path_in(const fs::path& folder, const std::string& written) {
  const char* home = std::getenv("HOME");
  return written.starts_with("~/") && home != nullptr ? home / fs::path(written.substr(2)) : folder / written;
}

Overrides read_overrides(const Yaml& settings, const fs::path& file) {
  const auto number = [&](const char* key) {
    return settings[key] ? std::optional(settings[key].number()) : std::nullopt;
  };
  return OverrideSettings{
      number("time_limit"),          number("memory_limit"),         number("output_limit"),
      number("tolerance"),           settings["checker"].text(),     settings["ignore_case"].flag(),
      settings["input_file"].text(), settings["output_file"].text(), settings["interactor"].text()}
      .checked(file.parent_path(),
               [&](std::string_view key) { return fmt::format("{}: {}", file.string(), key); });
}

void add_settings(const fs::path& file, Workspace& workspace) {
  const Yaml settings(read_settings(file), file);
  settings.refuse_unknown_keys(known_keys);
  const fs::path folder = file.parent_path();
  SourceSettings& source = workspace.source;
  for (const std::string& name : settings["include"].texts())
    source.add_include_folder(path_in(folder, name), file.string() + ": include:");
  for (const std::string& define : settings["defines"].words())
    source.add_define(define, file.string() + ": defines:");
  for (const std::string& id : settings["language"].texts()) {
    try {
      source.usual_languages.push_back(language_by_id(id).id);
    } catch (const InputError& error) {
      settings["language"].fail(error.what());
    }
  }
  workspace.overrides = combined(workspace.overrides, read_overrides(settings, file));
  if (workspace.source_template.empty() && settings["template"])
    workspace.source_template = path_in(folder, settings["template"].text());
}

}  // namespace

void SourceSettings::add_include_folder(const fs::path& folder, std::string_view origin) {
  std::error_code missing;
  if (!fs::is_directory(folder, missing)) throw InputError("{} {} is not a folder", origin, folder.string());
  include_folders.push_back(fs::canonical(folder));
}

void SourceSettings::add_define(const std::string& define, std::string_view origin) {
  const std::string macro = macro_of(define);
  const auto is_letter = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (macro.empty() || (macro[0] >= '0' && macro[0] <= '9') || !std::ranges::all_of(macro, is_letter) ||
      define.find_first_of("\r\n") != std::string::npos)
    throw InputError("{} \"{}\" is not of the form NAME or NAME=VALUE", origin, define);
  if (!std::ranges::contains(defines, macro, macro_of)) defines.push_back(define);
}

Workspace read_workspace(Workspace given, const fs::path& first_folder) {
  std::vector<fs::path> folders;
  if (!first_folder.empty()) folders.push_back(first_folder);
  std::error_code deleted;
  for (fs::path folder = fs::current_path(deleted); !folder.empty();
       folder = folder.has_relative_path() ? folder.parent_path() : "") {
    if (folder != first_folder) folders.push_back(folder);
  }
  for (const fs::path& folder : folders) {
    if (const auto file = settings_in(folder)) add_settings(*file, given);
  }
  // A copy of the template then finds the headers that lie beside that.
  if (fs::is_regular_file(given.source_template, deleted))
    given.source.add_include_folder(given.source_template.parent_path(), "");
  return given;
}

}  // namespace judge
