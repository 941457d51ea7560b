#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <functional>
#include <ranges>
#include <set>
#include <span>

#include "judge/assist/explain/output/pattern.hpp"

namespace judge {

namespace {

using Tokens = std::vector<std::string_view>;

std::string in_backticks(std::string_view text) { return "`" + shorten(trim(text), 60) + "`"; }

// 1 for a way to say yes, 0 for one to say no, and -1 for any other token.
int truth_of(std::string_view token) {
  static const Strings yes = split_words("yes y true 1 possible ok");
  static const Strings no = split_words("no n false 0 -1 impossible none");
  const std::string word = lowercase(token);
  return std::ranges::contains(yes, word) ? 1 : std::ranges::contains(no, word) ? 0 : -1;
}

// "ans=[3, -4]" has the pieces ans, =[, 3, the comma, -4 and ].
Tokens pieces_of(std::string_view text) {
  Tokens pieces;
  const auto is_digit_at = [&](size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  const auto class_at = [&](size_t at) {
    if (is_digit_at(at) || (text[at] == '-' && is_digit_at(at + 1)) ||
        (text[at] == '.' && is_digit_at(at + 1)))
      return 0;
    return is_space(text[at]) ? 1 : std::ispunct(static_cast<unsigned char>(text[at])) != 0 ? 2 : 3;
  };
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    while (end < text.size() && class_at(end) == class_at(begin)) ++end;
    if (class_at(begin) != 1) pieces.push_back(text.substr(begin, end - begin));
  }
  return pieces;
}

class Layout {
 public:
  explicit Layout(const Outputs& outputs)
      : outputs_(outputs), answer_(outputs.answer), output_(outputs.output) {}

  std::optional<Pattern> spacing() const {
    if (answer_.size() == output_.size() && outputs_.differences.empty())
      return Pattern{"format", "The values are right, but the blanks or line breaks between them are not."};
    if (answer_.size() == output_.size() ||
        fmt::to_string(fmt::join(answer_, "")) != fmt::to_string(fmt::join(output_, "")))
      return std::nullopt;
    return Pattern{
        "format",
        output_.size() < answer_.size()
            ? fmt::format("The values are right, but joined: {}; a blank or a line break is missing.",
                          in_backticks(first_wrong()))
            : "The output is right, but has blanks or line breaks where the answer has none."};
  }

  std::optional<Pattern> spelling() const {
    const auto means_the_same = [&](size_t index) {
      const std::string_view expected = answer_[index];
      const std::string_view found = output_[index];
      const bool is_synonym = truth_of(expected) >= 0 && truth_of(expected) == truth_of(found) &&
                              !(parse_number(expected) && parse_number(found));
      return lowercase(expected) == lowercase(found) || is_synonym;
    };
    if (answer_.size() != output_.size() || !std::ranges::all_of(outputs_.differences, means_the_same))
      return std::nullopt;
    const std::string_view expected = answer_[outputs_.differences[0]];
    return Pattern{"format",
                   fmt::format("The answer is right, but spelt otherwise: {} for {}.",
                               in_backticks(first_wrong()), in_backticks(expected)),
                   parse_number(first_wrong()) || parse_number(expected)};
  }

  std::optional<Pattern> early_end() const {
    if (output_.size() >= answer_.size() || !outputs_.differences.empty()) return std::nullopt;
    if (output_.empty()) return Pattern{"incomplete", "The program ends without printing anything."};
    return Pattern{"incomplete",
                   fmt::format("The output is right as far as it goes, but stops after {} of {} tokens.",
                               output_.size(), answer_.size())};
  }

  std::optional<Pattern> extra_text() const {
    if (const auto extra = text_beside(outputs_.output_text, outputs_.answer_text))
      return Pattern{
          "format",
          fmt::format(
              "The right output is there, but among other text, such as {}; print only what is asked for.",
              in_backticks(*extra))};
    if (const auto missing = text_beside(outputs_.answer_text, outputs_.output_text);
        missing && !output_.empty())
      return Pattern{"format", fmt::format("The values are right, but the answer also has text such as {}.",
                                           in_backticks(*missing))};
    return std::nullopt;
  }

  std::optional<Pattern> extra_lines() const {
    const Tokens wanted = split_lines(trim(outputs_.answer_text));
    std::optional<std::string_view> extra;
    std::vector<size_t> extras_before(wanted.size() + 1);
    size_t next = 0;
    for (const std::string_view line : split_lines(outputs_.output_text)) {
      if (next < wanted.size() && are_same(tokens_of(wanted[next]), tokens_of(line))) {
        ++next;
      } else if (!trim(line).empty()) {
        ++extras_before[next];
        extra = extra.value_or(line);
      }
    }
    if (wanted.empty() || next < wanted.size() || !extra) return std::nullopt;
    // Lines like the answer's, here and there among them, are wrong values.
    const bool looks_like_answer =
        std::ranges::equal(tokens_of(*extra), tokens_of(wanted[0]), [](auto one, auto other) {
          return parse_number(one).has_value() == parse_number(other).has_value();
        });
    const auto between = std::span(extras_before).subspan(1, wanted.size() - 1);
    const bool is_regular =
        std::ranges::count(between, 0U) == std::ssize(between) || !std::ranges::contains(between, 0U);
    if (looks_like_answer && !is_regular) return std::nullopt;
    return Pattern{
        "format",
        fmt::format("The right output is there, but among extra lines, such as {}.", in_backticks(*extra)),
        looks_like_answer || trim(outputs_.answer_text).size() < 5};
  }

  std::optional<Pattern> order() const {
    if (answer_.size() != output_.size()) return std::nullopt;
    if (std::ranges::equal(answer_, output_ | std::views::reverse) &&
        std::set(answer_.begin(), answer_.end()).size() > 1)
      return Pattern{"format", "The values are right, but in reverse order.",
                     answer_.size() < 5 || std::set(answer_.begin(), answer_.end()).size() < 3};
    Tokens expected = answer_;
    Tokens found = output_;
    std::ranges::sort(expected);
    std::ranges::sort(found);
    const std::set<std::string_view> distinct(expected.begin(), expected.end());
    // Where the answer is an order, as in a permutation or a list of YES and NO, any wrong one has the same
    // values.
    const auto is_rank = [&](std::string_view token) {
      return parse_number(token).value_or(-1) >= 0 && parse_number(token) <= answer_.size();
    };
    const bool is_permutation = distinct.size() == answer_.size() && std::ranges::all_of(distinct, is_rank);
    if (expected != found || distinct.size() < 3 || is_permutation) return std::nullopt;
    return Pattern{"format", "The values are right, but in another order.", distinct.size() < 5};
  }

 private:
  std::string_view first_wrong() const {
    return outputs_.differences.empty() ? output_.back() : output_[outputs_.differences[0]];
  }

  bool are_same(const Tokens& expected, const Tokens& found) const {
    return std::ranges::equal(expected, found,
                              [&](auto one, auto other) { return outputs_.matches(one, other); });
  }

  // Words or signs that the shorter text never has, if the two agree without them. A line's numbers go with
  // them, or else those before a colon, as in "Case #1:", or none.
  std::optional<std::string_view> text_beside(std::string_view longer, std::string_view shorter) const {
    const Tokens wanted = pieces_of(shorter);
    std::set<std::string_view> words;
    std::ranges::copy_if(wanted, std::inserter(words, words.end()),
                         [](auto piece) { return !parse_number(piece); });
    const auto is_foreign = [&](std::string_view piece) {
      return !parse_number(piece) && !words.contains(piece) && truth_of(piece) < 0;
    };
    enum class Dropped { line, label, words };
    for (const Dropped dropped : {Dropped::words, Dropped::label, Dropped::line}) {
      Tokens kept;
      std::optional<std::string_view> example;
      for (std::string_view line : split_lines(longer)) {
        if (std::ranges::any_of(pieces_of(line), is_foreign)) {
          if (!example) example = line;
          if (dropped != Dropped::words)
            line.remove_prefix(dropped == Dropped::line ? line.size() : line.find(':') + 1);
        }
        std::ranges::copy_if(pieces_of(line), std::back_inserter(kept), std::not_fn(is_foreign));
      }
      if (!example) return std::nullopt;
      if (!wanted.empty() && are_same(wanted, kept)) return example;
    }
    return std::nullopt;
  }

  const Outputs& outputs_;
  const Tokens& answer_;
  const Tokens& output_;
};

}  // namespace

std::optional<Pattern> pattern_in_layout(const Outputs& outputs) {
  const Layout layout(outputs);
  constexpr std::array rules{&Layout::spacing,    &Layout::spelling,    &Layout::early_end,
                             &Layout::extra_text, &Layout::extra_lines, &Layout::order};
  for (size_t rule = 0; rule < rules.size(); ++rule) {
    std::optional<Pattern> pattern = (layout.*rules[rule])();
    if (!pattern) continue;
    pattern->layout_rule = rule;
    return pattern;
  }
  return std::nullopt;
}

}  // namespace judge
