#include "judge/compile/program.hpp"

#include <algorithm>

namespace judge {
namespace {

// Fills in {memory}, {memory-N}, {memory/N}, {memory*N} and {memory<N}, from the limit in MiB.
std::string with_memory(std::string word, Bytes limit) {
  constexpr std::string_view opening = "{memory";
  for (size_t at = 0; (at = word.find(opening, at)) != std::string::npos; ++at) {
    const size_t end = word.find('}', at);
    if (end == std::string::npos) break;
    const char operation = word[at + opening.size()];
    const Bytes operand = std::strtol(&word[at + opening.size() + 1], nullptr, 10);
    Bytes value = limit;
    if (operation == '-') value = std::max(limit - operand, limit / 4);
    if (operation == '/' && operand > 0) value = limit / operand;
    if (operation == '*') value = limit * operand;
    if (operation == '<') value = std::min(limit, operand);
    word.replace(at, end + 1 - at, std::to_string(std::max<Bytes>(value, 1)));
  }
  return word;
}

}  // namespace

RunSpec Program::spec(const Strings& arguments, const RunLimits& limits) const {
  RunSpec spec{.command = {},
               .environment = {"PATH=/usr/bin:/bin", "TMPDIR=."},
               .readable = readable,
               .probed = probed,
               .system_calls = system_calls,
               .limits = limits,
               .policy = policy,
               .crash_marks = crash_marks,
               .sampling = sampling,
               .sample_log = sample_log};
  const Bytes memory = limits.memory / MiB;
  for (const std::string& word : command) spec.command.push_back(with_memory(word, memory));
  for (const std::string& variable : environment) spec.environment.push_back(with_memory(variable, memory));
  spec.command.append_range(arguments);
  // For localtime, hardware_concurrency and setlocale.
  spec.readable.insert(spec.readable.end(), {"/etc/localtime", "/sys/devices/system/cpu/online",
                                             "/usr/lib/locale", "/usr/share/locale/locale.alias"});
  return spec;
}

}  // namespace judge
