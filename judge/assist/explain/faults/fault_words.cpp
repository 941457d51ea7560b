#include "judge/assist/explain/faults/fault_words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/text.hpp"
#include "judge/model/wording.hpp"

namespace judge {
namespace {

// clang-format off
constexpr Rules arithmetic_rules = {
    {R"(overflow: (\S+ \+ \S+) cannot .* type '([^']+)')", "this addition overflows `$2`: $1"},
    {R"(overflow: (\S+ - \S+) cannot .* type '([^']+)')", "this subtraction overflows `$2`: $1"},
    {R"(overflow: (\S+ \* \S+) cannot .* type '([^']+)')", "this multiplication overflows `$2`: $1"},
    {R"(^negation of (\S+) cannot .* type '([^']+)')", "negating $1 overflows `$2`"},
    {R"(^division of (\S+) by -1 cannot .* type '([^']+)')", "dividing $1 by -1 overflows `$2`"},
    {R"(^shift exponent (\S+) is negative)", "this shifts by $1 places, a negative number"},
    {R"(^shift exponent (\S+) is too large for (\d+)-bit type '([^']+)')",
     "this shifts by $1 places, but `$3` has only $2 bits"},
    {R"(^left shift of (\S+) by (\S+) places .* type '([^']+)')", "this shift overflows `$3`: $1 << $2"},
    {R"(^left shift of negative value (\S+))", "this shifts the negative number $1 to the left"},
    {R"(^(\S+) is outside the range of representable values of type '([^']+)')", "$1 does not fit in `$2`"}};

constexpr Rules wrap_rules = {
    {R"(^wrap [su] of (\d+) bits: (\S+))", "this cuts $2 to fit $1 bits"},
    {R"(^wrap - of (\d+) bits: (\S+) (\S+))", "this unsigned subtraction wraps below zero: $2 - $3"},
    {R"(^wrap ([+*]) of (\d+) bits: (\S+) (\S+))", "this unsigned arithmetic wraps at $2 bits: $3 $1 $4"}};

constexpr Rules runtime_rules = {
    {R"(Runtime error 200|EDivByZero|EZeroDivide|/ by zero|divide by zero|DivideByZero)", "this divides by zero"},
    {R"(Runtime error 201|ERangeError)", "an index or a value here is outside its range"},
    {R"(Runtime error 106)", "this reads text that is not a number"},
    {R"(Runtime error 216|EAccessViolation)", "this uses an invalid address"},
    {R"(^uncaught exception panic: (.*))", "this panics: $1"},
    {R"(^(?:uncaught exception|an allocation was refused:) (.*))", "this throws $1"}};

constexpr Rules undefined_behaviour_rules = {
    {R"(^index (-\d+) out of bounds for type '[^\[]*\[(\d+)\])", "index $1 is before the start of an array of size $2"},
    {R"(^index (\d+) out of bounds for type '[^\[]*\[(\d+)\])", "index $1 is past the end of an array of size $2"},
    {R"(^index (\S+) out of bounds)", "index $1 is outside this array"},
    {R"(^division by zero)", "this divides by zero"},
    {R"(^null pointer passed as argument (\d+))", "argument $1 of this call is a null pointer"},
    {R"(null pointer)", "this uses a null pointer"},
    {R"(end of a value-returning function)", "this function reached its end without returning a value"},
    {R"(unreachable program point)", "this was marked as unreachable, but was reached"},
    {R"(array bound evaluates to non-positive value (\S+))", "this makes an array of size $1"},
    {R"(^load of value (\d+), which is not a valid value for type '([^']+)')",
     "this reads a `$2` that was never given a value: it holds $1"},
    {R"(misaligned address 0xbebebebe)", "this uses a pointer that was never given a value"},
    {R"(misaligned address)", "this uses a pointer that is invalid or misaligned"},
    {R"(^passing zero to (\w+))", "this passes 0 to __builtin_$1, which has no result for it"},
    {R"(insufficient space for an object)", "this reaches past the end of an array"},
    {R"(^pointer index expression)", "this index is so far out of range that the address overflows"}};

constexpr Rules memory_rules = {
    {R"(^global-buffer-overflow.* (read|write) of.* (?:right of|after) global variable '([^']+)'.*? of size (\d+))",
     "this $1s past the end of the global `$2`, which holds $3 bytes"},
    {R"(^global-buffer-overflow.* (read|write) of)", "this $1s outside a global array"},
    {R"(^stack-buffer-\w+.* (read|write) of.*'(\w+)'[^<]*<== Memory access at offset \d+ (?:partially )?overflows)",
     "this $1s past the end of the local `$2`"},
    {R"(^stack-buffer-\w+.* (read|write) of.*'(\w+)'[^<]*<== Memory access at offset \d+ (?:partially )?underflows)",
     "this $1s before the start of the local `$2`"},
    {R"(^(?:dynamic-)?stack-buffer-\w+.* (read|write) of)", "this $1s outside a local array"},
    {R"(^heap-buffer-overflow.* (read|write) of.* (?:left of|before) (\d+)-byte region)",
     "this $1s before the start of an allocated block of $2 bytes"},
    {R"(^heap-buffer-overflow.* (read|write) of.* (\d+)-byte region)",
     "this $1s past the end of an allocated block of $2 bytes"},
    {R"(^heap-use-after-free.* (read|write) of)",
     "this $1s memory that was freed, as by delete, or by a container that grew or erased it"},
    {R"(^stack-use-after-\w+.* (read|write) of)", "this $1s a local variable that no longer exists"},
    {R"(^attempting double-free)", "this frees memory that was already freed"},
    {R"(^attempting free on address)", "this frees memory that was never allocated"},
    {R"(^(\w+)-param-overlap)", "the source and the destination of this $1 overlap"},
    {R"(^negative-size-param: \(size=(-\d+))", "this passes the negative size $1"},
    {R"(^(?:requested allocation size|allocator is out of memory|calloc parameters overflow))",
     "this asks for more memory at once than the limit allows"},
    {R"(^SEGV.*points to the zero page)", "this uses a null pointer"},
    {R"(^(?:SEGV|BUS|unknown-crash))", "this uses an invalid address, such as from an index far out of range"},
    {R"(^FPE)", "this divides by zero"},
    {R"(^ILL)", "this runs an instruction that the processor lacks, or a trap"}};

constexpr Rules library_check_rules = {
    {R"(out-of-bounds index (-\d+), but container only holds (\d+) .*?type = std::(?:\w+::)*(\w+))",
     "index $1 is before the start of a $3 of size $2"},
    {R"(out-of-bounds index (\d+), but container only holds (\d+) .*?type = std::(?:\w+::)*array<)",
     "index $1 is past the end of an array of size $2"},
    {R"(out-of-bounds index (\d+), but container only holds (\d+) .*?type = std::(?:\w+::)*(\w+))",
     "index $1 is past the end of a $3 of size $2"},
    {R"((\w+)<[^<>]*>:: ?(front|back|top|pop\w*)\(\).*(?:in an empty container|Assertion '!(?:this->)?empty\(\)'))",
     "$2() is called on an empty $1"},
    {R"(dereference a past-the-end iterator)", "this dereferences end(), where there is no element"},
    {R"(increment a past-the-end iterator)", "this moves an iterator past end()"},
    {R"(decrement a (?:past-the-end|dereferenceable \(start))", "this moves an iterator before begin()"},
    {R"(erase from container with a past-the-end)", "this erases end(), where there is no element"},
    {R"(attempt to (advance|retreat) .* iterator (-?\d+) steps)", "this $1s an iterator by $2, out of its container"},
    {R"(subscript a .* iterator (-?\d+) step)", "index $1 from this iterator is outside its container"},
    {R"(Error: .*singular iterator)",
     "this uses an iterator that is no longer valid: its element was erased, or its container grew"},
    {R"(different (?:sequences|container))", "this mixes iterators of different containers"},
    {R"(irreflexive requirements)", "the comparator says that an element is less than itself: use <, not <="},
    {R"(are not (?:partitioned|sorted))", "this needs a sorted range, and the range is not sorted"},
    {R"(do not form a heap)", "this heap is out of order: its comparator is inconsistent, or its keys changed"},
    {R"(requires a valid iterator range)", "these two iterators do not form a range"},
    {R"(Error: (.*?)\. Objects involved)", "$1"},
    {R"(^judge-index (-\d+) (\d+) .*?(string)<[^<>]*>::operator\[\])", "index $1 is before the start of a string of size $2"},
    {R"(^judge-index (\d+) (\d+) .*?(string)<[^<>]*>::operator\[\])", "index $1 is past the end of a string of size $2"},
    {R"(^judge-index (-\d+) .*array<[^<>]*>::operator\[\].* _Nm = (\d+))", "index $1 is before the start of an array of size $2"},
    {R"(^judge-index (\d+) .*array<[^<>]*>::operator\[\].* _Nm = (\d+))", "index $1 is past the end of an array of size $2"},
    {R"(^judge-index (-?\d+) .*?(\w+)<[^<>]*>::operator\[\])", "index $1 is outside the $2"},
    {R"(array<[^<>]*>::operator\[\].* _Nm = (\d+))", "this index is outside an array of size $1"},
    {R"((\w+)<[^<>]*>::operator\[\].*Assertion)", "this index is outside the $1"},
    {R"(_M_is_engaged)", "this takes the value of an empty optional"},
    {R"(Assertion '(?:_M_)?get\(\) != )", "this uses a null pointer"},
    {R"(Assertion '(.*)' failed)", "this call breaks the library's condition `$1`"}};

constexpr Rules exception_rules = {
    {R"(what\(\): (?:array|bitset)::\w+: \w+ \(which is (-?\d+)\) >= \w+ \(which is (\d+))",
     "index $1 is outside an array of size $2"},
    {R"(what\(\): (\w+)::(?:at|_M_range_check): __n \(which is (-\d+)\) ?>= \S+ \(which is (\d+))",
     "index $2 is before the start of a $1 of size $3"},
    {R"(what\(\): (\w+)::(?:at|_M_range_check): __n \(which is (\d+)\) ?>= \S+ \(which is (\d+))",
     "index $2 is past the end of a $1 of size $3"},
    {R"(what\(\): string::(\w+): __pos \(which is (-?\d+)\) > \S+ \(which is (\d+))",
     "$1() is given position $2 in a string of size $3"},
    {R"(what\(\): (?:map|unordered_map|_Map_base)::at)", "at() is given a key that is not in the map"},
    {R"(invalid_argument' what\(\): (sto\w+))", "$1() is given text that is not a number"},
    {R"(out_of_range' what\(\): (sto\w+))", "$1() is given a number that is too large for it"},
    {R"('std::(?:length_error|bad_array_new_length)')", "this asks for a size that is negative or far too large"},
    {R"(instance of '(.*?)' what\(\): (.*))", "this throws $1, which nothing catches: $2"},
    {R"(instance of '(.*)')", "this throws $1, which nothing catches"}};

constexpr Rules warning_rules = {
    {R"(format '(%[diu])' expects .* has type '((?:long long|long|ll|u?int64_t)[^']*)')", "`$1` is for an int, and is given a `$2`"},
    {R"(format '(%[.\d]*f)' expects argument of type 'float\*'.* has type '([^']+)')", "`$1` reads a float, and is given a `$2`"},
    {R"(format '(%[.\d]*l?f)' expects argument of type 'double'.* has type '([^']+)')", "`$1` is for a double, and is given a `$2`"},
    {R"(format '(%ll[du])' expects argument of type 'long long[^']*\*'.* has type '(int ?\*)')", "`$1` reads a long long, and is given an `$2`"},
    {R"('([^']+)' is used uninitialized)", "`$1` is read before it is given a value"},
    {R"('([^']+)' may be used uninitialized)", "the compiler suspects that `$1` is read before it is given a value"}};

constexpr Rules python_rules = {
    {R"(^RecursionError)", "this recursion went deeper than Python allows (RecursionError); see sys.setrecursionlimit"},
    {R"(^ZeroDivisionError)", "this divides by zero (ZeroDivisionError)"},
    {R"(^IndexError: (\w+) (?:assignment )?index out of range)", "this index is outside the $1 (IndexError)"},
    {R"(^KeyError: (.*))", "the key $1 is missing (KeyError)"},
    {R"(^EOFError)", "this reads past the end of the input (EOFError)"},
    {R"(^AssertionError$)", "this assertion failed"}};
// clang-format on

// at() takes an unsigned index, so it prints -1 as 18446744073709551615.
std::string with_signed_numbers(std::string_view text) {
  Strings words = split_words(replace_all(text, ")", " )"));
  for (std::string& word : words) {
    if (word.size() == 20 && word.starts_with("1844674"))
      word = std::to_string(static_cast<std::int64_t>(std::strtoull(word.c_str(), nullptr, 10)));
  }
  return replace_all(join(words, " "), " )", ")");
}

std::string_view from_last(std::string_view text, std::string_view mark) {
  return text.substr(std::min(text.rfind(mark), text.size()));
}

}  // namespace

std::optional<std::string> describe_arithmetic(std::string_view message) {
  return translate(arithmetic_rules, message);
}

std::string describe_undefined_behaviour(std::string_view message) {
  return translate_or_quote(undefined_behaviour_rules, message);
}

std::string describe_memory_error(std::string_view report) {
  return translate_or_quote(memory_rules, report);
}

std::string describe_abort(std::string_view errors) {
  errors = trim(errors);
  const std::string_view last_line = errors.substr(errors.rfind('\n') + 1);
  std::optional<std::string> text;
  if (last_line.ends_with("' failed.")) {
    // The C library opens its quotation with a backtick, and the C++ library with an apostrophe.
    text = translate({{R"(: Assertion `(.*)' failed\.$)", "the assertion `$1` failed"}}, last_line);
    const std::string_view with_index = from_last(errors, "judge-index ");
    if (!text)
      text = translate(library_check_rules, split_lines(with_index).size() == 2 ? with_index : last_line);
  } else if (last_line.starts_with("  what():") || last_line.contains("terminate called")) {
    text = translate(exception_rules, with_signed_numbers(from_last(errors, "terminate called")));
  } else if (trim(last_line) == "}") {
    text = translate(library_check_rules, from_last(errors, "In function:\n"));
  }
  return text.value_or("this aborted the program");
}

std::optional<std::string> describe_warning(std::string_view message) {
  return translate(warning_rules, message);
}

std::string describe_python_exception(std::string_view last_line) {
  return translate(python_rules, last_line).value_or("this raises " + shorten(last_line, 300));
}

std::optional<std::string> describe_wrap(std::string_view message) { return translate(wrap_rules, message); }

std::string describe_exception(std::string_view message) {
  return translate_or_quote(runtime_rules, message);
}

}  // namespace judge
