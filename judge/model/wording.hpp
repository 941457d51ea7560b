#pragma once

#include <initializer_list>
#include <optional>
#include <string>

namespace judge {

// Puts a tool's message into plain words. The sentence has $1 for the pattern's first group.
struct Rule {
  const char* pattern;
  const char* sentence;
};
using Rules = std::initializer_list<Rule>;

// By the first rule whose pattern is found in the message, once that is on one line and has its types as a
// contestant writes them.
std::optional<std::string> translate(Rules rules, std::string_view message);
std::string translate_or_quote(Rules rules, std::string_view message);

}  // namespace judge
