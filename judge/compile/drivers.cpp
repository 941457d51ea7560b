// The one place where the general build code meets a particular compiler.

#include "judge/compile/gcc/driver.hpp"
#include "judge/compile/go/driver.hpp"
#include "judge/compile/jvm/driver.hpp"

namespace judge {

const Strings& driver_names() {
  static const Strings names{"go", "javac", "jvm"};
  return names;
}

std::unique_ptr<Driver> driver_for(const Language& language) {
  if (!language.gcc.empty()) return std::make_unique<GccDriver>(language);
  if (language.driver == "go") return std::make_unique<GoDriver>(language);
  if (language.driver == "javac") return std::make_unique<JavacDriver>(language);
  if (language.driver == "jvm") return std::make_unique<JvmDriver>(language);
  return std::make_unique<Driver>(language);
}

}  // namespace judge
