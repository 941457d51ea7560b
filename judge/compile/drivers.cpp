// The one place where the general build code meets a particular compiler.

#include "judge/compile/gcc/driver.hpp"

namespace judge {

std::unique_ptr<Driver> driver_for(const Language& language) {
  if (!language.gcc.empty()) return std::make_unique<GccDriver>(language);
  return std::make_unique<Driver>(language);
}

}  // namespace judge
