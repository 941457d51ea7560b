#include "judge/model/verdict_rules.hpp"

#include <fmt/core.h>
#include <regex.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "judge/model/text.hpp"

namespace judge {
namespace {

// The rest of the last line that holds the marker.
std::string_view after(std::string_view text, std::string_view marker) {
  const size_t at = text.rfind(marker);
  if (at == std::string_view::npos) return "";
  text.remove_prefix(at + marker.size());
  return trim(text.substr(0, text.find('\n')));
}

// The groups of the first match. Not by std::regex, whose stack a long line can overflow.
Strings groups_in(const std::string& text, const std::string& pattern) {
  regex_t compiled;
  if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0) return {};
  std::array<regmatch_t, 6> matches{};
  const bool found = regexec(&compiled, text.c_str(), matches.size(), matches.data(), 0) == 0;
  regfree(&compiled);
  Strings groups;
  for (size_t i = 1; found && i < matches.size(); ++i) {
    const auto [start, end] = matches[i];
    if (end > start) groups.push_back(text.substr(start, end - start));
  }
  return groups;
}

// What follows each of the runtime's marks, such as an exception's type and then its message.
std::string uncaught_exception(const RunOutcome& run) {
  for (const std::string& pattern : run.crash_marks.patterns) {
    if (const Strings groups = groups_in(run.errors, pattern); !groups.empty()) return join(groups, ": ");
  }
  Strings parts;
  for (const std::string& mark : run.crash_marks.exception) {
    if (!run.mentions(mark)) break;
    std::string_view part = after(run.errors, mark);
    if (part.empty() && parts.empty()) part = split_lines(trim(run.errors)).back();
    if (part.size() > 1 && part.starts_with('\'') && part.ends_with('\''))
      part = part.substr(1, part.size() - 2);
    if (!part.empty() && !std::ranges::contains(parts, part)) parts.emplace_back(part);
  }
  return join(parts, ": ");
}

std::optional<Failure> out_of_memory(const RunOutcome& run) {
  const std::string exception = uncaught_exception(run);
  const auto names_it = [&](const std::string& name) {
    return exception == name || exception.starts_with(name + ":");
  };
  if (std::ranges::none_of(run.crash_marks.out_of_memory, names_it)) return std::nullopt;
  return Failure{Verdict::MLE, "an allocation was refused: " + shorten(exception, 300)};
}

std::string describe_signal(int signal) {
  const char* abbreviation = sigabbrev_np(signal);
  const std::string name =
      abbreviation == nullptr ? fmt::format("signal {}", signal) : fmt::format("SIG{}", abbreviation);
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return name + ": invalid memory access, such as an index out of range or a null pointer";
    case SIGFPE:
      return name + ": integer division by zero, or an overflow in one";
    case SIGILL:
      return name + ": illegal instruction, such as one from a #pragma GCC target that this processor lacks";
    case SIGABRT:
      return name + ": the program aborted";
    default:
      return "ended by " + name;
  }
}

std::string describe_crash(const RunOutcome& run) {
  if (const std::string exception = uncaught_exception(run); !exception.empty()) {
    return "uncaught exception " + shorten(exception, 300);
  }
  if (const std::string_view assertion = after(run.errors, ": Assertion ");
      run.signal == SIGABRT && !assertion.empty()) {
    return "SIGABRT: assertion " + shorten(assertion.substr(0, assertion.size() - 1), 300);
  }
  return run.signal != 0 ? describe_signal(run.signal) : fmt::format("exit status {}", run.exit_status);
}

// Only a pipe to an interactor can block a program's reading or writing.
std::string_view describe(Blocked blocked) {
  switch (blocked) {
    case Blocked::sleeping:
      return "it was sleeping";
    case Blocked::reading:
      return "it was waiting for input; is its output flushed?";
    case Blocked::writing:
      return "it was blocked writing, because the interactor was not reading its output";
    default:
      return "it spent that time waiting, such as for a lock or another thread";
  }
}

}  // namespace

std::optional<Failure> failure_of(const RunOutcome& run, const RunLimits& limits) {
  const bool crashed = run.stop == Stop::none && !run.succeeded();
  if (run.stack_overflow) {
    return Failure{Verdict::MLE,
                   "stack overflow: the stack grew past the memory limit of " + format_size(limits.memory)};
  }
  if (run.stop == Stop::memory || run.memory > limits.memory) {
    return Failure{Verdict::MLE, "needed more than the memory limit of " + format_size(limits.memory)};
  }
  if (crashed && run.refused_allocation > 0) {
    return Failure{Verdict::MLE,
                   fmt::format("asked for {} of memory at once, and the limit is {}",
                               format_size(run.refused_allocation), format_size(limits.memory))};
  }
  if (auto failure = crashed ? out_of_memory(run) : std::nullopt) return failure;
  if (run.stop == Stop::output) {
    return Failure{Verdict::OLE, "wrote more than the output limit of " + format_size(limits.output)};
  }
  if (run.stop == Stop::cpu_time || run.cpu_time > limits.cpu_time) {
    return Failure{Verdict::TLE, "used more than " + format_time(limits.cpu_time) + " of CPU time"};
  }
  if (run.stop == Stop::wall_time) {
    return Failure{Verdict::TLE, fmt::format("stopped at the wall-clock limit of {}: {}",
                                             format_time(limits.wall_time), describe(run.blocked))};
  }
  if (!run.succeeded()) return Failure{Verdict::RE, describe_crash(run)};
  return std::nullopt;
}

std::optional<Failure> failure_in_thread(const RunOutcome& run) {
  const std::string& mark = run.crash_marks.in_thread;
  if (mark.empty() || !run.mentions(mark) || uncaught_exception(run).empty()) return std::nullopt;
  return out_of_memory(run).value_or(Failure{Verdict::RE, describe_crash(run)});
}

std::string remarks_on(const RunOutcome& run, bool failed) {
  Strings remarks;
  if (!run.refused.empty()) remarks.push_back("the sandbox refused " + shorten(run.refused, 300));
  if (failed && !run.missing_file.empty())
    remarks.push_back("the file " + shorten(run.missing_file, 100) + " does not exist");
  return join(remarks, "; ");
}

bool is_borderline(const RunOutcome& run, const RunLimits& limits, Duration shared_time) {
  // Sharing a core's caches and units can at worst about halve a program's speed.
  return run.cpu_time > limits.cpu_time &&
         run.cpu_time - std::min(shared_time, run.cpu_time) / 2 <= limits.cpu_time;
}

}  // namespace judge
