#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <functional>

#include "judge/assist/explain/output/pattern.hpp"

namespace judge {

namespace {

using Wide = __int128;

bool is_integer(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token.find_first_not_of("0123456789") == std::string_view::npos;
}

// Of an integer of any length.
Wide residue(std::string_view integer, Wide modulus) {
  Wide rest = 0;
  for (const char digit : integer.substr(integer.starts_with('-') ? 1 : 0))
    rest = (rest * 10 + (digit - '0')) % modulus;
  return integer.starts_with('-') ? (modulus - rest) % modulus : rest;
}

long double value_of(std::string_view number) { return std::strtold(std::string(number).c_str(), nullptr); }

// The worth of the last digit that is written.
long double last_place(std::string_view number) {
  const size_t exponent = std::min(number.find_first_of("eE"), number.size());
  const size_t point = std::min(number.find('.'), exponent);
  const long double decimals = point < exponent ? exponent - point - 1 : 0;
  return std::pow(10.0L, (exponent < number.size() ? value_of(number.substr(exponent + 1)) : 0) - decimals);
}

size_t significant_digits(std::string_view number) {
  number = number.substr(0, number.find_first_of("eE"));
  number.remove_prefix(std::min(number.find_first_of("123456789"), number.size()));
  return number.size() - std::ranges::count(number, '.');
}

class Numbers {
 public:
  explicit Numbers(const Outputs& outputs)
      : outputs_(outputs),
        expected_(outputs.answer[outputs.differences[0]]),
        found_(outputs.output[outputs.differences[0]]) {}

  std::optional<Pattern> wrap() const {
    for (const int bits : {64, 32}) {
      const Wide range = Wide{1} << bits;
      const auto is_cut = [&](auto expected, auto found) {
        return are_integers(expected, found) && std::abs(value_of(found)) < 0x1p64L &&
               value_of(expected) != value_of(found) && residue(expected, range) == residue(found, range);
      };
      if (!all(is_cut)) continue;
      const char* remedy = bits == 32 ? "use a 64-bit type, such as long long"
                                      : "the answer needs more than 64 bits, or a sign";
      return Pattern{"wrap",
                     fmt::format("The output is the answer cut to {} bits: {}; {}.", bits, example(), remedy),
                     false, bits, std::string(found_)};
    }
    return std::nullopt;
  }

  std::optional<Pattern> modulo(std::string_view input) const {
    std::vector<std::int64_t> moduli{1'000'000'007, 998'244'353, 1'000'000'009, 1'000'000'000,
                                     100'000'007,   1'000'003,   1'000'007,     10'007};
    const size_t usual = moduli.size();
    for (const std::string_view token : tokens_of(input.substr(0, input.find('\n', input.find('\n') + 1)))) {
      if (is_integer(token) && token.size() < 19 && value_of(token) > 2 && moduli.size() < usual + 8)
        moduli.push_back(std::llround(value_of(token)));
    }
    for (const std::int64_t modulus : moduli) {
      const auto is_reduced = [&](std::string_view token) {
        return value_of(token) >= 0 && value_of(token) < modulus;
      };
      const auto is_congruent = [&](auto expected, auto found) {
        return are_integers(expected, found) && is_reduced(expected) && !is_reduced(found) &&
               residue(expected, modulus) == residue(found, modulus);
      };
      if (!all(is_congruent)) continue;
      const char* how = found_.starts_with('-')
                            ? "negative; after a subtraction, add the modulus before taking the remainder"
                            : "not reduced; take the remainder once more";
      // A product of the input's numbers is a multiple of each.
      const bool is_usual = std::ranges::find(moduli, modulus) < moduli.begin() + usual;
      return Pattern{"modulo",
                     fmt::format("The output is right modulo {}, but {}: {}.", modulus, how, example()),
                     !is_usual};
    }
    return std::nullopt;
  }

  // A large integer keeps only its first 16 digits in a double.
  std::optional<Pattern> rounded_integer() const {
    const auto is_rounded = [&](auto expected, std::string_view found) {
      const long double value = value_of(found);
      return is_integer(expected) && parse_number(found) && std::abs(value) > 0x1p53L &&
             found.find_first_of("eE") == found.npos && value == static_cast<double>(value) &&
             std::abs(value / value_of(expected) - 1) < 1e-12L;
    };
    if (!all(is_rounded)) return std::nullopt;
    return Pattern{"precision", fmt::format("Only the last digits are wrong, and the output is a number that "
                                            "a double can hold: {}; keep to integers.",
                                            example())};
  }

  std::optional<Pattern> rounded() const {
    size_t digits = 0;
    bool shows_rounding = false;
    const auto rounds_to = [&](std::string_view expected, std::string_view found) {
      if (!parse_number(expected) || !parse_number(found) || are_integers(expected, found)) return false;
      digits += significant_digits(found);
      // Streams print six digits, and drop the zeros at the end.
      shows_rounding |= !is_integer(found) || significant_digits(found) == 6;
      const long double slack = std::max(last_place(expected), last_place(found)) * 0.501L;
      const bool is_one_exact =
          last_place(expected) != last_place(found) || value_of(expected) == value_of(found);
      return is_one_exact && std::abs(value_of(expected) - value_of(found)) <= slack;
    };
    if (!all(rounds_to)) return std::nullopt;
    if (found_.find_first_of("eE") != std::string_view::npos)
      return Pattern{"precision", fmt::format("The output is the right number in exponent form: {}; print it "
                                              "as an integer, or with fixed and setprecision.",
                                              example())};
    if (all([](auto expected, auto found) {
          return value_of(expected) == value_of(found) && found.size() > expected.size();
        }))
      return Pattern{"format",
                     fmt::format("The output is the right number, written as a real one: {}.", example())};
    if (!shows_rounding && value_of(expected_) != value_of(found_)) return std::nullopt;
    const char* how = last_place(found_) > last_place(expected_) ? "too few" : "too many";
    return Pattern{"precision",
                   fmt::format("The output is the right number with {} digits: {}.", how, example()),
                   (digits < 3 || is_integer(expected_)) && value_of(expected_) != value_of(found_)};
  }

 private:
  static bool are_integers(std::string_view one, std::string_view other) {
    return is_integer(one) && is_integer(other);
  }

  bool all(const std::function<bool(std::string_view expected, std::string_view found)>& holds) const {
    return std::ranges::all_of(outputs_.differences, [&](size_t index) {
      return holds(outputs_.answer[index], outputs_.output[index]);
    });
  }

  std::string example() const {
    return fmt::format("{} for {}", shorten(found_, 40), shorten(expected_, 40));
  }

  const Outputs& outputs_;
  std::string_view expected_;  // at the first difference
  std::string_view found_;
};

}  // namespace

std::optional<Pattern> pattern_in_numbers(const Outputs& outputs, std::string_view input) {
  const Numbers numbers(outputs);
  if (auto pattern = numbers.wrap()) return pattern;
  if (auto pattern = numbers.modulo(input)) return pattern;
  if (auto pattern = numbers.rounded_integer()) return pattern;
  return numbers.rounded();
}

}  // namespace judge
