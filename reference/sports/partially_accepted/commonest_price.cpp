// Gaussian elimination on the months with the commonest price, as if it were prime and no record were false.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <vector>

using Row = std::vector<std::int64_t>;  // The counts, then the remainder.

std::int64_t inverse(std::int64_t unit, std::int64_t modulus) {
  return unit <= 1 ? unit : modulus - inverse(modulus % unit, unit) * modulus / unit;
}

int main() {
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::map<std::int64_t, std::vector<Row>> by_price;
  while (m-- > 0) {
    Row row(n + 1);
    std::int64_t price = 0;
    for (int sport = 0; sport < n; ++sport) std::cin >> row[sport];
    std::cin >> price >> row[n];
    by_price[std::max<std::int64_t>(price, 1)].push_back(row);
  }
  auto& [price, rows] =
      *std::ranges::max_element(by_price, {}, [](auto& entry) { return entry.second.size(); });

  std::vector<const Row*> pivot_rows(n);
  for (Row& row : rows) {
    int pivot = 0;
    while (pivot < n && std::gcd(row[pivot], price) != 1) ++pivot;
    if (pivot == n) continue;
    const std::int64_t scale = inverse(row[pivot] % price, price);
    for (auto& entry : row) entry = entry * scale % price;
    for (Row& other : rows) {
      const std::int64_t factor = (price - other[pivot] % price) % price;
      if (&other == &row || factor == 0) continue;
      for (int i = 0; i <= n; ++i) other[i] = (other[i] + factor * row[i]) % price;
    }
    pivot_rows[pivot] = &row;
  }
  for (const Row* row : pivot_rows) std::cout << (row == nullptr ? 0 : row->back()) << '\n';
}
