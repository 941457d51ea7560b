#pragma once

#include "judge/compile/language.hpp"

// The same GCC language, with flags that find a program's faults.
namespace judge {

// The sanitizers and the library's debug mode.
Language with_sanitizers(Language language);

// Without the debug mode, which checks the most but makes a binary search or a heap take linear time.
Language with_light_checks(const Language& language);

// Adds checks of narrowing and of unsigned arithmetic to the sanitizers. Nothing if that plugin is not here.
std::optional<Language> with_wrap_checks(const Language& sanitized);

// The same code as is judged, with what it takes to tell its lines.
Language with_line_numbers(Language language);

// For gdb: no line or variable is optimised away.
Language with_debug_information(Language language);

// No sanitizer of GCC's sees a variable that has no value yet, but its optimiser often does. Nor does any see
// a format that does not fit its argument. Such a variable also gets a value that shows.
Language with_warnings(Language language);

}  // namespace judge
