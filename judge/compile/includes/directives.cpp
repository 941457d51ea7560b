#include "judge/compile/includes/directives.hpp"

#include <algorithm>

#include "judge/model/text.hpp"

namespace judge {

namespace {

bool is_word_character(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; }

// Splits a source into tokens, exactly enough to tell where directives are.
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

bool ends_line(std::string_view token) { return token.empty() || token == "\n"; }

bool names_header(std::string_view token) {
  return token.size() > 2 &&
         ((token[0] == '<' && token.back() == '>') || (token[0] == '"' && token.back() == '"'));
}

// The lexer has just read the #.
Directive read_directive(Lexer& lexer) {
  Directive directive{"", "", lexer.range()};
  Strings words;
  size_t query = 0;  // where the last __has_include starts
  for (bool was_header = false;;) {
    const bool in_query = words.size() > 2 && words.back() == "(" && words.end()[-2] == "__has_include";
    const bool wants_header = in_query || words == Strings{"include"};
    const std::string_view token = lexer.next(wants_header);
    if (ends_line(token)) break;
    if (token == "__has_include") query = lexer.range().begin;
    if (was_header && token == ")") directive.references.back().whole.end = lexer.range().end;
    was_header = wants_header && names_header(token);
    if (was_header) directive.references.push_back({lexer.range(), {query, lexer.range().end}});
    words.emplace_back(token);
  }
  directive.range.end = lexer.range().begin;
  std::erase_if(words, [](const std::string& word) { return word == "(" || word == ")"; });
  if (words.size() == 4 && words[0] == "if" && words[1] == "!" && words[2] == "defined")
    words = {"ifndef", words[3]};
  words.resize(2);
  directive.name = words[0];
  directive.argument = words[1];
  return directive;
}

// Whether the first directive's branch is the only one, and ends with the last directive.
bool spans_all(const std::vector<Directive>& directives) {
  int depth = 0;
  for (const Directive& directive : directives) {
    if (directive.opens_branch()) ++depth;
    if (directive.name == "endif") --depth;
    if (depth == 0 || (depth == 1 && directive.changes_branch()))
      return depth == 0 && &directive == &directives.back();
  }
  return false;
}

}  // namespace

Directives find_directives(std::string_view text) {
  Directives found;
  Lexer lexer(text);
  bool has_code_outside = false;  // before the first directive or after the last
  bool has_code_since = false;
  bool at_line_start = true;
  size_t line = 1;
  for (std::string_view token; !(token = lexer.next()).empty();) {
    if (token == "#" && at_line_start) {
      const size_t counted_to = found.all.empty() ? 0 : found.all.back().range.begin;
      line += std::count(text.begin() + counted_to, token.begin(), '\n');
      has_code_outside |= found.all.empty() && has_code_since;
      has_code_since = false;
      found.all.emplace_back(read_directive(lexer)).line = line;
    } else {
      at_line_start = token == "\n";
      has_code_since |= !at_line_start;
    }
  }
  const std::vector<Directive>& all = found.all;
  if (all.size() >= 3 && !has_code_outside && !has_code_since && all[0].name == "ifndef" &&
      all[1].name == "define" && all[0].argument == all[1].argument && spans_all(all))
    found.guard = all[0].argument;
  return found;
}

}  // namespace judge
