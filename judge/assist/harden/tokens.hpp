#pragma once

#include <initializer_list>
#include "judge/model/text.hpp"

namespace judge {

struct Token {
  std::string text;
  size_t begin = 0;  // offsets in the source
  size_t end = 0;
  size_t line = 0;
  bool in_directive = false;
  bool is_angle = false;  // it opens or closes a template's arguments
  size_t partner = 0;     // of an opening bracket: where it closes; of any other token: its own place

  bool is(std::initializer_list<std::string_view> texts) const;
  bool is_number() const;
  bool is_word() const;  // a name or a keyword
  bool ends_operand() const;
};

// A source as words, literals and whole operators. The last token is an empty one.
struct Tokens : std::vector<Token> {
  static Tokens of_c(std::string_view source);       // or of C++
  static Tokens of_python(std::string_view source);  // the end of a logical line is a token

  bool is_python = false;

  const Token& operator[](size_t index) const { return at(std::min(index, size() - 1)); }
  size_t after(size_t index) const { return (*this)[index].partner + 1; }  // past its brackets
  size_t find(std::initializer_list<std::string_view> texts, size_t first,
              size_t end) const;                     // outside brackets, or `end`
  std::string text(size_t first, size_t end) const;  // on one line
};

}  // namespace judge
