// Reads inputs and outputs. Any white space separates numbers, and a UTF-8 byte-order mark is skipped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "months.hpp"
#include "score.hpp"

namespace sports {

inline constexpr std::size_t kOutputByteLimit = 1'048'576;
inline constexpr std::size_t kDigitsPerMonth = 10;

// Thrown for a text that breaks the rules.
struct Malformed {
  std::string reason;
};

struct Input {
  std::size_t sport_count = 0;
  std::vector<Month> months;
  ScoreTable table;
};

class Tokens {
 public:
  explicit Tokens(std::string_view text) : rest_(text) {
    if (looks_like_utf16(text)) throw Malformed{"the text is in UTF-16; save it as ASCII or UTF-8"};
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  // Empty at the end of the text.
  std::string_view next() {
    for (; !rest_.empty() && is_blank(rest_.front()); rest_.remove_prefix(1)) {
      if (rest_.front() == '\n') ++line_;
    }
    std::size_t length = 0;
    while (length < rest_.size() && !is_blank(rest_[length])) ++length;
    token_ = rest_.substr(0, length);
    rest_.remove_prefix(length);
    ++index_;
    return token_;
  }

  // Rejects the latest token.
  [[noreturn]] void fail(const std::string& cause) const {
    throw Malformed{"token " + std::to_string(index_) + " on line " + std::to_string(line_) + ", \"" +
                    printable(token_) + "\", " + cause};
  }

 private:
  static bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  // Windows PowerShell's `>` writes UTF-16, and the file then looks right in every editor.
  static bool looks_like_utf16(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
    if (text.size() < 4) return false;
    const auto is_zero = [&](std::size_t i) { return text[i] == '\0'; };
    return is_zero(0) == is_zero(2) && is_zero(1) == is_zero(3) && is_zero(0) != is_zero(1);
  }

  static std::string printable(std::string_view token) {
    constexpr std::size_t kLongest = 20;
    constexpr std::string_view kHexDigits = "0123456789ABCDEF";
    std::string shown;
    for (const unsigned char byte : token.substr(0, kLongest)) {
      if (byte >= ' ' && byte <= '~') {
        shown += static_cast<char>(byte);
      } else {
        shown += {'\\', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
      }
    }
    return token.size() > kLongest ? shown + "..." : shown;
  }

  std::string_view rest_;
  std::string_view token_;
  std::size_t index_ = 0;
  std::size_t line_ = 1;
};

inline bool is_digits(std::string_view text) {
  for (const char c : text) {
    if (c < '0' || c > '9') return false;
  }
  return !text.empty();
}

inline std::int64_t read_input_value(Tokens& tokens, const char* name, std::int64_t lowest) {
  std::string_view token = tokens.next();
  if (token.empty()) throw Malformed{std::string("the text ends before ") + name};
  const bool negative = token.starts_with('-');
  if (negative) token.remove_prefix(1);
  if (!is_digits(token)) tokens.fail("is not a decimal integer");

  constexpr std::int64_t kOutOfRange = std::int64_t{1} << 32;
  std::int64_t value = 0;
  for (std::size_t i = 0; i < token.size() && value < kOutOfRange; ++i) value = value * 10 + (token[i] - '0');
  if (negative) value = -value;
  if (value < lowest || value > kLargestInputValue) tokens.fail(std::string("is out of range for ") + name);
  return value;
}

inline Input parse_input(std::string_view text) {
  Tokens tokens(text);
  Input input;
  input.sport_count = read_input_value(tokens, "n", 1);
  for (std::int64_t left = read_input_value(tokens, "m", 1); left > 0; --left) {
    Month& month = input.months.emplace_back();
    while (month.counts.size() < input.sport_count) {
      month.counts.push_back(read_input_value(tokens, "a count", 0));
    }
    month.price = read_input_value(tokens, "a price", 0);
    month.remainder = read_input_value(tokens, "a remainder", 0);
  }
  for (int k = ScoreTable::kPointsForLegalOutput + 1; k <= ScoreTable::kFullPoints; ++k) {
    input.table.allowed_shortfall[k] = read_input_value(tokens, "a score parameter", INT32_MIN);
  }
  if (!tokens.next().empty()) tokens.fail("follows the last score parameter");
  return input;
}

// The size limit counts every byte of the file. The digit limit is one on the value, so leading zeros are
// legal and do not count. A sign is illegal, even in "+1" and "-0".
inline std::vector<Natural> parse_output(std::string_view text, const Input& input) {
  Tokens tokens(text);
  if (text.size() > kOutputByteLimit) {
    throw Malformed{"the file is larger than the limit of " + counted(kOutputByteLimit, "byte")};
  }
  const std::size_t digit_limit = kDigitsPerMonth * input.months.size();
  const std::string expected = "expected " + counted(input.sport_count, "number");

  std::vector<Natural> points;
  for (std::string_view token = tokens.next(); !token.empty(); token = tokens.next()) {
    if (points.size() == input.sport_count) tokens.fail("is one too many: " + expected);
    if (token.starts_with('-') || token.starts_with('+')) {
      tokens.fail("has a sign; points are non-negative and written in digits only");
    }
    if (!is_digits(token)) tokens.fail("is not a decimal integer");
    while (token.starts_with('0')) token.remove_prefix(1);
    if (token.size() > digit_limit) {
      tokens.fail("has " + counted(token.size(), "digit") +
                  "; the limit is 10m = " + std::to_string(digit_limit));
    }
    points.emplace_back(token);
  }
  if (points.size() < input.sport_count)
    throw Malformed{expected + ", found " + std::to_string(points.size())};
  return points;
}

}  // namespace sports
