#include "judge/compile/gcc/checks.hpp"

#include <algorithm>

#include "judge/compile/driver.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"

namespace judge {

Language with_sanitizers(Language language) {
  std::erase(language.compile, "-static");
  // A run may go on after an overflow, which is often harmless and would hide the cause of a crash.
  const Strings flags{"-O0",
                      "-g1",
                      "-fsanitize=address,undefined,float-cast-overflow",
                      "-fno-sanitize-recover=all",
                      "-fsanitize-recover=signed-integer-overflow,shift,float-cast-overflow",
                      "-D_GLIBCXX_DEBUG"};
  language.compile.insert(std::ranges::find(language.compile, "{sources}"), flags.begin(), flags.end());
  // As shared libraries, the two sanitizers cannot both report to a file. A fixed address keeps the
  // program out of their shadow memory on kernels that randomise widely.
  language.compile.insert(language.compile.end(), {"-static-libasan", "-static-libubsan", "-no-pie"});
  if (language.gcc == "c++") language.prelude = read_file(helpers_folder() / "checked_index.h");
  language.policy = Policy::sanitized;
  language.readable.insert(language.readable.end(), {"/proc/self/status", "/proc/self/maps",
                                                     "/proc/self/cmdline", "/proc/self/environ"});
  return language;
}

Language with_light_checks(const Language& language) {
  Language light = with_sanitizers(language);
  std::ranges::replace(light.compile, std::string("-D_GLIBCXX_DEBUG"), "-D_GLIBCXX_ASSERTIONS");
  std::ranges::replace(light.compile, std::string("-O0"), "-O1");
  return light;
}

Language with_warnings(Language language) {
  language.compile.insert(language.compile.end(), {"-Wuninitialized", "-Wmaybe-uninitialized", "-Wformat",
                                                   "-ftrivial-auto-var-init=pattern"});
  return language;
}

Language with_debug_information(Language language) {
  std::erase(language.compile, "-static");  // gdb prints containers only with the shared library
  language.compile.insert(std::ranges::find(language.compile, "{sources}"),
                          {"-O0", "-g", "-D_GLIBCXX_ASSERTIONS"});
  return language;
}

std::optional<Language> with_wrap_checks(const Language& sanitized) {
  const std::string plugin = library_folder() / "wrap_checks.so";
  const std::string runtime = library_folder() / "libwrap_reports.a";
  if (!fs::exists(plugin)) return std::nullopt;
  Language language = sanitized;
  // After the sources, where it does not call for a precompiled header of its own.
  language.compile.insert(language.compile.end(), {"-fplugin=" + plugin, "-Wl," + runtime});
  language.readable.insert(language.readable.end(), {plugin, runtime});
  return language;
}

Language with_line_numbers(Language language) {
  language.compile.insert(std::ranges::find(language.compile, "{sources}"), "-g1");
  if (!std::ranges::contains(language.compile, "-static")) language.compile.emplace_back("-static");
  return language;
}

}  // namespace judge
