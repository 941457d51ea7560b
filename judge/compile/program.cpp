#include "judge/compile/program.hpp"

namespace judge {

RunSpec Program::spec(const Strings& arguments, const RunLimits& limits) const {
  RunSpec spec{.command = {},
               .environment = {"PATH=/usr/bin:/bin", "TMPDIR=."},
               .readable = readable,
               .probed = probed,
               .system_calls = system_calls,
               .limits = limits,
               .policy = policy,
               .crash_marks = crash_marks};
  const std::string memory = std::to_string(limits.memory / MiB);
  for (const std::string& word : command) spec.command.push_back(replace_all(word, "{memory}", memory));
  for (const std::string& variable : environment)
    spec.environment.push_back(replace_all(variable, "{memory}", memory));
  spec.command.insert(spec.command.end(), arguments.begin(), arguments.end());
  // For localtime, hardware_concurrency and setlocale.
  spec.readable.insert(spec.readable.end(), {"/etc/localtime", "/sys/devices/system/cpu/online",
                                             "/usr/lib/locale", "/usr/share/locale/locale.alias"});
  return spec;
}

}  // namespace judge
