#pragma once

#include "judge/assist/explain/faults/fault.hpp"
#include "judge/model/run.hpp"
#include "judge/model/text.hpp"
#include "judge/model/verdict_rules.hpp"

// Reads faults out of what the sanitizers, the interpreter and the compiler report.
namespace judge {

// The sanitizers write to a file whose name starts so, where nothing that the program prints can mix in.
constexpr std::string_view sanitizer_log_name = "judge-sanitizer-log";

// The settings that give a log in the form that is read here.
Strings sanitizer_environment(Bytes largest_allocation, bool stop_at_first_fault);

// In the order in which they happened. Standard error counts only after an abort, and only its last words.
std::vector<Fault> read_sanitizer_log(std::string_view log, std::string_view errors);

// The exception that ended a Python program, if one did.
std::vector<Fault> read_traceback(const RunOutcome& run);

// The same in another language, whose row gives the pattern of a frame.
std::vector<Fault> read_frames(const RunOutcome& run, const std::string& pattern, const Failure& failure);

// The compiler's first warning of a variable that has no value, or of a format for a number of another size.
std::vector<Fault> read_warnings(std::string_view log);

}  // namespace judge
