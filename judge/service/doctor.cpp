#include "judge/service/doctor.hpp"

#include <algorithm>
#include <thread>

#include "db/store.hpp"
#include "judge/compile/build.hpp"
#include "judge/compile/gcc/driver.hpp"
#include "judge/compile/gcc/usual.hpp"
#include "judge/engine/latex/pandoc.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/model/verdict_rules.hpp"
#include "judge/os/folders.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/sandbox/confinement.hpp"

namespace judge {
namespace {

using State = Finding::State;

Finding attempt(const std::string& subject, State if_failed, const std::string& remedy,
                const std::function<std::string()>& check) {
  try {
    return {subject, State::good, check(), ""};
  } catch (const std::runtime_error& error) {
    return {subject, if_failed, error.what(), remedy};
  }
}

std::string version_of(const Language& language, Sandbox& sandbox) {
  const TemporaryFolder folder;
  BuildInputs unused(folder.path());
  const RunOutcome run = sandbox.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
    const std::unique_ptr<Driver> driver = driver_for(language);
    return BuildSite{folder.path(), {}, slot, unused}.run(driver->call(driver->compiler(), language.version));
  });
  const std::string_view text = trim(run.errors);
  std::string line = shorten(text.substr(0, text.find('\n')), 200);
  if (!run.succeeded()) throw JudgeError("it does not tell its version: {}", line);
  return line;
}

void run_probe(const Build& built, Sandbox& sandbox) {
  if (!built.program) throw JudgeError("its probe does not compile: {}", built.log);
  const RunSpec spec = built.program->spec({}, {10s, 60s, 512 * MiB, 1 * MiB});
  const RunOutcome run = sandbox.with_slot(Sandbox::Use::shared, {},
                                           [&](Slot& slot) { return slot.solution_box().run(spec, {}); });
  if (const auto failure = failure_of(run, spec.limits))
    throw JudgeError("its probe fails: {}", failure->message);
}

std::string try_language(const Language& language) {
  Sandbox sandbox(1, !confinement_obstacle());
  const Build built = build(language.probe_source(), language, {}, sandbox, {});
  if (!language.probe.empty()) run_probe(built, sandbox);
  return language.version.empty() ? built.toolchain : built.toolchain + "; " + version_of(language, sandbox);
}

std::string remedy_for(const Language& language) {
  if (language.package.empty()) return "Install " + language.tool() + ", and put it on PATH.";
  // The finding itself then names the package.
  if (missing_toolchain(language)) return "Or put another installation on PATH.";
  return "Install the package " + language.package + " again.";
}

std::vector<Finding> try_languages() {
  std::vector<Finding> findings(languages().size());
  for_each_in_parallel(
      findings.size(), std::clamp(std::thread::hardware_concurrency(), 2U, 8U), [&](size_t index) {
        const Language& language = languages()[index];
        findings[index] = attempt(language.name, index == 0 ? State::broken : State::lacking,
                                  remedy_for(language), [&] { return try_language(language); });
      });
  return findings;
}

std::string check_sandbox() {
  if (const auto obstacle = confinement_obstacle()) throw JudgeError("{}", *obstacle);
  return fmt::format("Landlock ABI {} and seccomp", landlock_abi());
}

std::string check_linker() {
  if (fastest_linker() != "mold") throw JudgeError("{}, which is slower than mold", fastest_linker());
  return "mold";
}

std::string check_header() {
  if (!has_usual_header()) throw JudgeError("bits/stdc++.h is not precompiled yet");
  return "bits/stdc++.h is precompiled";
}

std::string check_home() {
  Store().history({.limit = 1});
  const TemporaryFolder writable(home_folder());
  return home_folder();
}

std::string check_cache() {
  const TemporaryFolder writable;
  return fmt::format("{}, {} of {}", cache_folder().string(), format_size(cache_size()),
                     format_size(cache_capacity()));
}

std::string check_problems() {
  const Strings ids = problem_ids();
  if (ids.empty()) throw JudgeError("there are none in {}", bundled_problems().string());
  for (const std::string& id : ids) load_package({id});
  return plural(ids.size(), "problem");
}

}  // namespace

std::vector<Finding> examine_machine() {
  std::vector<Finding> findings{
      attempt("Sandbox", State::broken, "Until then, --unconfined runs code that you trust.", check_sandbox)};
  std::ranges::move(try_languages(), std::back_inserter(findings));
  findings.push_back(attempt("Linker", State::lacking, "Install mold to compile sooner.", check_linker));
  findings.push_back(
      attempt("Pandoc", State::lacking, "Install pandoc to read LaTeX statements.", try_pandoc));
  findings.push_back(attempt("Header", State::lacking,
                             "It is built in the background after the first submission.", check_header));
  findings.push_back(
      attempt("Home", State::broken, "Mend that, or set JUDGE_HOME to another folder.", check_home));
  findings.push_back(
      attempt("Cache", State::broken, "Mend that, or set JUDGE_CACHE to another folder.", check_cache));
  findings.push_back(attempt("Problems", State::broken,
                             "Mend or remove that problem, or install judge again.", check_problems));
  return findings;
}

}  // namespace judge
