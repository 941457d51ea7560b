// Reads a test input for a validator, and accepts only its canonical form: single spaces, a line break after
// every line, and integers with no plus sign or leading zeros.
//
//   StrictReader input;
//   const auto n = input.integer("n", 1, 100);
//   input.end_of_line();
//   input.end_of_input();
//   return StrictReader::kValid;
//
// The first fault ends the program with one sentence on stderr and the exit code kInvalid.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>

class StrictReader {
 public:
  // The exit codes of the problem package format.
  static constexpr int kValid = 42;
  static constexpr int kInvalid = 43;

  explicit StrictReader(std::istream& source = std::cin) {
    std::ostringstream all;
    all << source.rdbuf();
    text_ = all.str();
  }

  // Reads the next integer of the line, and the space before it unless it is the line's first.
  std::int64_t integer(const std::string& name, std::int64_t low, std::int64_t high) {
    if (!at_line_start() && rest().starts_with(' ')) ++position_;
    const std::string_view token = next_token();
    if (token.empty()) fail("expected " + name + ", but found " + describe_next());

    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
    const std::string subject = name + " is " + printable(token);
    if (end != token.data() + token.size()) fail(subject + ", but it must be an integer");
    if (error != std::errc() || value < low || value > high) {
      fail(subject + ", but it must be from " + std::to_string(low) + " to " + std::to_string(high));
    }
    if (token != std::to_string(value)) fail(subject + ", but it must be written " + std::to_string(value));
    position_ += token.size();
    return value;
  }

  void end_of_line() {
    // A surplus value says more than the space before it does.
    if (rest().size() > 1 && rest()[0] == ' ' && !is_separator(rest()[1])) ++position_;
    if (!rest().starts_with('\n')) fail("expected the end of the line, but found " + describe_next());
    ++position_;
    ++line_;
  }

  void end_of_input() const {
    if (!rest().empty()) fail("expected the end of the input, but found " + describe_next());
  }

  // Rejects the input for a fault on the current line. The reason takes no capital and no full stop.
  [[noreturn]] void fail(const std::string& reason) const { fail_at(line_, reason); }

  [[noreturn]] static void fail_at(std::int64_t line, const std::string& reason) {
    std::cerr << "Line " << line << ": " << reason << ".\n";
    std::exit(kInvalid);
  }

 private:
  std::string_view rest() const { return std::string_view(text_).substr(position_); }

  bool at_line_start() const { return position_ == 0 || text_[position_ - 1] == '\n'; }

  std::string_view next_token() const {
    const std::string_view text = rest();
    return {text.begin(), std::ranges::find_if(text, is_separator)};
  }

  static bool is_separator(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }

  std::string describe_next() const {
    if (rest().empty()) return "the end of the input";
    switch (rest().front()) {
      case '\n':
        return at_line_start() ? "an empty line" : "the end of the line";
      case ' ':
        return "an extra space";
      case '\t':
        return "a tab";
      case '\r':
        return "a carriage return";
      default:
        return printable(next_token());
    }
  }

  // Keeps a long or binary token from flooding the terminal.
  static std::string printable(std::string_view token) {
    constexpr std::size_t kLongest = 24;
    std::string shown;
    for (const char c : token.substr(0, kLongest)) shown += c >= ' ' && c <= '~' ? c : '?';
    return token.size() > kLongest ? shown + "..." : shown;
  }

  std::string text_;
  std::size_t position_ = 0;
  std::int64_t line_ = 1;
};
