#include "judge/compile/program.hpp"

namespace judge {

RunSpec Program::spec(const Strings& arguments, const RunLimits& limits) const {
  RunSpec spec{.command = command,
               .environment = {"PATH=/usr/bin:/bin", "TMPDIR=."},
               .readable = readable,
               .limits = limits,
               .policy = policy};
  spec.command.insert(spec.command.end(), arguments.begin(), arguments.end());
  spec.environment.insert(spec.environment.end(), environment.begin(), environment.end());
  // For localtime, hardware_concurrency and setlocale.
  spec.readable.insert(spec.readable.end(), {"/etc/localtime", "/sys/devices/system/cpu/online",
                                             "/usr/lib/locale", "/usr/share/locale/locale.alias"});
  return spec;
}

}  // namespace judge
