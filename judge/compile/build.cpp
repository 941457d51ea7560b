#include "judge/compile/build.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>

#include "judge/compile/compiler.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr std::string_view log_name = "judge-compile.log";

using Compile = std::function<std::string(const fs::path& folder, Slot& slot)>;

// Fills in the program's files and the log, or only the log if the source is at fault.
Build build_cached(Hash key, const std::vector<NamedFile>& files, const Compile& compile, Sandbox& sandbox,
                   const std::stop_token& stop) {
  for (const NamedFile& file : files) key.add(file.name).add(file.bytes);
  // What an unconfined compiler made may hold files that a confined one could not have read.
  key.add(sandbox.confined() ? "confined" : "unconfined");
  try {
    const CacheEntry entry = cached(key.hex(), [&](const fs::path& folder) {
      write_file(folder / log_name, sandbox.with_slot(Sandbox::Use::shared, stop,
                                                      [&](Slot& slot) { return compile(folder, slot); }));
    });
    return {Program{{}, {entry.folder}, Policy::program, entry}, read_file(entry.folder / log_name), ""};
  } catch (const CompileError& error) {
    return {std::nullopt, error.log, ""};
  }
}

std::vector<NamedFile> files_to_compile(const Source& source, const Language& language) {
  std::vector<NamedFile> files = source.files;
  if (files.size() == 1 && !language.rename.empty()) files[0].name = language.rename;
  for (NamedFile& file : files) {
    // A compiler would take such a name for an option.
    if (file.name.starts_with('-') || file.name.starts_with('@')) file.name[0] = '_';
    // Python refuses even a comment in an encoding that the file does not declare.
    if (language.id.starts_with("python") && language.is_source(file.name) &&
        file.bytes.substr(0, 200).find("coding") == std::string::npos) {
      file.bytes = utf8::replace_invalid(file.bytes);
    }
  }
  return files;
}

std::string main_file(const std::vector<NamedFile>& files, const std::string& entry,
                      const Language& language) {
  const NamedFile* first = nullptr;
  for (const NamedFile& file : files) {
    if (file.name == entry) return file.name;
    if (!language.is_source(file.name)) continue;
    const std::string stem = lowercase(fs::path(file.name).replace_extension().native());
    if (first == nullptr || stem == "__main__" || stem == "main") first = &file;
    if (stem == "__main__" && entry.empty()) break;
  }
  return first == nullptr ? files.front().name : first->name;
}

void set_command(Program& program, const Language& language, const std::string& main) {
  const fs::path& folder = program.files.folder;
  for (const std::string& word : language.run) {
    const std::string with_folder = replace_all(word, "{folder}", folder.native());
    const std::string with_program = replace_all(with_folder, "{program}", (folder / program_name).native());
    program.command.push_back(replace_all(with_program, "{main}", (folder / main).native()));
  }
  program.environment = language.environment;
  Strings needed;
  if (language.run[0] != "{program}") {
    const Tool interpreter = require_tool(language.run[0], Wrappers::skipped);
    program.command[0] = interpreter.path;
    needed = interpreter.readable;
  } else if (std::ranges::count(language.compile, "-static") == 0) {
    needed = require_tool(language.compile[0]).readable;
  }
  if (language.sanitized) {
    program.policy = Policy::sanitized;
    needed.insert(needed.end(),
                  {"/proc/self/status", "/proc/self/maps", "/proc/self/cmdline", "/proc/self/environ"});
  }
  program.readable.insert(program.readable.end(), needed.begin(), needed.end());
  program.readable.insert(program.readable.end(), language.readable.begin(), language.readable.end());
}

Build build_by_script(const Source& source, const CompileLimits& limits, Sandbox& sandbox,
                      const std::stop_token& stop) {
  const std::optional<Tool> compiler = find_tool("/usr/bin/c++");
  const auto compile = [&](const fs::path& folder, Slot& slot) {
    return run_build_script(source.files, folder, limits, slot);
  };
  Build result = build_cached(Hash().add("script").add(compiler ? compiler->identity : ""), source.files,
                              compile, sandbox, stop);
  result.toolchain = "build and run scripts";
  if (Program* program = result.program ? &*result.program : nullptr) {
    program->command = {"/bin/sh", "-c", R"(exec "$0" "$@")", program->files.folder / "run"};
    program->readable.insert(program->readable.end(), system_code_folders().begin(),
                             system_code_folders().end());
    program->policy = Policy::toolchain;
  }
  return result;
}

}  // namespace

Build build(const Source& source, const Language& language, const CompileLimits& limits, Sandbox& sandbox,
            const std::stop_token& stop) {
  const std::vector<NamedFile> files = files_to_compile(source, language);
  Strings recipe = language.compile.empty() ? language.run : language.compile;
  const Tool tool = require_tool(recipe[0], language.gcc.empty() ? Wrappers::skipped : Wrappers::allowed);
  const auto compile_here = [&](const fs::path& folder, Slot& slot) {
    return compile(files, language, folder, limits, slot);
  };
  Build result = build_cached(Hash().add(tool.identity).add(recipe).add(language.gcc), files, compile_here,
                              sandbox, stop);
  if (result.program) set_command(*result.program, language, main_file(files, source.entry, language));

  recipe[0] = fs::canonical(tool.path).filename();
  std::erase_if(recipe, [](const std::string& word) { return word == "-o" || word.starts_with('{'); });
  result.toolchain = join(recipe, " ");
  return result;
}

Build build(const Source& source, const CompileLimits& limits, Sandbox& sandbox,
            const std::stop_token& stop) {
  if (is_scripted(source)) return build_by_script(source, limits, sandbox, stop);
  const Language* language = language_of(source);
  if (language == nullptr) {
    throw InputError("{} is not in a known language",
                     source.files.empty() ? "an empty program" : source.files[0].name);
  }
  return build(source, *language, limits, sandbox, stop);
}

}  // namespace judge
