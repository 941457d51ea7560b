#include "judge/compile/tool.hpp"

#include <sys/stat.h>

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <set>
#include <sstream>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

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
    if (entry.path().filename().native().find("-linux-") != std::string::npos) add_code(entry.path());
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

std::optional<Tool> tool_at(fs::path path, Wrappers wrappers) {
  std::error_code missing;
  if (fs::equivalent(path, path.parent_path() / "rustup", missing)) path = behind_rustup(path).value_or("");
  if (access(path.c_str(), X_OK) != 0 || !fs::is_regular_file(path, missing)) return std::nullopt;
  const fs::path real = fs::canonical(path);
  // These would need the user's own folders or the network.
  if (real.filename() == "ccache" || real.filename() == "distcc") return std::nullopt;
  if (wrappers == Wrappers::skipped && read_range(open_for_reading(real).get(), 0, 2) == "#!")
    return std::nullopt;

  Tool tool{path, system_code_folders(), runtime_probes(), real.native() + " " + package_stamp(real)};
  tool.readable.push_back(real);
  for (const fs::path& folder : std::set{path.parent_path(), real.parent_path()}) {
    const fs::path prefix = folder.parent_path();
    if (folder.filename() == "bin" && prefix != "/usr" && prefix != "/") add_installation(prefix, tool);
  }
  return tool;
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
  struct stat info {};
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
    return all;
  }();
  return folders;
}

}  // namespace judge
