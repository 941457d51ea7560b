#include "judge/problem/formats/plain/test_file_name.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "judge/model/text.hpp"

namespace judge {
namespace {

using Role = TestFileName::Role;
using Roles = std::map<std::string, Role, std::less<>>;

// These give a role anywhere in a path.
const Roles role_words{{"in", Role::input},       {"inp", Role::input},      {"input", Role::input},
                       {"inputs", Role::input},   {"out", Role::output},     {"output", Role::output},
                       {"outputs", Role::output}, {"ans", Role::answer},     {"answer", Role::answer},
                       {"answers", Role::answer}, {"expected", Role::answer}};

// These give one only as an extension, or as in USACO's "I.1" and "O.1".
const Roles role_extensions{{"i", Role::input},    {"dat", Role::input},  {"o", Role::output},
                            {"res", Role::output}, {"sol", Role::output}, {"a", Role::answer},
                            {"ok", Role::answer},  {"cor", Role::answer}, {"exp", Role::answer}};

Role role_in(const Roles& roles, std::string_view word) {
  const auto found = roles.find(lowercase(word));
  return found == roles.end() ? Role::none : found->second;
}

bool is_letter(unsigned char c) { return std::isalpha(c) != 0 || c >= 0x80; }
bool is_digit(unsigned char c) { return std::isdigit(c) != 0; }
bool is_separator(char c) { return c == '/' || c == '.' || c == '_' || c == '-' || c == ' '; }

// "sampleInput_1" is "sample", "Input", "_" and "1".
std::string_view first_piece(std::string_view text) {
  size_t length = 1;
  const auto starts_word = [&](size_t at) {
    return std::islower(text[at - 1] & 0xFF) && std::isupper(text[at] & 0xFF);
  };
  while (is_letter(text[0]) && length < text.size() && is_letter(text[length]) && !starts_word(length))
    ++length;
  return text.substr(0, length);
}

// Drops the words that give a role. The last of them decides, but "expected_output" is an answer.
std::string without_role_words(std::string_view rest, Role& role, std::string& pattern) {
  std::string key;
  while (!rest.empty()) {
    const std::string_view piece = first_piece(rest);
    rest.remove_prefix(piece.size());
    const Role named = role_in(role_words, piece);
    if (named != Role::none || is_separator(piece[0])) {
      pattern += lowercase(piece);
    } else if (!pattern.ends_with('*')) {
      pattern += '*';
    }
    if (named != Role::none) {
      if (named != Role::output || role != Role::answer) role = named;
    } else if (!is_separator(piece[0]) || (!key.empty() && !is_separator(key.back()))) {
      key += piece;
    } else if (piece == "/" && !key.empty()) {
      key.back() = '/';
    }
  }
  if (!key.empty() && is_separator(key.back())) key.pop_back();
  return key;
}

std::string_view extension_in(std::string_view path) {
  const size_t dot = path.find_last_of("./");
  return dot == std::string_view::npos || path[dot] == '/' ? "" : path.substr(dot + 1);
}

// As in "input.3" and "task.in.3a", but not in "gen.py3".
bool numbers_a_test(std::string_view path) {
  const std::string_view extension = extension_in(path);
  const std::string_view before = extension_in(path.substr(0, path.size() - extension.size() - 1));
  return is_digit(extension[0]) ||
         (role_in(role_words, before) != Role::none && std::ranges::any_of(extension, is_digit));
}

}  // namespace

TestFileName::TestFileName(const std::string& path) : stem(path) {
  const auto drop_extension = [&] { stem.resize(stem.size() - extension_in(stem).size() - 1); };
  const bool is_text = lowercase(extension_in(stem)) == "txt";
  if (is_text) drop_extension();

  const std::string extension(extension_in(stem));
  const Role by_word = role_in(role_words, extension);
  Role by_extension = by_word != Role::none ? by_word : role_in(role_extensions, extension);
  if (by_extension != Role::none) {
    drop_extension();
  } else if (!is_text && !extension.empty() && !numbers_a_test(stem)) {
    is_data = false;
    return;
  } else if (const size_t start = stem.rfind('/') + 1;
             stem.find('.', start) == start + 1 && stem[start] != 'a') {
    by_extension = role_in(role_extensions, stem.substr(start, 1));
    if (by_extension != Role::none) stem.erase(start, 2);
  }

  key = without_role_words(stem, role, pattern);
  pattern += path.size() > stem.size() ? "." + lowercase(extension) : "";
  // ".dat" is also used for both files of a test, as ".txt" is.
  if (lowercase(extension) == "dat" && role != Role::none) by_extension = Role::none;
  const bool is_numbered =
      by_extension == Role::none
          ? role != Role::none && std::ranges::any_of(key, is_digit)
          : !key.empty() && std::ranges::all_of(key.substr(key.rfind('/') + 1), is_digit);
  is_certain = by_word != Role::none || is_numbered;
  if (by_extension != Role::none) role = by_extension;
}

}  // namespace judge
