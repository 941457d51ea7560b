#include "judge/compile/toolchain_run.hpp"

namespace judge {

RunOutcome run_toolchain(const ToolchainRun& run, Slot& slot) {
  const Descriptor output = memory_file();
  RunSpec spec{.command = {run.tool.path},
               // Huge pages spare the compiler most of its page faults.
               .environment = {run.tool.search_path(), "TMPDIR=" + run.folder.string(), "LC_ALL=C",
                               "GLIBC_TUNABLES=glibc.malloc.hugetlb=1"},
               .readable = run.tool.readable,
               .writable = {run.folder},
               .limits = {run.limits.time, run.limits.time + 5s, run.limits.memory, run.limits.file_size},
               .policy = Policy::toolchain,
               .output = output.get()};
  spec.command.insert(spec.command.end(), run.arguments.begin(), run.arguments.end());
  spec.readable.insert(spec.readable.end(), run.readable.begin(), run.readable.end());
  Launcher& launcher = slot.contestant().launcher;
  launcher.start(std::move(spec));
  RunOutcome outcome = launcher.wait(slot.stop());
  outcome.errors += read_range(output.get(), 0, 16 * KiB);
  return outcome;
}

}  // namespace judge
