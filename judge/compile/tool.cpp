#include "judge/compile/tool.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <set>
#include <sstream>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

bool is_program(const fs::path& path) {
  std::error_code missing;
  return access(path.c_str(), R_OK | X_OK) == 0 && fs::is_regular_file(path, missing);
}

// Adds an installation that is outside the system's own folders.
void add_installation(const fs::path& prefix, Tool& tool) {
  const auto add_code = [&](const fs::path& folder) {
    for (const char* part : {"bin", "include", "lib", "lib64", "libexec", "sysroot"})
      tool.readable.push_back(folder / part);
  };
  add_code(prefix);
  tool.readable.push_back(prefix / "pyvenv.cfg");
  // A self-contained compiler keeps its linker and C library in a folder named for its target.
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(prefix, ignored)) {
    if (entry.path().filename().native().contains("-linux-")) add_code(entry.path());
  }
  for (const char* part : {"etc", "share", "ssl"}) tool.probed.push_back(prefix / part);
}

// rustup's proxies need the user's own folders, so the default toolchain's own file stands in for one.
std::optional<fs::path> behind_rustup(const fs::path& proxy) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value == nullptr ? "" : value);
  };
  const fs::path home =
      variable("RUSTUP_HOME").empty() ? variable("HOME") + "/.rustup" : variable("RUSTUP_HOME");
  std::string toolchain = variable("RUSTUP_TOOLCHAIN");
  std::ifstream settings(home / "settings.toml");
  for (std::string line; toolchain.empty() && std::getline(settings, line);) {
    if (line.starts_with("default_toolchain"))
      std::istringstream(line.substr(line.find('=') + 1)) >> std::quoted(toolchain);
  }
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(fs::absolute(home) / "toolchains", missing)) {
    // The folder's name adds the machine's kind to a short name such as "stable".
    if ((entry.path().filename().string() + "-").starts_with(toolchain + "-"))
      return entry.path() / "bin" / proxy.filename();
  }
  return std::nullopt;
}

// The programs that a wrapper script starts by their full paths, as in `exec /opt/gcc/bin/g++ "$@"`.
std::vector<fs::path> programs_started_by(std::string_view script) {
  std::vector<fs::path> programs;
  for (const std::string_view line : split_lines(script)) {
    Strings words = split_words(line);
    std::erase(words, "exec");
    if (words.empty()) continue;
    std::erase_if(words[0], [](char c) { return c == '"' || c == '\''; });
    if (words[0].starts_with('/') && is_program(words[0])) programs.emplace_back(words[0]);
  }
  return programs;
}

std::string script_in(const fs::path& program) {
  const Descriptor file = open_for_reading(program);
  return read_range(file.get(), 0, 2) == "#!" ? read_range(file.get(), 0, 4 * KiB) : "";
}

void add_program(const fs::path& path, Tool& tool) {
  const fs::path real = fs::canonical(path);
  if (std::ranges::contains(tool.readable, real.native())) return;
  tool.readable.push_back(real);
  tool.identity += (tool.identity.empty() ? "" : " ") + real.native() + " " + package_stamp(real);
  for (const fs::path& folder : std::set{path.parent_path(), real.parent_path()}) {
    const fs::path prefix = folder.parent_path();
    if (folder.filename() == "bin" && prefix != "/usr" && prefix != "/") add_installation(prefix, tool);
  }
  for (const fs::path& wrapped : programs_started_by(script_in(real))) add_program(wrapped, tool);
}

std::optional<Tool> tool_at(fs::path path, Wrappers wrappers) {
  std::error_code missing;
  if (fs::equivalent(path, path.parent_path() / "rustup", missing)) path = behind_rustup(path).value_or("");
  if (!is_program(path)) return std::nullopt;
  const fs::path real = fs::canonical(path);
  // These would need the user's own folders or the network.
  if (real.filename() == "ccache" || real.filename() == "distcc") return std::nullopt;
  if (wrappers == Wrappers::skipped && !script_in(real).empty()) return std::nullopt;

  Tool tool{path, system_code_folders(), runtime_probes(), ""};
  add_program(path, tool);
  return tool;
}

// Where the loader has been told to find shared libraries, such as those of a compiler in /opt.
Strings loader_folders() {
  Strings folders;
  std::vector<fs::path> settings{"/etc/ld.so.conf"};
  std::error_code missing;
  settings.append_range(fs::directory_iterator("/etc/ld.so.conf.d", missing));
  for (const fs::path& file : settings) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with('/')) folders.emplace_back(trim(std::string_view(line).substr(0, line.find('#'))));
    }
  }
  return folders;
}

}  // namespace

fs::path Tool::home() const { return fs::canonical(path).parent_path().parent_path(); }

std::string Tool::search_path() const {
  return "PATH=/usr/bin:/bin:/usr/local/bin:" + path.parent_path().string();
}

std::optional<Tool> find_tool(const std::string& name, Wrappers wrappers) {
  if (name.starts_with('/')) return tool_at(name, wrappers);
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path == nullptr ? "/usr/bin:/bin" : search_path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (!folder.starts_with('/')) continue;
    if (auto tool = tool_at(fs::path(folder) / name, wrappers)) return tool;
  }
  return std::nullopt;
}

Tool require_tool(const std::string& name, Wrappers wrappers) {
  if (auto tool = find_tool(name, wrappers)) return *tool;
  throw JudgeError("{} is not installed, or is not on PATH", name);
}

std::string package_stamp(const fs::path& file) {
  struct stat info{};
  if (stat(file.c_str(), &info) != 0) return "";
  return fmt::format("{} {}.{}", info.st_size, info.st_mtim.tv_sec, info.st_mtim.tv_nsec);
}

const Strings& runtime_probes() {
  static const Strings places{"/etc/nsswitch.conf", "/etc/pki",          "/etc/selinux",  "/etc/ssl",
                              "/proc/cpuinfo",      "/proc/filesystems", "/proc/meminfo", "/proc/mounts",
                              "/proc/self",         "/proc/stat",        "/proc/sys",     "/sys",
                              "/usr/lib/ssl"};
  return places;
}

const Strings& system_code_folders() {
  // Not all of /usr: installed problems and their answers are in its share folder.
  static const Strings folders = [] {
    Strings all{"/bin",
                "/lib",
                "/lib64",
                "/usr/bin",
                "/usr/include",
                "/usr/lib",
                "/usr/lib64",
                "/usr/libexec",
                "/usr/local/bin",
                "/usr/local/lib",
                "/usr/local/include",
                "/usr/share/locale",
                "/etc/ld.so.cache",
                "/etc/ld.so.conf",
                "/etc/ld.so.conf.d"};
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator("/etc", ignored)) {
      if (entry.path().filename().native().starts_with("python3")) all.push_back(entry.path());
    }
    for (const std::string& folder : loader_folders()) {
      const auto holds_it = [&](const std::string& known) { return (folder + "/").starts_with(known + "/"); };
      if (std::ranges::none_of(all, holds_it)) all.push_back(folder);
    }
    return all;
  }();
  return folders;
}

}  // namespace judge
