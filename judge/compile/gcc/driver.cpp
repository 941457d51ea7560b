#include "judge/compile/gcc/driver.hpp"

#include <algorithm>
#include <ranges>

#include "judge/compile/gcc/lean_library.hpp"
#include "judge/compile/gcc/usual.hpp"
#include "judge/compile/includes/link.hpp"

namespace judge {
namespace {

constexpr Duration worth_a_header = 250ms;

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
bool includes_itself(const Source& source) {
  const NamedFile& file = source.files[0];
  if (std::ranges::contains(source.preprocessing.includes | std::views::values, file.name)) return true;
  return std::ranges::any_of(split_lines(file.bytes), [&](std::string_view line) {
    const auto has = [&](std::string_view text) { return line.contains(text); };
    return has("include") && (has("FILE__") || has(file.name));
  });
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

// Speed never changes a verdict, so any other failure is tried again without the tuning.
bool is_final(const RunOutcome& tuned) {
  if (tuned.stop != Stop::none) return tuned.stop != Stop::memory;
  // A header's templates were instantiated before the source could specialise what they use.
  return tuned.succeeded() || (blames_a_line(tuned) && !tuned.mentions("after instantiation"));
}

bool lacks_a_symbol(const RunOutcome& outcome) {
  return !outcome.succeeded() &&
         (outcome.mentions("undefined symbol") || outcome.mentions("undefined reference"));
}

// Code reaches its data by 32-bit offsets, and the linker complains of each one that is too far.
bool has_too_much_data(const RunOutcome& outcome) {
  return !outcome.succeeded() && !blames_a_line(outcome) &&
         (outcome.mentions("relocation truncated to fit") || outcome.mentions("failed to convert GOTPCREL"));
}

}  // namespace

Tool GccDriver::compiler() const { return require_tool(language().tool(), Wrappers::allowed); }

RunOutcome GccDriver::compile(const Source& given, const BuildSite& site) const {
  const Source source = with_includes_linked(given);
  try {
    if (RunOutcome outcome = tuned(source, site); is_final(outcome)) return outcome;
  } catch (const UlimitError&) {
    // The plain way needs fewer threads, and less address space.
  }
  RunOutcome outcome = plain(source, site, {});
  if (has_too_much_data(outcome)) {
    outcome.errors = "The global and static arrays are too large: together they must stay under 2 GiB.\n";
  }
  return outcome;
}

RunOutcome GccDriver::probe(const Source& sound, const RunOutcome& failed, const BuildSite& site) const {
  // A source that was blamed never reached the linker, so the probe need not either.
  return plain(sound, site, {blames_a_line(failed) ? Strings{"-fsyntax-only"} : Strings{}});
}

Strings GccDriver::libraries() const {
  return std::ranges::contains(language().compile, "-static") ? Strings{} : Driver::libraries();
}

void GccDriver::Tuning::use(const SharedBuild& build, const BuildSite& site) {
  site.inputs.add_inputs_of(build.entry.folder, build.inputs);
  readable.push_back(build.entry.folder);
}

RunOutcome GccDriver::plain(const Source& source, const BuildSite& site, const Tuning& tuning) const {
  auto [flags, readable, has_prelude] = tuning;
  for (const std::string& define : source.preprocessing.defines) flags.push_back("-D" + define);
  flags.insert(flags.end(), {"-x", language().gcc});
  if (source.files.size() > 1) flags.emplace_back("-I.");
  if (language().prelude.empty() || has_prelude) return run(source, site, flags, readable);
  Source with_prelude = source;
  with_prelude.preprocessing.headers.push_back({"judge-prelude.h", language().prelude});
  flags.insert(flags.end(), {"-include", "judge-prelude.h"});
  return run(with_prelude, site, flags, readable);
}

RunOutcome GccDriver::tuned(const Source& source, const BuildSite& site) const {
  Tuning tuning{{"-pipe", "-fuse-ld=" + fastest_linker(), "--param=ggc-min-heapsize=524288"}};
  if (fastest_linker() == "mold") tuning.flags.emplace_back("-Wl,--no-fork,--thread-count=2");
  if (std::ranges::none_of(language().compile,
                           [](const std::string& flag) { return flag.starts_with("-g"); }))
    tuning.flags.emplace_back("-s");
  // The other linkers take from an archive only what the files before it need.
  const bool takes_any_order = fastest_linker() == "mold" || fastest_linker() == "lld";
  if (const std::optional<SharedBuild> library =
          takes_any_order ? find_lean_library(language()) : std::nullopt) {
    Tuning lean = tuning;
    lean.use(*library, site);
    lean.flags.append_range(Strings{"-nodefaultlibs", "-fno-use-linker-plugin", "-Wl,--build-id=none",
                                    library->entry.folder / lean_library_name});
    if (RunOutcome outcome = with_header(source, site, lean); !lacks_a_symbol(outcome)) return outcome;
  }
  return with_header(source, site, tuning);
}

RunOutcome GccDriver::with_header(const Source& source, const BuildSite& site, const Tuning& tuning) const {
  const bool is_lone_cpp = source.files.size() == 1 && language().gcc == "c++" && !includes_itself(source);
  const std::optional<Opening> opening = is_lone_cpp ? split_opening(source.files[0].bytes) : std::nullopt;
  if (!opening)
    return source.files.size() > 1 ? with_shared_header(source, site, tuning) : plain(source, site, tuning);

  const PrecompiledHeader own(language(), opening->header, source.preprocessing.defines);
  if (const std::optional<SharedBuild> ready = own.find()) {
    Tuning first = tuning;
    first.flags.append_range(Strings{"-include", ready->entry.folder / PrecompiledHeader::file_name});
    return with_opening(source, *opening, *ready, site, first);
  }
  const std::optional<UsualHeader> usual = find_usual_header(language(), source);
  std::optional<RunOutcome> outcome;
  if (usual) {
    Tuning by_name = tuning;
    by_name.flags.append_range(Strings{"-iquote", usual->build.entry.folder});
    outcome = with_opening(source, usual->opening, usual->build, site, by_name);
  }
  // The messages about a fault must be those of the source as it was written.
  if (!outcome || blames_a_line(*outcome)) outcome = plain(source, site, tuning);
  const bool could_gain = !usual || usual->opening.leaves_others;
  if (could_gain && outcome->stop == Stop::none && outcome->cpu_time > worth_a_header) own.request();
  return *outcome;
}

// Of several sources, such as a solution and its grader, those that open alike get one of the usual headers.
RunOutcome GccDriver::with_shared_header(const Source& source, const BuildSite& site,
                                         const Tuning& tuning) const {
  if (language().gcc != "c++" || !language().prelude.empty()) return plain(source, site, tuning);
  Source hoisted = source;
  std::optional<SharedBuild> header;
  for (NamedFile& file : hoisted.files) {
    const Source alone{.files = {file}, .preprocessing = {.defines = source.preprocessing.defines}};
    const auto is_included = [&](const NamedFile& any) { return any.bytes.contains(file.name + '"'); };
    if (!language().is_source(file.name) || includes_itself(alone) ||
        std::ranges::any_of(source.files, is_included))
      continue;
    const std::optional<UsualHeader> usual = find_usual_header(language(), alone);
    if (!usual || (header && header->entry.folder != usual->build.entry.folder)) continue;
    header = usual->build;
    file.bytes = usual->opening.rest;
  }
  if (!header) return plain(source, site, tuning);
  Tuning by_name = tuning;
  by_name.use(*header, site);
  by_name.flags.append_range(Strings{"-iquote", header->entry.folder});
  const RunOutcome outcome = plain(hoisted, site, by_name);
  return blames_a_line(outcome) ? plain(source, site, tuning) : outcome;
}

RunOutcome GccDriver::with_opening(const Source& source, const Opening& opening, const SharedBuild& header,
                                   const BuildSite& site, Tuning tuning) const {
  const std::string& name = source.files[0].name;
  tuning.use(header, site);
  tuning.has_prelude = true;
  RunOutcome outcome = plain(
      {.files = {{name, opening.rest}}, .entry = name, .preprocessing = source.preprocessing}, site, tuning);
  outcome.errors =
      restore_places(replace_all(outcome.errors, header.entry.folder.string() + "/", ""), opening, name);
  return outcome;
}

std::string fastest_linker() {
  for (std::string linker : {"mold", "lld", "gold"}) {
    if (access(("/usr/bin/ld." + linker).c_str(), X_OK) == 0) return linker;
  }
  return "bfd";
}

}  // namespace judge
