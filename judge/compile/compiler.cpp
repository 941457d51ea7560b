#include "judge/compile/compiler.hpp"

#include "judge/compile/driver.hpp"

namespace judge {
namespace {

// A source can put any text in the log, so the log alone never proves a fault of the machine.
bool is_machines_fault(const RunOutcome& failed, const BuildSite& site) {
  const bool disk_is_full =
      failed.mentions("No space left on device") &&
      fs::space(site.folder).available < static_cast<std::uintmax_t>(site.limits.file_size);
  return failed.stop == Stop::none && (disk_is_full || failed.signal != 0 || failed.child_killed);
}

}  // namespace

std::string compile(const Source& source, const Language& language, const BuildSite& site) {
  if (language.compile.empty()) {
    site.lay_out(source.files);
    return "";
  }
  const auto broken = [&](std::string_view cause) {
    return JudgeError("the compiler {} is not working: {}", language.tool(), trim(shorten(cause, 1000)));
  };
  const std::unique_ptr<Driver> driver = driver_for(language);
  const RunOutcome outcome = driver->compile(source, site);
  if (outcome.succeeded()) {
    if (language.run[0] == "{program}" && access((site.folder / program_name).c_str(), X_OK) != 0)
      throw broken("it reported success but wrote no program");
    return outcome.errors;
  }
  if (is_machines_fault(outcome, site)) throw broken(site.explain(outcome));
  if (!language.probe.empty()) {
    const RunOutcome probed = driver->probe(language.arrange(language.probe_source()), outcome, site);
    if (!probed.succeeded()) throw broken(site.explain(probed));
  }
  throw CompileError{site.explain(outcome)};
}

}  // namespace judge
