#include "judge/compile/includes/directives.hpp"

#include <algorithm>

#include "judge/model/text.hpp"

namespace judge {

namespace {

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
