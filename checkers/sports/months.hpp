// Decides, in exact arithmetic, which monthly records a table of points satisfies.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sports {

inline constexpr std::uint32_t kLargestInputValue = 2'147'483'647;

struct Month {
  std::vector<std::uint32_t> counts;
  std::uint32_t price = 0;
  std::uint32_t remainder = 0;
};

// The points of one sport: a non-negative integer of any length.
struct Natural {
  static constexpr std::size_t kLimbDigits = 18;
  static constexpr std::uint64_t kLimbBase = 1'000'000'000'000'000'000;

  explicit Natural(std::string_view digits) {
    while (digits.starts_with('0')) digits.remove_prefix(1);
    while (!digits.empty()) {
      const std::size_t start = digits.size() > kLimbDigits ? digits.size() - kLimbDigits : 0;
      std::uint64_t limb = 0;
      for (const char digit : digits.substr(start)) limb = limb * 10 + (digit - '0');
      limbs.push_back(limb);
      digits = digits.substr(0, start);
    }
  }

  std::uint64_t capped_at(std::uint64_t cap) const {
    if (limbs.empty()) return 0;
    return limbs.size() > 1 || limbs.front() > cap ? cap : limbs.front();
  }

  std::vector<std::uint64_t> limbs;  // Least significant first; none for zero.
};

// Takes long numbers modulo one price. Every month may have to reduce a megabyte of digits, so this divides
// only once for a block of limbs, and spends one multiplication on each limb inside it.
class Reducer {
 public:
  explicit Reducer(std::uint32_t modulus) : modulus_(modulus) {
    const std::uint64_t base = Natural::kLimbBase % modulus_;
    powers_[0] = 1;
    for (std::size_t i = 1; i <= kBlockLimbs; ++i) powers_[i] = powers_[i - 1] * base % modulus_;
  }

  std::uint64_t operator()(const Natural& number) const {
    std::uint64_t residue = 0;
    for (std::size_t end = number.limbs.size(); end > 0;) {
      const std::size_t length = end < kBlockLimbs ? end : kBlockLimbs;
      end -= length;
      __uint128_t sum = residue * powers_[length];
      for (std::size_t i = 0; i < length; ++i) sum += __uint128_t{number.limbs[end + i]} * powers_[i];
      residue = static_cast<std::uint64_t>(sum % modulus_);
    }
    return residue;
  }

 private:
  static constexpr std::size_t kBlockLimbs = 128;

  std::uint64_t modulus_;
  std::uint64_t powers_[kBlockLimbs + 1];
};

// The month's total, or some number above every possible remainder if the total is that large.
inline std::uint64_t capped_total(const Month& month, const std::vector<Natural>& points) {
  constexpr std::uint64_t kCap = std::uint64_t{kLargestInputValue} + 1;
  std::uint64_t total = 0;
  for (std::size_t sport = 0; sport < points.size() && total < kCap; ++sport) {
    total += month.counts[sport] * points[sport].capped_at(kCap);
  }
  return total;
}

// Whether total - remainder = k * price for some integer k >= 0.
inline bool is_satisfied(const Month& month, const std::vector<Natural>& points) {
  const std::uint64_t total = capped_total(month, points);
  if (month.price == 0) return total == month.remainder;
  if (total < month.remainder) return false;

  const Reducer reduce(month.price);
  std::uint64_t residue = 0;
  for (std::size_t sport = 0; sport < points.size(); ++sport) {
    if (month.counts[sport] == 0) continue;
    residue = (residue + month.counts[sport] * reduce(points[sport])) % month.price;
  }
  return residue == month.remainder % month.price;
}

inline std::int64_t count_satisfied(const std::vector<Month>& months, const std::vector<Natural>& points) {
  std::int64_t satisfied = 0;
  for (const Month& month : months) satisfied += is_satisfied(month, points) ? 1 : 0;
  return satisfied;
}

}  // namespace sports
