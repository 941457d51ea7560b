#include "judge/compile/compiler.hpp"

#include <algorithm>
#include <cstring>

#include "judge/compile/opening.hpp"
#include "judge/compile/precompiled.hpp"

namespace judge {
namespace {

constexpr Duration worth_a_header = 250ms;

void lay_out(const std::vector<NamedFile>& files, const fs::path& folder) {
  for (const auto& entry : fs::directory_iterator(folder)) fs::remove_all(entry.path());
  for (const NamedFile& file : files) {
    make_folders((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes);
  }
}

bool mentions(const RunOutcome& outcome, std::string_view text) {
  return outcome.errors.find(text) != std::string::npos;
}

// As in "a.cpp:3:7: error: ...". Crashes do not write this, and a linker writes "collect2: error: ...".
bool blames_a_line(const RunOutcome& outcome) {
  return std::ranges::any_of(split_lines(outcome.errors), [](std::string_view line) {
    const size_t at = line.find(": error: ");
    if (at == std::string_view::npos) return false;
    const std::string_view place = line.substr(0, at);
    const size_t before_number = place.find_last_not_of("0123456789");
    return before_number != std::string_view::npos && place[before_number] == ':';
  });
}

// Such a source would read its own opening again, so that must stay in it.
bool includes_itself(const NamedFile& file) {
  return std::ranges::any_of(split_lines(file.bytes), [&](std::string_view line) {
    const auto has = [&](std::string_view text) { return line.find(text) != std::string_view::npos; };
    return has("include") && (has("FILE__") || has(file.name));
  });
}

std::string explain_failure(const RunOutcome& outcome, const CompileLimits& limits) {
  switch (outcome.stop) {
    case Stop::cpu_time:
    case Stop::wall_time:
      return outcome.errors + "Compiling was stopped at its time limit of " + format_time(limits.time) +
             ".\n";
    case Stop::memory:
      return outcome.errors + "Compiling was stopped at its memory limit of " + format_size(limits.memory) +
             ".\n";
    case Stop::output:
      return outcome.errors + "The compiled program is larger than the size limit of " +
             format_size(limits.file_size) +
             ". An array with an initialiser, such as = {1}, is stored whole.\n";
    default:
      if (mentions(outcome, "Permission denied")) {
        return outcome.errors +
               "The sandbox refused reading that file: only system headers can be included.\n";
      }
      return outcome.errors.empty() ? "The compiler failed without a message.\n" : outcome.errors;
  }
}

// Makes the compiler's messages about the precompiled header point into the source.
std::string restore_places(std::string log, const Opening& opening, const std::string& source_name) {
  const std::string marker = fmt::format("{}:", PrecompiledHeader::file_name);
  for (size_t at = 0; (at = log.find(marker, at)) != std::string::npos; ++at) {
    char* end = nullptr;
    const size_t line = std::strtoul(&log[at + marker.size()], &end, 10);
    if (line == 0 || line > opening.source_lines.size()) continue;
    log.replace(at, end - &log[at], fmt::format("{}:{}", source_name, opening.source_lines[line - 1]));
  }
  return log;
}

class Compiler {
 public:
  Compiler(const Language& language, const fs::path& folder, const CompileLimits& limits, Slot& slot)
      : language_(language), folder_(folder), limits_(limits), slot_(slot) {}

  RunOutcome plain(const std::vector<NamedFile>& files, const Strings& flags = {}, Strings readable = {}) {
    lay_out(files, folder_);
    readable.insert(readable.end(), language_.readable.begin(), language_.readable.end());
    ToolchainRun run{
        require_tool(language_.compile[0], language_.gcc.empty() ? Wrappers::skipped : Wrappers::allowed),
        {},
        folder_,
        readable,
        limits_};
    for (size_t i = 1; i < language_.compile.size(); ++i) {
      if (language_.compile[i] != "{sources}") {
        run.arguments.push_back(
            replace_all(replace_all(language_.compile[i], "{program}", program_name), "{folder}", "."));
        continue;
      }
      run.arguments.insert(run.arguments.end(), flags.begin(), flags.end());
      if (!language_.gcc.empty()) run.arguments.insert(run.arguments.end(), {"-x", language_.gcc});
      if (!language_.gcc.empty() && files.size() > 1) run.arguments.emplace_back("-I.");
      for (const NamedFile& file : files) {
        if (files.size() == 1 || language_.is_source(file.name)) run.arguments.push_back(file.name);
      }
    }
    return run_toolchain(run, slot_);
  }

  // With the fastest linker and, if one is ready, a precompiled header.
  RunOutcome tuned(const std::vector<NamedFile>& files) {
    Strings flags{"-pipe", "-fuse-ld=" + fastest_linker(), "--param=ggc-min-heapsize=524288"};
    if (fastest_linker() == "mold") flags.emplace_back("-Wl,--no-fork,--thread-count=2");
    if (!language_.sanitized) flags.emplace_back("-s");
    const bool is_lone_cpp = files.size() == 1 && language_.gcc == "c++" && !includes_itself(files[0]);
    const std::optional<Opening> opening = is_lone_cpp ? split_opening(files[0].bytes) : std::nullopt;
    if (!opening) return plain(files, flags);

    const PrecompiledHeader header(language_, opening->header);
    const std::optional<CacheEntry> ready = header.find();
    if (!ready) {
      RunOutcome outcome = plain(files, flags);
      if (outcome.stop == Stop::none && outcome.cpu_time > worth_a_header) header.request();
      return outcome;
    }
    flags.insert(flags.end(), {"-include", ready->folder / PrecompiledHeader::file_name});
    RunOutcome outcome = plain({{files[0].name, opening->rest}}, flags, {ready->folder});
    outcome.errors = restore_places(replace_all(outcome.errors, ready->folder.string() + "/", ""), *opening,
                                    files[0].name);
    return outcome;
  }

  void throw_if_broken(const RunOutcome& failed) {
    const auto broken = [&](const RunOutcome& outcome) {
      return JudgeError("the compiler {} is not working: {}", language_.compile[0],
                        trim(shorten(explain_failure(outcome, limits_), 1000)));
    };
    // A source can put any text in the log, so the log alone never proves a fault of the machine.
    const bool disk_is_full = mentions(failed, "No space left on device") &&
                              fs::space(folder_).available < static_cast<std::uintmax_t>(limits_.file_size);
    if (failed.stop == Stop::none && (disk_is_full || failed.signal != 0 || failed.child_killed))
      throw broken(failed);
    if (language_.probe.empty()) return;
    // A source that was blamed never reached the linker, so the probe need not either.
    const Strings flags =
        blames_a_line(failed) && !language_.gcc.empty() ? Strings{"-fsyntax-only"} : Strings{};
    const RunOutcome probed = plain({{"probe." + language_.extensions[0], language_.probe}}, flags);
    if (!probed.succeeded()) throw broken(probed);
  }

 private:
  const Language& language_;
  const fs::path& folder_;
  const CompileLimits& limits_;
  Slot& slot_;
};

}  // namespace

std::string compile(const std::vector<NamedFile>& files, const Language& language, const fs::path& folder,
                    const CompileLimits& limits, Slot& slot) {
  if (language.compile.empty()) {
    lay_out(files, folder);
    return "";
  }
  Compiler compiler(language, folder, limits, slot);
  RunOutcome outcome;
  try {
    outcome = language.gcc.empty() ? compiler.plain(files) : compiler.tuned(files);
  } catch (const UlimitError&) {
    if (language.gcc.empty()) throw;
    outcome.exit_status = 1;
  }
  // Speed never changes a verdict: any failure that the tuning could have caused is tried again without it.
  const bool is_final = outcome.succeeded() ||
                        (outcome.stop == Stop::none ? blames_a_line(outcome) : outcome.stop != Stop::memory);
  if (!is_final && !language.gcc.empty()) outcome = compiler.plain(files);
  if (!outcome.succeeded()) {
    compiler.throw_if_broken(outcome);
    throw CompileError{explain_failure(outcome, limits)};
  }
  if (language.run[0] == "{program}" && access((folder / program_name).c_str(), X_OK) != 0) {
    throw JudgeError("the compiler {} is not working: it reported success but wrote no program",
                     language.compile[0]);
  }
  return outcome.errors;
}

std::string run_build_script(const std::vector<NamedFile>& files, const fs::path& folder,
                             const CompileLimits& limits, Slot& slot) {
  lay_out(files, folder);
  for (const NamedFile& file : files)
    fs::permissions(folder / file.name, fs::perms::owner_exec, fs::perm_options::add);
  if (!fs::exists(folder / "build")) return "";
  // The shell honours the script's own first line, and runs it itself if it has none.
  const RunOutcome outcome =
      run_toolchain({require_tool("/bin/sh"), {"-c", "./build"}, folder, {}, limits}, slot);
  if (!outcome.succeeded()) throw CompileError{explain_failure(outcome, limits)};
  if (access((folder / "run").c_str(), X_OK) != 0)
    throw CompileError{"The build script made no executable \"run\".\n"};
  return outcome.errors;
}

}  // namespace judge
