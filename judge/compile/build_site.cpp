#include "judge/compile/build_site.hpp"

namespace judge {

void BuildSite::lay_out(const std::vector<NamedFile>& files) const {
  for (const auto& entry : fs::directory_iterator(folder)) fs::remove_all(entry.path());
  for (const NamedFile& file : files) {
    make_folders((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes);
  }
}

RunOutcome BuildSite::run(const ToolCall& call) const {
  const Descriptor output = memory_file();
  const Descriptor lookups = memory_file();
  RunSpec spec{.command = {call.tool.path},
               // Huge pages spare the compiler most of its page faults.
               .environment = {call.tool.search_path(), "TMPDIR=" + folder.string(), "LC_ALL=C",
                               "GLIBC_TUNABLES=glibc.malloc.hugetlb=1"},
               .readable = call.tool.readable,
               .writable = {folder},
               .system_calls = call.system_calls,
               .limits = {limits.time, limits.time + 5s, limits.memory, limits.file_size},
               .policy = Policy::toolchain,
               .toolchain_files = limits.files,
               .output = output.get(),
               .lookup_log = lookups.get()};
  spec.command.append_range(call.arguments);
  for (const std::string& variable : call.environment) {
    const std::string name = variable.substr(0, variable.find('=') + 1);
    std::erase_if(spec.environment, [&](const std::string& usual) { return usual.starts_with(name); });
    spec.environment.push_back(variable);
  }
  spec.readable.append_range(call.readable);
  Launcher& launcher = slot.solution_box().launcher;
  launcher.start(std::move(spec));
  RunOutcome outcome = launcher.wait(slot.stop());
  outcome.errors =
      replace_all(outcome.errors + read_range(output.get(), 0, 16 * KiB), folder.native() + "/", "");
  inputs.add_lookups(read_range(lookups.get(), 0, size_of(lookups.get())));
  return outcome;
}

std::string BuildSite::explain(const RunOutcome& failed) const {
  switch (failed.stop) {
    case Stop::cpu_time:
    case Stop::wall_time:
      return failed.errors + "Compiling was stopped at its time limit of " + format_time(limits.time) + ".\n";
    case Stop::memory:
      return failed.errors + "Compiling was stopped at its memory limit of " + format_size(limits.memory) +
             ".\n";
    case Stop::output:
      return failed.errors + "The compiled program is larger than the size limit of " +
             format_size(limits.file_size) +
             ". An array with an initialiser, such as = {1}, is stored whole.\n";
    default:
      if (failed.mentions("Permission denied"))
        return failed.errors +
               "The sandbox refused reading that file: only system headers can be included.\n";
      return failed.errors.empty() ? "The compiler failed without a message.\n" : failed.errors;
  }
}

}  // namespace judge
