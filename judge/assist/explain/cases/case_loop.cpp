#include "judge/assist/explain/cases/case_loop.hpp"

#include <algorithm>
#include <span>

#include "judge/compile/includes/lexer.hpp"

namespace judge {

namespace {

struct Token {
  std::string_view text;
  size_t end = 0;
};
using Tokens = std::span<const Token>;

std::vector<Token> code_of(std::string_view source) {
  std::vector<Token> tokens;
  Lexer lexer(source);
  bool in_directive = false;
  for (std::string_view text; !(text = lexer.next()).empty();) {
    in_directive = text == "#" || (in_directive && text != "\n");
    if (!in_directive && text != "\n") tokens.push_back({text, lexer.range().end});
  }
  return tokens;
}

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::contains(split_words(words), word);
}
bool is_name(std::string_view text) {
  return std::isalpha(static_cast<unsigned char>(text[0])) != 0 || text[0] == '_';
}

// Just after the bracket that closes the one at `open`.
size_t end_of_group(Tokens tokens, size_t open) {
  for (int depth = 0; open < tokens.size(); ++open) {
    depth += is_among(tokens[open].text, "( [ {") ? 1 : is_among(tokens[open].text, ") ] }") ? -1 : 0;
    if (depth == 0) break;
  }
  return std::min(open + 1, tokens.size());
}

// Of a statement such as `vector<int> a(n), b[9];`.
void add_declared(Tokens statement, std::string_view source, std::vector<Variable>& variables) {
  if (statement.size() < 3 || !is_name(statement[0].text) ||
      is_among(statement[0].text,
               "using typedef struct class enum template const constexpr return delete else do goto void"))
    return;
  int angles = 0;
  bool is_declaration = false;
  for (size_t at = 1; at + 1 < statement.size(); ++at) {
    const std::string_view text = statement[at].text;
    const std::string_view before = statement[at - 1].text;
    if (!is_declaration && (text == "<" || text == ">")) angles += text == "<" ? 1 : -1;
    if (angles < 0 || (!is_declaration && angles == 0 && is_among(text, "( [ = . + -"))) return;
    if (is_among(text, "( [ {")) at = end_of_group(statement, at) - 1;
    const bool follows_type = is_declaration ? before == "," : is_name(before) || is_among(before, "> * &");
    if (angles > 0 || !is_name(text) || !follows_type || !is_among(statement[at + 1].text, ", ; = [ { ("))
      continue;
    is_declaration = true;
    variables.push_back(
        {std::string(text), 1 + static_cast<int>(std::count(source.begin(), text.begin(), '\n'))});
  }
}

bool mentions(Tokens tokens, std::string_view name) {
  return std::ranges::contains(tokens, name, &Token::text);
}

// The first variable that the function reads, from `cin >> t` or `scanf("%d", &t)`.
std::string_view first_read(Tokens body) {
  for (size_t at = 2; at < body.size(); ++at) {
    const bool is_read =
        (body[at - 2].text == ">" && body[at - 1].text == ">" && at > 2 && body[at - 3].text == "cin") ||
        (body[at - 2].text == "," && body[at - 1].text == "&");
    if (is_read) return body[at].text;
  }
  return "";
}

}  // namespace

std::optional<CaseLoop> find_case_loop(std::string_view source) {
  const std::vector<Token> code = code_of(source);
  const Tokens tokens = code;
  CaseLoop loop;
  std::string_view count;  // set once main has been entered
  for (size_t start = 0, at = 0; at < tokens.size(); ++at) {
    const std::string_view text = tokens[at].text;
    if (text == ";") add_declared(tokens.subspan(start, at + 1 - start), source, loop.variables);
    if (text == ";") start = at + 1;
    if (!is_among(text, "( [ {") || at == 0) continue;
    const size_t end = end_of_group(tokens, at);
    const Tokens group = tokens.subspan(at, end - at);
    if (text == "(" && tokens[at - 1].text == "main" && end < tokens.size()) {
      count = first_read(tokens.subspan(end));
      at = end;
      start = end + 1;
    } else if (text == "(" && !count.empty() && is_among(tokens[at - 1].text, "for while rep REP FOR") &&
               mentions(group, count)) {
      loop.body = group.back().end;
      std::erase_if(loop.variables, [&](const Variable& variable) { return mentions(group, variable.name); });
      return loop;
    } else {
      // The body of a function or a loop ends its statement, and an initialiser does not.
      if (text == "{" && (end == tokens.size() || !is_among(tokens[end].text, "; ,"))) start = end;
      at = end - 1;
    }
  }
  return std::nullopt;
}

}  // namespace judge
