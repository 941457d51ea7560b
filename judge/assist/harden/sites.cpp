#include "judge/assist/harden/sites.hpp"

#include <algorithm>

namespace judge {
namespace {

using Kind = MutationSite::Kind;

constexpr int deepest_nesting = 200;

class Outliner {
 public:
  explicit Outliner(const Tokens& tokens) : tokens_(tokens) { outline_.in_function.resize(tokens.size()); }

  Outline run() {
    read_declarations(0, tokens_.size() - 1, 0);
    std::ranges::sort(outline_.sites, {}, &MutationSite::first);
    return std::move(outline_);
  }

 private:
  bool has(std::initializer_list<std::string_view> texts, size_t first, size_t end) const {
    return tokens_.find(texts, first, end) < end;
  }

  void read_declarations(size_t first, size_t end, int depth) {
    for (size_t at = first, head = first; at < end && depth < deepest_nesting; at = tokens_.after(at)) {
      if (tokens_[at].text == "{" && !tokens_[at].in_directive) {
        if (has({"("}, head, at) && !tokens_[at - 1].is({"="})) {
          std::fill(outline_.in_function.begin() + at, outline_.in_function.begin() + tokens_[at].partner,
                    true);
          if (!has({"constexpr", "consteval"}, head, at)) read_block(at, depth + 1);
        } else if (has({"struct", "class", "union", "namespace"}, head, at)) {
          read_declarations(at + 1, tokens_[at].partner, depth + 1);
        }
      }
      if (tokens_[at].in_directive || tokens_[at].is({";", "{"})) head = tokens_.after(at);
    }
  }

  void read_block(size_t open, int depth) {
    for (size_t at = open + 1; at < tokens_[open].partner && depth < deepest_nesting;)
      at = read_statement(at, tokens_[open].partner, depth);
  }

  // Of a compound statement it reads only the head. Gives where the next one starts.
  size_t read_statement(size_t at, size_t end, int depth) {
    const Token& token = tokens_[at];
    if (token.text == "{" && !token.in_directive) read_block(at, depth + 1);
    if (token.in_directive || token.is({"{", ";", "else", "do", "try"})) return tokens_.after(at);
    if (token.is({"case", "default"})) return tokens_.find({":"}, at, end) + 1;
    if (token.text == "if" && tokens_[at + 1].text == "constexpr") return tokens_.after(at + 2);
    const size_t close = tokens_[at + 1].partner;
    if (token.is_word() && tokens_[at + 1].text == "(" && !token.is({"return"})) {
      const Token& next = tokens_[close + 1];
      const bool is_macro_loop = next.is_word() || next.is({"{", "++", "--"});
      if (token.is({"if", "while"}) && !has({";"}, at + 2, close) && !is_declaration(at + 2))
        add(at + 2, close, Kind::condition, depth);
      if (token.text == "for") read_for(at + 2, close, depth);
      if (token.is({"if", "while", "for", "switch", "catch"})) return close + 1;
      if (is_macro_loop) add_arguments(at + 1, depth);
      if (is_macro_loop) return close + 1;
    }
    const size_t stop = tokens_.find({";"}, at, end);
    if (token.is({"break", "continue"})) {
      outline_.sites.push_back({at, stop + 1, Kind::jump});
    } else if (token.text == "return") {
      add(at + 1, stop, Kind::value, depth);
    } else if (token.is({"struct", "class"})) {
      read_declarations(at, stop, depth + 1);
    } else if (!token.is({"using", "typedef", "goto", "static", "constexpr", "static_assert", "enum"})) {
      read_simple(at, stop, Kind::statement, depth);
    }
    return stop + 1;
  }

  void read_for(size_t first, size_t end, int depth) {
    const size_t start_end = tokens_.find({";"}, first, end);
    const size_t condition_end = tokens_.find({";"}, start_end + 1, end);
    if (condition_end >= end) return;
    read_simple(first, start_end, Kind::step, depth);
    add(start_end + 1, condition_end, Kind::condition, depth);
    add(condition_end + 1, end, Kind::step, depth);
  }

  // Two names in a row, but for what may stand between a type and its variable.
  bool is_declaration(size_t at) const {
    if (tokens_[at].is({"auto", "const"})) return true;
    if (!tokens_[at].is_word() || tokens_[at].is({"delete", "not", "throw"})) return false;
    for (++at; tokens_[at].text == "::" || tokens_[at].is_angle;)
      at = tokens_[at].text == "::" ? at + 2 : tokens_.after(at);
    const bool is_pointer = tokens_[at].is({"*", "&"}) && tokens_[at + 2].is({"=", ";", ","});
    return is_pointer || (tokens_[at].is_word() && !tokens_[at].is({"and", "or", "xor"}));
  }

  void read_simple(size_t first, size_t end, Kind kind, int depth) {
    if (!is_declaration(first)) return add(first, end, kind, depth);
    for (size_t at = first; at < end; at = tokens_.after(at)) {
      if (tokens_[at].text == "(") add_arguments(at, depth);
      if (tokens_[at].text != "=") continue;
      const size_t stop = tokens_.find({","}, at, end);
      add(at + 1, stop, Kind::value, depth);
      at = stop;
    }
  }

  void add_arguments(size_t open, int depth) {
    for (size_t at = open + 1; at < tokens_[open].partner;) {
      const size_t stop = tokens_.find({","}, at, tokens_[open].partner);
      add(at, stop, Kind::value, depth);
      at = stop + 1;
    }
  }

  // An expression that holds a lambda is no site, but the lambda has its own.
  void add(size_t first, size_t end, Kind kind, int depth) {
    bool is_plain = first < end && tokens_[first].text != "{";
    for (size_t at = first; at < end; ++at) {
      is_plain = is_plain && !tokens_[at].in_directive;
      if (tokens_[at].text != "{" || !has({";", "if", "for", "while"}, at + 1, tokens_[at].partner)) continue;
      is_plain = false;
      read_block(at, depth + 1);
      at = tokens_[at].partner;
    }
    if (is_plain) outline_.sites.push_back({first, end, kind});
  }

  const Tokens& tokens_;
  Outline outline_;
};

}  // namespace

Outline outline_of(const Tokens& tokens) { return Outliner(tokens).run(); }

}  // namespace judge
