#include "judge/compile/scripts.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

bool is_marked_as_script(const NamedFile& file) {
  return file.name == "build" || file.name == "run" || file.name.ends_with(".sh") ||
         without_bom(file.bytes).starts_with("#!");
}

// The base names of the files that a script hands to a shell, as in `. "$here/settings"`.
std::set<fs::path> scripts_called_by(const NamedFile& script) {
  static const std::set<fs::path> shells{".", "source", "sh", "bash", "dash"};
  std::set<fs::path> names;
  for (const std::string_view line : split_lines(script.bytes)) {
    bool follows_shell = false;
    for (std::string word : split_words(line)) {
      std::erase_if(word, [](char c) { return std::string_view("\"';()").contains(c); });
      const fs::path name = fs::path(word).filename();
      // The name is still to come after an option, or after the first word of $(dirname "$0")/name.
      if (follows_shell) names.insert(name);
      follows_shell =
          shells.contains(name) || (follows_shell && (word.starts_with('-') || word.starts_with("$dirname")));
    }
  }
  return names;
}

// Neither the kernel nor a shell understands Windows line ends or a byte-order mark. Other files may be
// data, and keep their bytes.
void convert_scripts(std::vector<NamedFile>& files) {
  std::set<fs::path> called;
  std::set<const NamedFile*> converted;
  for (size_t before = -1; std::exchange(before, converted.size()) != converted.size();) {
    for (NamedFile& file : files) {
      const bool is_script = is_marked_as_script(file) || called.contains(fs::path(file.name).filename());
      if (!is_script || file.bytes.contains('\0') || !converted.insert(&file).second) continue;
      file.bytes = replace_all(without_bom(file.bytes), "\r\n", "\n");
      called.merge(scripts_called_by(file));
    }
  }
}

}  // namespace

std::string build_by_script(std::vector<NamedFile> files, const BuildSite& site) {
  convert_scripts(files);
  site.lay_out(files);
  for (const NamedFile& file : files)
    fs::permissions(site.folder / file.name, fs::perms::owner_exec, fs::perm_options::add);
  if (!fs::exists(site.folder / "build")) return "";
  // The shell honours the script's own first line, and runs it itself if it has none.
  ToolCall call{require_tool("/bin/sh"), {"-c", "./build"}};
  // The script's g++ is the one that builds everything else.
  if (const std::optional<Tool> compiler = find_tool("g++")) {
    call.readable = compiler->readable;
    call.environment = {"PATH=" + compiler->path.parent_path().string() + ":/usr/bin:/bin:/usr/local/bin"};
  }
  const RunOutcome outcome = site.run(call);
  if (!outcome.succeeded()) throw CompileError{site.explain(outcome)};
  if (access((site.folder / "run").c_str(), X_OK) != 0)
    throw CompileError{"The build script made no executable \"run\".\n"};
  return outcome.errors;
}

}  // namespace judge
