#include "judge/assist/explain/faults/fault_reports.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <regex>

#include "judge/assist/explain/faults/fault_words.hpp"

namespace judge {
namespace {

constexpr std::string_view frame_mark = "frame ";
constexpr std::string_view undefined_mark = ": runtime error: ";
constexpr std::string_view address_mark = "ERROR: AddressSanitizer: ";
constexpr size_t npos = std::string_view::npos;

// One report in the log, with its first stack trace: later ones tell where the memory came from.
struct Report {
  bool from_address_sanitizer = false;
  std::string message;
  std::vector<Frame> stack = {};
  bool stack_ended = false;

  void add_line(std::string_view line) {
    if (!line.starts_with(frame_mark)) {
      stack_ended = !stack.empty();
      // A large frame lists every one of its variables.
      const bool is_bystander = trim(line).starts_with('[') && line.find("<==") == npos;
      if (from_address_sanitizer && !is_bystander) message.append(" ").append(line);
    } else if (!stack_ended) {
      const std::string place(line.substr(frame_mark.size()));
      stack.push_back({place.substr(place.find(' ') + 1), std::atoi(place.c_str())});
    }
  }
};

std::vector<Report> split_reports(std::string_view log) {
  std::vector<Report> reports;
  for (const std::string_view line : split_lines(log)) {
    if (line.starts_with("SUMMARY: AddressSanitizer")) break;
    if (const size_t at = line.find(address_mark); at != npos) {
      reports.push_back({true, std::string(line.substr(at + address_mark.size()))});
    } else if (const size_t at = line.rfind(undefined_mark); at != npos) {
      reports.push_back({false, std::string(line.substr(at + undefined_mark.size()))});
    } else if (!reports.empty()) {
      reports.back().add_line(line);
    }
  }
  return reports;
}

Fault fault_of(const Report& report, std::string_view errors) {
  if (const std::optional<std::string> wrap = describe_wrap(report.message))
    return {Fault::Kind::wrap, *wrap, report.stack, report.message.ends_with("gives the output")};
  if (!report.from_address_sanitizer) {
    const std::optional<std::string> arithmetic = describe_arithmetic(report.message);
    if (arithmetic) return {Fault::Kind::arithmetic, *arithmetic, report.stack};
    return {Fault::Kind::fatal, describe_undefined_behaviour(report.message), report.stack};
  }
  if (report.message.starts_with("stack-overflow")) return {Fault::Kind::stack_overflow, "", report.stack};
  if (!report.message.starts_with("ABRT"))
    return {Fault::Kind::fatal, describe_memory_error(report.message), report.stack};
  const std::string_view last_words = errors.substr(0, errors.rfind("AddressSanitizer:DEADLYSIGNAL"));
  return {Fault::Kind::fatal, describe_abort(last_words), report.stack};
}

}  // namespace

Strings sanitizer_environment(Bytes largest_allocation, bool stop_at_first_fault) {
  const std::string common =
      fmt::format("log_path=./{}:stack_trace_format='{}%l %s'", sanitizer_log_name, frame_mark);
  // Leak detection would have to trace a program that the sandbox already traces.
  // Finding a use after return makes deep recursion 25 times slower, and the library's own messages fail a
  // strict memcmp.
  return {
      fmt::format("ASAN_OPTIONS={}:detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
                  "new_delete_type_mismatch=0:detect_stack_use_after_return=0:strict_memcmp=0:"
                  "quarantine_size_mb=64:max_allocation_size_mb={}",
                  common, largest_allocation / MiB),
      fmt::format("UBSAN_OPTIONS={}:print_stacktrace=1:halt_on_error={:d}", common, stop_at_first_fault)};
}

std::vector<Fault> read_sanitizer_log(std::string_view log, std::string_view errors) {
  std::vector<Fault> faults;
  for (const Report& report : split_reports(log)) faults.push_back(fault_of(report, errors));
  return faults;
}

std::vector<Fault> read_traceback(const RunOutcome& run) {
  const size_t start = run.errors.rfind("Traceback (most recent call last):\n");
  if (!run.exited() || (run.succeeded() && !failure_in_thread(run)) || start == npos) return {};
  constexpr std::string_view file_mark = "  File \"";
  constexpr std::string_view line_mark = "\", line ";
  Fault fault{Fault::Kind::exception, ""};
  const std::string_view traceback = std::string_view(run.errors).substr(run.errors.find('\n', start) + 1);
  for (const std::string_view line : split_lines(traceback)) {
    if (!line.starts_with(' ')) {
      fault.text = describe_python_exception(line);
      std::ranges::reverse(fault.stack);
      return {fault};
    }
    if (const size_t at = line.rfind(line_mark); line.starts_with(file_mark) && at != npos) {
      fault.stack.push_back({std::string(line.substr(0, at).substr(file_mark.size())),
                             std::atoi(&line[at] + line_mark.size())});
    }
  }
  return {};
}

std::vector<Fault> read_frames(const RunOutcome& run, const std::string& pattern, const Failure& failure) {
  Fault fault{Fault::Kind::exception, describe_exception(failure.message)};
  if (failure.verdict == Verdict::MLE && lowercase(failure.message).find("stack") != npos)
    fault.kind = Fault::Kind::stack_overflow;
  const std::regex frame(pattern);
  for (const std::string_view whole_line : split_lines(run.errors)) {
    const std::string line = shorten(whole_line, 1000);  // std::regex recurses once a character
    std::smatch match;
    if (!std::regex_search(line, match, frame) || match.size() < 3) continue;
    const int number = parse_number(match.str(1)) ? 1 : 2;
    fault.stack.push_back({match.str(3 - number), std::atoi(match.str(number).c_str())});
  }
  return fault.stack.empty() ? std::vector<Fault>() : std::vector{fault};
}

std::vector<Fault> read_warnings(std::string_view log) {
  for (const std::string_view line : split_lines(log)) {
    // As in "a.cpp:7:12: warning: 'sum' may be used uninitialized".
    const size_t at = line.find(": warning: ");
    if (at == npos || !(line.ends_with("uninitialized]") || line.ends_with("[-Wformat=]")) ||
        line.starts_with('/'))
      continue;
    const std::string_view place = line.substr(0, line.rfind(':', at - 1));
    const size_t colon = place.rfind(':');
    const std::optional<std::string> text = describe_warning(line.substr(at));
    if (!text || colon == npos) continue;
    const Frame frame{"/" + std::string(place.substr(0, colon)), std::atoi(&place[colon] + 1)};
    return {{Fault::Kind::fatal, *text, {frame}}};
  }
  return {};
}

}  // namespace judge
