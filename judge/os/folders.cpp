#include "judge/os/folders.hpp"

#include <cstdlib>

#include "judge/model/error.hpp"

namespace judge {
namespace {

fs::path environment_path(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path user_folder(const char* own_variable, const char* xdg_variable, const char* below_home) {
  if (const fs::path own = environment_path(own_variable); !own.empty()) return fs::absolute(own);
  if (const fs::path xdg = environment_path(xdg_variable); xdg.is_absolute()) return xdg / "judge";
  if (const fs::path home = environment_path("HOME"); home.is_absolute()) return home / below_home / "judge";
  throw InputError("neither HOME nor {} is set", own_variable);
}

fs::path find_program() {
  const fs::path self = fs::read_symlink("/proc/self/exe");
  const bool is_in_library = self.parent_path().native().ends_with("/lib/judge");  // as the server is
  return is_in_library ? (self.parent_path() / "../../bin/judge").lexically_normal() : self;
}

fs::path prefix() { return program_path().parent_path().parent_path(); }

}  // namespace

const fs::path& home_folder() {
  static const fs::path path = user_folder("JUDGE_HOME", "XDG_DATA_HOME", ".local/share");
  return path;
}

const fs::path& cache_folder() {
  static const fs::path path = user_folder("JUDGE_CACHE", "XDG_CACHE_HOME", ".cache");
  return path;
}

const fs::path& program_path() {
  static const fs::path path = find_program();
  return path;
}

const fs::path& share_folder() {
  static const fs::path path = prefix() / "share/judge";
  return path;
}

const fs::path& library_folder() {
  static const fs::path path = prefix() / "lib/judge";
  return path;
}

}  // namespace judge
