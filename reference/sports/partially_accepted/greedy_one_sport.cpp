// Gives points to the first sport only, and takes each month that still fits by the Chinese remainder
// theorem.
#include <cstdint>
#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

using Digits = std::vector<std::int64_t>;  // Decimal, least significant first.

std::int64_t modulo(const Digits& number, std::int64_t modulus) {
  std::int64_t residue = 0;
  for (std::size_t i = number.size(); i-- > 0;) residue = (residue * 10 + number[i]) % modulus;
  return residue;
}

Digits multiply_add(const Digits& number, std::int64_t factor, Digits sum) {
  std::int64_t carry = 0;
  for (std::size_t i = 0; carry > 0 || (factor > 0 && i < number.size()); ++i, carry /= 10) {
    if (i == sum.size()) sum.push_back(0);
    carry += sum[i] + (i < number.size() ? number[i] * factor : 0);
    sum[i] = carry % 10;
  }
  return sum;
}

std::int64_t inverse(std::int64_t unit, std::int64_t modulus) {
  return unit <= 1 ? unit : modulus - inverse(modulus % unit, unit) * modulus / unit;
}

int main() {
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  Digits value = {0};
  Digits step = {1};
  while (m-- > 0) {
    std::vector<std::int64_t> counts(n);
    std::int64_t price = 0;
    std::int64_t remainder = 0;
    for (auto& count : counts) std::cin >> count;
    std::cin >> price >> remainder;
    if (price == 0) continue;

    const std::int64_t slope = counts[0] * modulo(step, price) % price;
    const std::int64_t gap = (remainder + price - counts[0] * modulo(value, price) % price) % price;
    const std::int64_t divisor = std::gcd(slope, price);
    if (gap % divisor != 0) continue;
    const std::int64_t period = price / divisor;
    value = multiply_add(step, gap / divisor * inverse(slope / divisor, period) % period, std::move(value));
    step = multiply_add(step, period, {});
  }
  for (std::size_t i = value.size(); i-- > 0;) std::cout << value[i];
  std::cout << '\n';
  while (--n > 0) std::cout << "0\n";
}
