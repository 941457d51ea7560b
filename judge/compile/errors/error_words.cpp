#include "judge/compile/errors/error_words.hpp"

#include <regex>

#include "judge/model/text.hpp"
#include "judge/model/wording.hpp"

namespace judge {

namespace {

// clang-format off
constexpr Rules library_rules = {
    {R"(no match for 'operator<' \(operand types are '(?:const )?([^']+)')",
     "this needs to compare two `$1`, which has no `operator<` that works on const values; define one, or pass a comparator"},
    {R"(no match for 'operator==' \(operand types are '(?:const )?([^']+)')", "this needs to compare two `$1`, which has no `operator==`"},
    {R"(no match for call to '\((?:const )?std::(?:less|greater)<void>\) \((?:const )?([^,&]+))",
     "this needs to compare two `$1`, which has no `operator<` that works on const values; define one, or pass a comparator"},
    {R"(no match for call to '\(.*equal_to<void>.*\) \((?:const )?([^,&]+))", "this needs to compare two `$1`, which has no `operator==`"},
    {R"(no match for 'operator-' .*_(?:List|Rb_tree|Node)_)", "this algorithm needs random access, which a list, set or map does not give"},
    {R"(hash<(.+?) ?>(?:::hash\(\)|,|\]|'))", "there is no standard hash for `$1`, so it cannot be the key of an unordered container"},
    {R"(hash function must be)", "there is no standard hash for this key, so it cannot be in an unordered container"},
    {R"(_Hashtable|unordered_)", "this unordered container cannot hash or compare its keys"},
    {R"(comparison object must be invocable as const)", "the comparator's `operator()` must be const"},
    {R"(no match for call to|cannot convert .* in argument passing|binding reference of type)", "the function or comparator that is passed here does not take these elements"},
    {R"(no matching function for call to '([\w:]+)::\w+\(\)')", "this needs to make a `$1` without arguments, and it has no such constructor"}};

constexpr Rules own_rules = {
    {R"('assert' was not declared)", "`assert` needs #include <cassert>, which <bits/stdc++.h> no longer brings in"},
    {R"('(\w+)' was not declared in this scope; did you mean '(.+)')", "`$1` is not declared here; did you mean `$2`?"},
    {R"('(\w+)' (?:was not declared in this scope|undeclared))", "`$1` is not declared here"},
    {R"('(\w+)' does not name a type)", "`$1` is not a known type here"},
    {R"(^expected (?:',' or )?';' (?:before|after))", "a semicolon is missing here, or at the end of the line before"},
    {R"(^expected '\}' at end of input)", "the source ends before a brace is closed"},
    {R"(^expected '([\)\]])' before)", "a `$1` is missing here"},
    {R"(^(.+): No such file or directory)", "there is no header `$1`; pass its folder with -I"},
    {R"(^(?:stray|extended character))", "there is a character here that is no part of the language, as after copying from a page"},
    {R"(no matching function for call to '(?:std::)?(min|max)\(([^,&]+)&?, ([^,&]+)&?\)')", "$1() needs two values of one type, and is given `$2` and `$3`"},
    {R"(no match for 'operator<<' \(operand types are '[^']*ostream.* and '([^']+)')", "a `$1` cannot be printed with <<"},
    {R"(no match for 'operator>>' \(operand types are '[^']*istream.* and '([^']+)')", "a `$1` cannot be read with >>"},
    {R"(no match for 'operator>>' \(operand types are '[^']*ostream)", "output is written with <<, not >>"},
    {R"(no match for 'operator<<' \(operand types are '[^']*istream)", "input is read with >>, not <<"},
    {R"(no match for 'operator(\S+)' \(operand types are '([^']+)'.* and '([^']+)')", "there is no $1 for `$2` and `$3`"},
    {R"(use of deleted function '[^']*unordered_\w+<.*_Key = ([^;]+);)", "there is no standard hash for `$1`, so it cannot be the key of an unordered container"},
    {R"(no matching function for call to '(?:.*::)?([\w~]+)\((.*)\)')", "there is no `$1` that takes ($2)"},
    {R"('(?:class |struct )?([^']+)'.* has no member named '(\w+)')", "`$1` has no member `$2`"},
    {R"(reference to '(\w+)' is ambiguous)", "`$1` is also a name in the standard library; rename yours"},
    {R"('[^']*?(\w+)(?: ?\[.*)?' redeclared as different kind of)", "`$1` already names something else, perhaps in the C library; rename yours"},
    {R"((?:redeclaration of|redefinition of|conflicting declaration) '([^']+)')", "`$1` is declared twice"},
    {R"(passing 'const ([^']+)' as 'this' argument discards)", "this may change a `$1` that is const here"},
    {R"(use of '(\w+)' before deduction of 'auto')", "the lambda `$1` cannot call itself by name; pass it to itself, or use std::function"},
    {R"(^undefined (?:reference to|symbol:) [`']?main\b)", "there is no function main"},
    {R"(^undefined (?:reference to|symbol:) [`']?([^']+))", "`$1` is declared but never defined"}};
// clang-format on

// As a contestant writes them.
std::string with_short_types(std::string text) {
  for (const auto& [from, to] : Rules{{"std::__cxx11::", "std::"}, {"basic_string<char>", "string"}})
    text = replace_all(text, from, to);
  return std::regex_replace(
      text, std::regex("__gnu_cxx::__alloc_traits<std::allocator<([^<>]+)>, [^<>]+>::value_type"), "$1");
}

}  // namespace

std::string describe_compile_error(std::string_view message, bool in_library) {
  const std::string text = with_short_types(std::string(message));
  if (!in_library) return translate_or_quote(own_rules, text);
  return translate(library_rules, text)
      .value_or("the library cannot do this with these types: " + translate_or_quote(own_rules, text));
}

}  // namespace judge
