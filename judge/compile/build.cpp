#include "judge/compile/build.hpp"

#include <algorithm>

#include "judge/compile/compiler.hpp"
#include "judge/compile/driver.hpp"
#include "judge/compile/scripts.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr std::string_view log_name = "judge-compile.log";
// The program can read only this part of its entry. The list of inputs beside it tells files' sizes.
constexpr std::string_view program_folder = "program";

// Fills in the program's files and the log, or only the log if the source is at fault.
Build build_cached(Hash key, const Source& source, const std::function<std::string(const BuildSite&)>& make,
                   const CompileLimits& limits, Sandbox& sandbox, const std::stop_token& stop) {
  key.add(program_folder).add(source.entry);
  for (const NamedFile& file : source.files) key.add(file.name).add(file.bytes);
  key.add(source.preprocessing.defines);
  for (const NamedFile& header : source.preprocessing.headers) key.add(header.name).add(header.bytes);
  for (const auto& [include, header] : source.preprocessing.includes)
    key.add(Strings{include.first, include.second, header});
  // What an unconfined compiler made may hold files that a confined one could not have read.
  key.add(sandbox.confined() ? "confined" : "unconfined");
  const auto fill = [&](const fs::path& folder, BuildInputs& inputs) {
    make_folders(folder / program_folder);
    write_file(folder / log_name, sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
      return make({folder / program_folder, limits, slot, inputs});
    }));
  };
  try {
    const CacheEntry entry = cached_build(key.hex(), BuildInputs::Detail::quick, fill);
    const CacheEntry files{entry.folder / program_folder, entry.in_use};
    return {Program{.readable = {files.folder}, .files = files}, read_file(entry.folder / log_name), ""};
  } catch (const CompileError& error) {
    return {std::nullopt, error.log, ""};
  }
}

void prepare_to_run(Program& program, const Language& language, const Driver& driver,
                    const std::string& main) {
  const fs::path& folder = program.files.folder;
  for (const std::string& word : language.run) {
    const std::string with_folder = replace_all(driver.filled(word), "{folder}", folder.native());
    const std::string with_program = replace_all(with_folder, "{program}", (folder / program_name).native());
    program.command.push_back(replace_all(with_program, "{main}", (folder / main).native()));
  }
  if (const std::optional<Tool> runtime = driver.runtime()) {
    program.command[0] = runtime->path;
    program.probed = runtime->probed;
    program.readable.append_range(runtime->readable);
  } else {
    program.readable.append_range(driver.libraries());
  }
  program.readable.append_range(driver.readable());
  program.probed.append_range(language.tries);
  program.policy = language.policy;
  program.system_calls = language.system_calls;
  program.environment = language.environment;
  program.crash_marks = language.crash_marks;
  program.time_factor = language.time_factor;
  driver.use_warmed(program);
}

// The command without its paths, or a script that is written out in it.
std::string describe(Strings command, const Tool& tool) {
  command[0] = fs::canonical(tool.path).filename();
  std::erase_if(command, [](const std::string& word) {
    return word == "-o" || word == "-c" || word.contains('{') || word.contains('\n');
  });
  return join(command, " ");
}

Build build_scripted(const Source& source, const CompileLimits& limits, Sandbox& sandbox,
                     const std::stop_token& stop) {
  const auto make = [&](const BuildSite& site) { return build_by_script(source.files, site); };
  Build result = build_cached(Hash().add("script"), source, make, limits, sandbox, stop);
  result.toolchain = "build and run scripts";
  if (Program* program = result.program ? &*result.program : nullptr) {
    program->command = {"/bin/sh", "-c", R"(exec "$0" "$@")", program->files.folder / "run"};
    program->readable.append_range(system_code_folders());
    program->probed = runtime_probes();
    program->policy = Policy::toolchain;
  }
  return result;
}

}  // namespace

std::optional<std::string> missing_toolchain(const Language& language) {
  try {
    const std::unique_ptr<Driver> driver = driver_for(language);
    driver->compiler();
    driver->runtime();
    return std::nullopt;
  } catch (const JudgeError& error) {
    if (language.package.empty()) return error.what();
    return fmt::format("{}; for {}, install the package {}", error.what(), language.name, language.package);
  }
}

Build build(const Source& source, const Language& language, const CompileLimits& limits, Sandbox& sandbox,
            const std::stop_token& stop) {
  const Source arranged = language.arrange(source);
  const Strings& command = language.compile.empty() ? language.run : language.compile;
  if (const auto missing = missing_toolchain(language)) throw JudgeError("{}", *missing);
  const std::unique_ptr<Driver> driver = driver_for(language);
  const Tool tool = driver->compiler();
  const CacheEntry warmed = driver->warm_up(sandbox, stop);
  Hash key;
  key.add(language.compile_environment).add(language.driver);
  if (const std::optional<Tool> runtime = driver->runtime()) key.add(runtime->identity);
  key.add(tool.identity)
      .add(command)
      .add(language.gcc)
      .add(language.prelude)
      .add(language.extensions)
      .add(language.readable);
  const auto make = [&](const BuildSite& site) { return compile(arranged, language, site); };
  Build result = build_cached(key, arranged, make, limits, sandbox, stop);
  if (result.program) {
    result.program->warmed = warmed;
    prepare_to_run(*result.program, language, *driver, arranged.entry);
  }
  result.toolchain = describe(command, tool);
  return result;
}

Build build(const Source& source, const CompileLimits& limits, Sandbox& sandbox,
            const std::stop_token& stop) {
  if (is_scripted(source)) return build_scripted(source, limits, sandbox, stop);
  const Language* language = language_of(source);
  if (language == nullptr) {
    throw InputError("{} is not in a known language",
                     source.files.empty() ? "an empty program" : source.files[0].name);
  }
  return build(source, *language, limits, sandbox, stop);
}

}  // namespace judge
