#include "judge/compile/gcc/checks.hpp"

#include <algorithm>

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
  language.compile.insert(language.compile.end(), {"-Wuninitialized", "-Wmaybe-uninitialized"});
  return language;
}

Language with_debug_information(Language language) {
  std::erase(language.compile, "-static");  // gdb prints containers only with the shared library
  language.compile.insert(std::ranges::find(language.compile, "{sources}"),
                          {"-O0", "-g", "-D_GLIBCXX_ASSERTIONS"});
  return language;
}

}  // namespace judge
