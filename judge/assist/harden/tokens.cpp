#include "judge/assist/harden/tokens.hpp"

#include <algorithm>
#include <utility>
#include "judge/compile/includes/lexer.hpp"

namespace judge {
namespace {

bool continues(const Token& last, std::string_view next) {
  static const Strings operators =
      split_words("<<= >>= <=> -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= :: ** **= @@ @@=");
  if (last.is_number()) {
    const bool has_exponent = lowercase(last.text).ends_with('e') && !lowercase(last.text).starts_with("0x");
    return next == "." || is_word_character(next[0]) || (has_exponent && (next == "-" || next == "+"));
  }
  return std::ranges::contains(operators, last.text + std::string(next));
}

// `masked` is the source, or a copy in which nothing has moved.
Tokens split(std::string_view source, std::string_view masked, bool is_python) {
  Tokens tokens;
  tokens.is_python = is_python;
  std::vector<size_t> open;
  bool starts_line = true;
  bool in_directive = false;
  Lexer lexer(masked);
  for (size_t line = 1, counted = 0;;) {
    const std::string_view text = lexer.next(in_directive && tokens.back().text == "include");
    const auto [begin, end] = lexer.range();
    line += std::count(source.begin() + std::exchange(counted, begin), source.begin() + begin, '\n');
    in_directive = text != "\n" && (in_directive || (starts_line && text == "#"));
    const bool was_at_start = std::exchange(starts_line, text == "\n");
    if (text == "\n" && (!is_python || !open.empty() || was_at_start)) continue;
    if (!text.empty() && !tokens.empty() && tokens.back().end == begin && continues(tokens.back(), text)) {
      tokens.back().text += text;
      tokens.back().end = end;
      continue;
    }
    const Token& token =
        tokens.emplace_back(Token{std::string(text), begin, end, line, in_directive, false, tokens.size()});
    if (text.empty()) return tokens;
    if (!in_directive && token.is({"(", "[", "{"})) open.push_back(token.partner);
    if (in_directive || !token.is({")", "]", "}"}) || open.empty()) continue;
    tokens.at(open.back()).partner = token.partner;
    open.pop_back();
  }
}

// "a < b" opens a template's arguments if only what may be a type comes before a closing sign.
void mark_angles(Tokens& tokens, size_t first) {
  std::vector<size_t> signs{first};
  for (size_t at = first + 1, depth = 1; at < tokens.size() && at < first + 100; at = tokens.after(at)) {
    const Token& token = tokens[at];
    if (token.is({"<", ">", ">>"})) {
      signs.push_back(at);
      depth = token.text == "<" ? depth + 1 : depth - std::min(depth, token.text.size());
      if (depth > 0) continue;
      for (const size_t sign : signs) tokens.at(sign).is_angle = true;
      tokens.at(first).partner = at;
      return;
    }
    if (token.is({"and", "or"}) ||
        (!token.is_word() && !token.is_number() && !token.is({"::", ",", "*", "&", "(", "+", "-"})))
      return;
  }
}

// Blanks out comments and what is inside strings, and keeps // from looking like a comment.
std::string masked_python(std::string text) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '#') {
      for (; at < text.size() && text[at] != '\n'; ++at) text[at] = ' ';
    } else if (text.compare(at, 2, "//") == 0) {
      text.replace(at, 2, "@@");
    } else if (text[at] == '"' || text[at] == '\'') {
      const std::string quotes(text.compare(at, 3, std::string(3, text[at])) == 0 ? 3 : 1, text[at]);
      size_t end = at + quotes.size();
      while (end < text.size() && text.compare(end, quotes.size(), quotes) != 0)
        end += text[end] == '\\' ? 2 : 1;
      end = std::min(end + quotes.size(), text.size()) - 1;
      if (end > at) text.replace(at + 1, end - at - 1, end - at - 1, ' ');
      at = end;
    }
  }
  return text;
}

}  // namespace

bool Token::is(std::initializer_list<std::string_view> texts) const {
  return std::ranges::contains(texts, text);
}
bool Token::is_number() const { return std::isdigit(static_cast<unsigned char>(text[0])) != 0; }
bool Token::is_word() const { return is_word_character(text[0]) && !is_number(); }
bool Token::ends_operand() const {
  return is_number() || is({")", "]"}) || text[0] == '\'' ||
         (is_word() && !is({"return", "else", "if", "in", "and", "or", "not", "case"}));
}

Tokens Tokens::of_c(std::string_view source) {
  Tokens tokens = split(source, source, false);
  for (size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].text == "<" && tokens[at - 1].is_word() && !tokens[at].in_directive)
      mark_angles(tokens, at);
  }
  return tokens;
}

Tokens Tokens::of_python(std::string_view source) {
  Tokens tokens = split(source, masked_python(std::string(source)), true);
  for (Token& token : tokens) token.text = source.substr(token.begin, token.end - token.begin);
  return tokens;
}

size_t Tokens::find(std::initializer_list<std::string_view> texts, size_t first, size_t end) const {
  while (first < end && first + 1 < size() && !at(first).is(texts)) first = after(first);
  return std::min(first, end);
}

std::string Tokens::text(size_t first, size_t end) const {
  std::string joined;
  for (size_t index = first; index < end; ++index)
    joined += (index > first && at(index).begin > at(index - 1).end ? " " : "") + at(index).text;
  return joined;
}

}  // namespace judge
