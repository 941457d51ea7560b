#include "judge/service/similar/phrases.hpp"

#include <boost/container_hash/hash.hpp>
#include <set>
#include <span>

#include "judge/compile/includes/lexer.hpp"

namespace judge {
namespace {

struct Token {
  std::string_view text;
  bool is_name;  // that its author chose
};

// The languages' own words, and their libraries' that need no dot before them.
bool is_fixed_word(std::string_view word) {
  static const Strings list = split_words(R"(
      abs and break case cin class continue cout def do elif else endl false False for func gcd if in input lambda len
      lower_bound map max memset min new not or pair print printf priority_queue queue range return reverse scanf set
      sort sorted sqrt string struct sum swap switch true True unordered_map upper_bound vector while)");
  static const std::set<std::string_view> words(list.begin(), list.end());
  return words.contains(word);
}

// These come and go with a change of style.
bool is_noise(std::string_view token) {
  static const std::set<std::string_view> noise{"\n",    "{",         "}",     ";",      ":",     "std",
                                                "using", "namespace", "const", "static", "inline"};
  return noise.contains(token);
}

bool is_type(std::string_view word) {
  static const std::set<std::string_view> types{"int",    "long",    "ll",   "short", "unsigned",
                                                "size_t", "int64_t", "auto", "void",  "bool",
                                                "char",   "double",  "float"};
  return types.contains(word);
}

// As C's lexer can read it: with no comments or long strings, and with // as one sign. Lines keep their
// numbers.
std::string as_c(std::string_view python) {
  std::string text(python);
  for (size_t at = 0; (at = text.find_first_of("#\"'/", at)) != std::string::npos;) {
    const char first = text[at];
    const bool is_long = text.compare(at, 3, std::string(3, first)) == 0 && first != '#';
    if (first == '/') {
      if (text[++at] == '/') text[at] = ' ';
    } else if (first == '#' || is_long) {
      const size_t found = is_long ? text.find(std::string(3, first), at + 3) : text.find('\n', at);
      const size_t end = found == std::string::npos ? text.size() : found + (is_long ? 3 : 0);
      for (; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
    } else {
      for (++at; at < text.size() && text[at] != first && text[at] != '\n';) at += text[at] == '\\' ? 2 : 1;
      ++at;
    }
  }
  return text;
}

std::vector<Token> tokens_of(std::string_view source, std::vector<size_t>& lines) {
  std::vector<Token> tokens;
  Lexer lexer(source);
  size_t line = 0;
  size_t counted_to = 0;
  bool skips_line = false;
  for (std::string_view token; !(token = lexer.next()).empty();) {
    skips_line = token == "#" || token == "import" || token == "typedef" || (skips_line && token != "\n");
    if (skips_line || is_noise(token)) continue;
    const bool follows = !tokens.empty();
    if (is_type(token)) token = "int";
    if (token == "int" && follows && tokens.back().text == "int") continue;
    if (token[0] == '"' || token[0] == '\'') token = "\"";
    const bool is_word =
        is_word_character(token[0]) && std::isdigit(static_cast<unsigned char>(token[0])) == 0;
    tokens.push_back({token, is_word && token != "int" && !is_fixed_word(token)});
    const size_t start = lexer.range().begin;
    line += std::count(source.begin() + counted_to, source.begin() + start, '\n');
    counted_to = start;
    lines.push_back(line);
  }
  return tokens;
}

// A name counts only by where the same one first stands in the phrase.
std::uint64_t digest_of(std::span<const Token> phrase) {
  size_t digest = 0;
  for (const Token& token : phrase) {
    const size_t first_use = std::ranges::find(phrase, token.text, &Token::text) - phrase.begin();
    boost::hash_combine(digest, token.is_name ? first_use : std::hash<std::string_view>()(token.text));
  }
  return digest;
}

}  // namespace

Phrases phrases_of(std::string_view source, bool is_python) {
  const std::string text = is_python ? as_c(source) : std::string(source);
  Phrases phrases;
  const std::vector<Token> tokens = tokens_of(text, phrases.lines);
  for (size_t first = 0; first + Phrases::length <= tokens.size(); ++first)
    phrases.all.push_back({digest_of(std::span(tokens).subspan(first, Phrases::length)), first});
  return phrases;
}

}  // namespace judge
