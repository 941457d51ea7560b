#pragma once

#include <algorithm>

#include "judge/model/text.hpp"

namespace judge {

// A part of a C or C++ source, as offsets.
struct TextRange {
  size_t begin = 0;
  size_t end = 0;

  std::string in(std::string_view text) const { return std::string(text.substr(begin, end - begin)); }
};

inline bool is_word_character(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; }

// Splits a C or C++ source into words, literals and single signs, without its comments.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text), at_(text.size() - without_bom(text).size()) {}

  // A line's end is a token, and the text's end an empty one.
  std::string_view next(bool may_be_header = false) {
    skip_blanks();
    start_ = at_;
    if (at_ == text_.size()) return {};
    const char first = text_[at_++];
    if (may_be_header && (first == '"' || first == '<')) {
      skip_to(first == '<' ? ">\n" : "\"\n");
      if (at_ < text_.size() && text_[at_] != '\n') ++at_;
    } else if (first == '"' || first == '\'') {
      skip_literal(first);
    } else if (is_word_character(first)) {
      skip_word(first);
    }
    return text_.substr(start_, at_ - start_);
  }

  TextRange range() const { return {start_, at_}; }  // of the last token

 private:
  bool take(std::string_view expected) {
    const bool found = text_.substr(at_).starts_with(expected);
    if (found) at_ += expected.size();
    return found;
  }
  bool take_continuation() { return take("\\\n") || take("\\\r\n"); }
  void skip_to(const char* any) { at_ = std::min(text_.find_first_of(any, at_), text_.size()); }
  void skip_past(std::string_view end) {
    at_ = std::min(text_.find(end, at_), text_.size() - end.size()) + end.size();
  }

  void skip_blanks() {
    while (at_ < text_.size() && text_[at_] != '\n') {
      if (take("/*")) {
        skip_past("*/");
      } else if (take("//")) {
        while (at_ < text_.size() && text_[at_] != '\n') {
          if (!take_continuation()) ++at_;
        }
      } else if (is_space(text_[at_])) {
        ++at_;
      } else if (!take_continuation()) {
        return;
      }
    }
  }

  void skip_literal(char quote) {
    while (at_ < text_.size() && text_[at_] != '\n' && !take({&quote, 1})) {
      if (!take_continuation()) at_ = std::min(at_ + (text_[at_] == '\\' ? 2 : 1), text_.size());
    }
  }

  void skip_word(char first) {
    const bool is_number = std::isdigit(static_cast<unsigned char>(first)) != 0;
    while (at_ < text_.size() && (is_word_character(text_[at_]) || (is_number && text_[at_] == '\''))) ++at_;
    const std::string_view word = text_.substr(start_, at_ - start_);
    if ((word != "R" && word != "LR" && word != "uR" && word != "UR" && word != "u8R") || !take("\"")) return;
    const size_t delimiter = at_;
    skip_to("(\n");
    skip_past(")" + std::string(text_.substr(delimiter, at_ - delimiter)) + '"');
  }

  std::string_view text_;
  size_t at_;
  size_t start_ = 0;
};

}  // namespace judge
