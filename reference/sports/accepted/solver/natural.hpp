// The points of a sport, which can have thousands of digits.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "records.hpp"
#include "work.hpp"

// A non-negative integer of any length.
class Natural {
 public:
  explicit Natural(uint32_t value = 0) {
    for (; value > 0; value /= kBase) limbs_.push_back(value % kBase);
  }

  int64_t digit_bound() const { return kLimbDigits * std::ssize(limbs_); }

  // The value itself, unless it is above every number of the input; then some other such number.
  uint32_t capped() const {
    constexpr uint64_t kCap = uint64_t{kLargestValue} + 1;
    uint64_t value = 0;
    for (size_t i = limbs_.size(); i-- > 0 && value < kCap;) value = value * kBase + limbs_[i];
    return std::min(value, kCap);
  }

  uint32_t modulo(uint32_t modulus) const {
    const uint64_t base_squared = kBase * kBase % modulus;
    size_t i = limbs_.size();
    uint64_t residue = i % 2 == 1 ? limbs_[--i] % modulus : 0;
    for (; i > 0; i -= 2)
      residue = (residue * base_squared + limbs_[i - 1] * kBase + limbs_[i - 2]) % modulus;
    work_done += 4 * limbs_.size();
    return residue;
  }

  // `other` may be this number itself.
  void add_multiple(const Natural& other, uint32_t factor) {
    if (factor == 0) return;
    const size_t length = other.limbs_.size();
    limbs_.resize(std::max(limbs_.size(), length) + 2);
    uint64_t carry = 0;
    for (size_t i = 0; i < limbs_.size(); ++i) {
      carry += limbs_[i] + (i < length ? uint64_t{other.limbs_[i]} * factor : 0);
      limbs_[i] = carry % kBase;
      carry /= kBase;
    }
    while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
    work_done += 3 * length;
  }

  std::string decimal() const {
    if (limbs_.empty()) return "0";
    std::string text = std::to_string(limbs_.back());
    for (size_t i = limbs_.size() - 1; i-- > 0;) text += std::to_string(kBase + limbs_[i]).substr(1);
    return text;
  }

 private:
  static constexpr int kLimbDigits = 9;
  static constexpr uint64_t kBase = 1'000'000'000;

  Row limbs_;  // Least significant first.
};

using Points = std::vector<Natural>;

// The output file.
inline std::string format(const Points& points) {
  std::string text;
  for (const Natural& number : points) text += number.decimal() + '\n';
  return text;
}
