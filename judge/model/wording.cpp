#include "judge/model/wording.hpp"

#include <regex>

#include "judge/model/text.hpp"

namespace judge {

namespace {

constexpr size_t longest_message = 3000;  // std::regex recurses once a character
constexpr size_t longest_sentence = 300;

std::string simplified(std::string_view message) {
  std::string text = join(split_words(message), " ");
  for (const auto& [from, to] : Rules{{"long long int", "long long"},
                                      {"long int", "long"},
                                      {"basic_string", "string"},
                                      {" READ of", " read of"},
                                      {" WRITE of", " write of"}}) {
    text = replace_all(text, from, to);
  }
  return shorten(text, longest_message);
}

}  // namespace

std::optional<std::string> translate(Rules rules, std::string_view message) {
  const std::string text = simplified(message);
  for (const Rule& rule : rules) {
    if (std::smatch match; std::regex_search(text, match, std::regex(rule.pattern)))
      return shorten(match.format(rule.sentence), longest_sentence);
  }
  return std::nullopt;
}

std::string translate_or_quote(Rules rules, std::string_view message) {
  return translate(rules, message).value_or(shorten(simplified(message), longest_sentence));
}

}  // namespace judge
