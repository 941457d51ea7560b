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
  // For localtime, hardware_concurrency, a look at its own memory, and setlocale.
  spec.readable.insert(spec.readable.end(),
                       {"/etc/localtime", "/sys/devices/system/cpu/online", "/proc/self/status",
                        "/usr/lib/locale", "/usr/share/locale/locale.alias"});
  return spec;
}

}  // namespace judge
