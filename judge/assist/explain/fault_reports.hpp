#pragma once

#include "judge/assist/explain/fault.hpp"
#include "judge/model/run.hpp"
#include "judge/model/text.hpp"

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

// The compiler's first warning of a variable that is read before it has a value, if there is one.
std::vector<Fault> read_warnings(std::string_view log);

}  // namespace judge
