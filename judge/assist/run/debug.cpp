#include "judge/assist/run/debug.hpp"

#include <algorithm>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>

#include "judge/compile/gcc/checks.hpp"
#include "judge/compile/tool.hpp"
#include "judge/os/temporary.hpp"
#include "judge/task/package_build.hpp"

namespace judge {

namespace {

// gdb inherits the lock, so the folder is neither swept away nor evicted before gdb ends.
void hold_after_exec(const fs::path& folder) { flock(open(folder.c_str(), O_RDONLY), LOCK_SH); }

void allow_stack_of(Bytes size) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(size, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
}

}  // namespace

void debug(const Package& package, const TestCase& test, const Source& source, Sandbox& sandbox,
           const std::function<void()>& ready) {
  const Language& language = *language_of(source);
  if (language.gcc.empty())
    throw InputError("--debug works for what GCC compiles, and this is {}", language.name);
  const std::optional<Tool> gdb = find_tool("gdb");
  if (!gdb) throw JudgeError("gdb is not installed; install the package gdb");
  const Build built = build_solution(package, source, with_debug_information(language), {}, sandbox, {});
  if (!built.program)
    throw InputError("{} does not compile:\n{}", source.files[0].name, shorten(built.log, 4000));

  // The build's own copy of the source may lack its opening, which was precompiled.
  const TemporaryFolder folder;
  for (const NamedFile& file : language.arrange(source).files) write_file(folder / file.name, file.bytes);
  Strings command{gdb->path, "-q",         "-cd", folder.path(), "-d", built.program->files.folder,
                  "-d",      folder.path()};
  if (!test.input.empty()) {
    const std::string name = package.input_file.empty() ? "judge-input" : package.input_file;
    write_file(folder / name, open_for_reading(test.input).get());
    if (package.input_file.empty()) command.insert(command.end(), {"-ex", "set args < judge-input"});
  }
  command.push_back(built.program->command[0]);

  ready();
  hold_after_exec(folder.path());
  hold_after_exec(built.program->files.in_use->path());
  allow_stack_of(package.limits.memory);
  replace_process(command);
}

}  // namespace judge
