#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace judge::shape {

struct Token {
  std::string_view text;
  std::optional<std::int64_t> integer;

  bool is_real() const;  // as an integer is too
};

using Tokens = std::span<const Token>;

// An input as lines of tokens, which are views of its text.
class Lines {
 public:
  explicit Lines(std::string_view text);

  size_t size() const { return starts_.size() - 1; }
  size_t token_count() const { return tokens_.size(); }
  Tokens operator[](size_t line) const {
    return {tokens_.data() + starts_[line], starts_[line + 1] - starts_[line]};
  }
  std::string_view text_of(size_t from, size_t to) const;  // from the first token to the last

 private:
  std::vector<Token> tokens_;
  std::vector<size_t> starts_{0};
};

}  // namespace judge::shape
