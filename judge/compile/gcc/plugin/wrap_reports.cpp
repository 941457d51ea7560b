// Linked into a program that wrap_checks.cpp has instrumented. It reports in the sanitizers' log: the first
// wrap at each place, and the first there that gives the number which the program printed.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

extern "C" void __sanitizer_report_error_summary(const char* text);
extern "C" void __sanitizer_print_stack_trace();

namespace {

constexpr int most_reports = 16;

std::uint64_t setting(const char* name) {
  const char* text = std::getenv(name);
  return text == nullptr ? 0 : std::strtoull(text, nullptr, 10);
}

bool is_first_at(void* place, bool gives_output) {
  static std::uintptr_t seen[most_reports];
  const std::uintptr_t key = reinterpret_cast<std::uintptr_t>(place) * 2 + (gives_output ? 1 : 0);
  for (std::uintptr_t& other : seen) {
    if (other == key) return false;
    if (other != 0) continue;
    other = key;
    return true;
  }
  return false;
}

}  // namespace

// The operation is +, - or * on unsigned numbers, or a conversion to a signed (s) or an unsigned (u) one.
extern "C" void judge_check_wrap(int operation, int bits, __int128 first, __int128 second) {
  static const std::uint64_t wanted_bits = setting("JUDGE_WRAP_BITS");
  static const std::uint64_t printed = setting("JUDGE_WRAP_OUTPUT");
  if (static_cast<std::uint64_t>(bits) != wanted_bits) return;
  auto exact = static_cast<unsigned __int128>(first);
  if (operation == '+') exact += second;
  if (operation == '-') exact -= second;
  if (operation == '*') exact *= second;
  const unsigned __int128 offset = operation == 's' ? static_cast<unsigned __int128>(1) << (bits - 1) : 0;
  if ((exact + offset) >> bits == 0) return;
  static const bool shows_in_output = std::getenv("JUDGE_WRAP_OUTPUT") != nullptr;
  // Unless the output shows a wrap, one from signed to unsigned is most likely a harmless -1.
  if (!shows_in_output && operation == 'u' && first < 0) return;
  const bool gives_output =
      shows_in_output && (static_cast<std::uint64_t>(exact) ^ printed) << (64 - bits) == 0;
  if (!is_first_at(__builtin_return_address(0), gives_output)) return;
  char text[200];
  std::snprintf(text, sizeof text, "wrap: runtime error: wrap %c of %d bits: %.0Lf %.0Lf%s", operation, bits,
                static_cast<long double>(first), static_cast<long double>(second),
                gives_output ? " gives the output" : "");
  __sanitizer_report_error_summary(text);
  __sanitizer_print_stack_trace();
}
