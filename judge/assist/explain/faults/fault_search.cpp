#include "judge/assist/explain/faults/fault_search.hpp"

#include <algorithm>
#include <regex>

#include "judge/assist/explain/faults/blame.hpp"
#include "judge/assist/explain/faults/fault_reports.hpp"
#include "judge/compile/gcc/checks.hpp"

namespace judge {

namespace {

constexpr Duration thorough_time = 1s;
constexpr Duration time_for_a_timeout = 300ms;  // a fault that makes a loop endless comes early
constexpr Duration least_patience = 5s;
constexpr Bytes sanitizer_memory = 512 * MiB;

Duration patience_for(const Inquiry& inquiry) {
  return std::max(least_patience, 3 * inquiry.package.limits.time);
}

Findings interpret(const Rerun& rerun, Verdict verdict) {
  const RunOutcome& outcome = rerun.execution.run;
  Findings findings{read_sanitizer_log(rerun.log, outcome.errors), "", rerun.result.verdict == Verdict::AC};
  const bool overflowed =
      !findings.faults.empty() && findings.faults.back().kind == Fault::Kind::stack_overflow;
  // The checks make frames larger, so sound recursion can overflow the stack here.
  if (overflowed && verdict != Verdict::MLE && verdict != Verdict::TLE) {
    findings.faults.pop_back();
    findings.obstacle = "its recursion is too deep to run with them";
  } else if (outcome.stop == Stop::cpu_time || outcome.stop == Stop::wall_time) {
    findings.obstacle = "it ran out of time";
  } else if (outcome.stop == Stop::memory) {
    findings.obstacle = "it ran out of memory";
  } else if (findings.faults.empty() && rerun.log.contains("ERROR")) {
    findings.obstacle = "they failed: " + shorten(trim(rerun.log), 200);
  }
  return findings;
}

Findings run_sanitized(const Inquiry& inquiry, const Language& variant, Duration time,
                       const Strings& settings) {
  Build built = inquiry.build(variant);
  if (!built.program) return {.obstacle = "the source does not compile with them"};
  std::ranges::copy(settings, std::back_inserter(built.program->environment));
  const Limits& own = inquiry.package.limits;
  const RunLimits roomy = inquiry.limits_within({time, 2 * own.memory + sanitizer_memory, own.output});
  return interpret(inquiry.run(*built.program, inquiry.test, roomy, sanitizer_log_name),
                   inquiry.failure.verdict);
}

Findings search_with_sanitizers(const Inquiry& inquiry) {
  const Verdict verdict = inquiry.failure.verdict;
  const Strings settings = sanitizer_environment(inquiry.package.limits.memory, verdict == Verdict::WA);
  const Language& language = inquiry.language;
  Findings findings = run_sanitized(inquiry, with_sanitizers(language),
                                    verdict == Verdict::TLE ? time_for_a_timeout : thorough_time, settings);
  if (!findings.obstacle.empty() && verdict != Verdict::TLE) {
    Findings light = run_sanitized(inquiry, with_light_checks(language), patience_for(inquiry), settings);
    if (!light.faults.empty() || findings.faults.empty()) findings = std::move(light);
  }
  return findings;
}

bool can_build(const Inquiry& inquiry, const Language& with_plugin) {
  try {
    return inquiry.build(with_plugin).program.has_value();
  } catch (const JudgeError&) {
    return false;  // the plugin is for another GCC
  }
}

// And signed overflows, in the order in which they happened.
std::vector<Fault> wraps_on(const Inquiry& inquiry, int bits, const std::string& printed) {
  if (inquiry.language.explain != Language::Explain::by_sanitizers) return {};
  Strings settings = sanitizer_environment(inquiry.package.limits.memory, false);
  settings.push_back(fmt::format("JUDGE_WRAP_BITS={}", bits));
  if (!printed.empty()) settings.push_back("JUDGE_WRAP_OUTPUT=" + printed);
  const auto search = [&](const Language& sanitized, Duration time) {
    const std::optional<Language> checked = with_wrap_checks(sanitized);
    const bool can_check = checked && can_build(inquiry, *checked);
    return run_sanitized(inquiry, can_check ? *checked : sanitized, time, settings);
  };
  Findings findings = search(with_sanitizers(inquiry.language), thorough_time);
  if (findings.faults.empty() && !findings.obstacle.empty() && !printed.empty())
    findings = search(with_light_checks(inquiry.language), patience_for(inquiry));
  std::erase_if(findings.faults, [](const Fault& fault) {
    return fault.kind != Fault::Kind::wrap && fault.kind != Fault::Kind::arithmetic;
  });
  return findings.faults;
}

// Hashes and random numbers wrap on purpose.
bool may_be_meant(const Fault& fault, const Source& source) {
  const Diagnosis place = blame({fault}, source);
  const std::string line = lowercase(place.source_line);
  static const std::regex rolling(
      R"(\b(\w+)(\[[^\]]*\])? ?= ?\(?\1(\[[^\]]*\])? ?\* ?(?!10\b)\w+ ?\+[^%]*$)");
  return place.line == 0 ||
         (fault.kind == Fault::Kind::wrap && std::regex_search(shorten(line, 200), rolling)) ||
         std::ranges::any_of(
             Strings{"hash", "rng", "rand", "rnd", "seed", "^", "0x", "chrono", "npos", ".find("},
             [&](const std::string& sign) { return line.contains(sign); });
}

Language with_debug_flags(Language language) {
  const auto sources = std::ranges::find_if(
      language.compile, [](const std::string& word) { return word == "{sources}" || word == "{main}"; });
  language.compile.insert(sources, language.debug_compile.begin(), language.debug_compile.end());
  language.run.insert(language.run.begin() + 1, language.debug_run.begin(), language.debug_run.end());
  return language;
}

Findings search_traceback(const Inquiry& inquiry) {
  const Build built = inquiry.build(with_debug_flags(inquiry.language));
  if (!built.program) return {.obstacle = "the source does not compile with them"};
  const Limits& own = inquiry.package.limits;
  const Rerun rerun = inquiry.run(*built.program, inquiry.test,
                                  inquiry.limits_within({patience_for(inquiry), own.memory, own.output}));
  const RunOutcome& run = rerun.execution.run;
  Findings findings{.passed = rerun.result.verdict == Verdict::AC};
  if (inquiry.language.explain == Language::Explain::by_traceback) {
    findings.faults = read_traceback(run);
    return findings;
  }
  std::optional<Failure> failure = failure_of(run, rerun.execution.limits);
  if (!failure) failure = failure_in_thread(run);
  if (failure && failure->verdict != Verdict::TLE)
    findings.faults = read_frames(run, inquiry.language.frame, *failure);
  return findings;
}

}  // namespace

Findings search_for_faults(const Inquiry& inquiry) {
  const Language& language = inquiry.language;
  if (language.explain == Language::Explain::by_sanitizers) return search_with_sanitizers(inquiry);
  const bool has_traceback = language.explain == Language::Explain::by_traceback || !language.frame.empty();
  // After an interactor has rejected, a crash is only the result of its having gone.
  const bool crashed = inquiry.failure.verdict == Verdict::RE || inquiry.failure.verdict == Verdict::MLE;
  return has_traceback && crashed ? search_traceback(inquiry) : Findings{};
}

std::optional<Fault> search_for_wrap(const Inquiry& inquiry, int bits, const std::string& printed) {
  std::vector<Fault> faults = wraps_on(inquiry, bits, printed);
  std::erase_if(
      faults, [&](const Fault& fault) { return !fault.gives_output && may_be_meant(fault, inquiry.source); });
  if (faults.empty()) return std::nullopt;
  const auto printing = std::ranges::find_if(faults, &Fault::gives_output);
  return printing != faults.end() && faults[0].kind == Fault::Kind::wrap &&
                 !faults[0].text.starts_with("this cuts")
             ? *printing
             : faults[0];
}

std::optional<Fault> search_for_hidden_wrap(const Inquiry& inquiry) {
  std::optional<Fault> fault = search_for_wrap(inquiry, 32, "");
  if (!fault) return std::nullopt;
  const Diagnosis place = blame({*fault}, inquiry.source);
  // An unsigned product that is not then reduced is most often part of a hash.
  const bool is_product = fault->text.contains(" * ");
  if (is_product && fault->kind == Fault::Kind::wrap && !place.source_line.contains('%')) return std::nullopt;
  const auto& results = inquiry.judging.tests;
  const auto passing = std::find_if(
      std::make_reverse_iterator(std::ranges::find(results, inquiry.test.name, &TestResult::name)),
      results.rend(), [](const TestResult& result) { return result.verdict == Verdict::AC; });
  const auto test = std::ranges::find(inquiry.package.tests, passing == results.rend() ? "" : passing->name,
                                      &TestCase::name);
  if (test == inquiry.package.tests.end()) return is_product ? std::nullopt : fault;
  const auto is_there = [&](const Fault& other) { return blame({other}, inquiry.source).line == place.line; };
  return std::ranges::any_of(wraps_on(inquiry.about(*test, *passing), 32, ""), is_there) ? std::nullopt
                                                                                         : fault;
}

}  // namespace judge
