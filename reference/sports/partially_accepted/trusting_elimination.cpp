// Solves any consistent system exactly, but believes every month that fits those before it, false or not.
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

using Row = std::vector<std::int64_t>;     // The counts, then the remainder.
using Digits = std::vector<std::int64_t>;  // Decimal, least significant first.

std::int64_t inverse(std::int64_t unit, std::int64_t modulus) {
  return unit <= 1 ? unit : modulus - inverse(modulus % unit, unit) * modulus / unit;
}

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

// A triangular system modulo the highest power of one prime that the months so far have needed.
struct Triangle {
  explicit Triangle(int n) : rows(n, Row(n + 1)) {
    for (int i = 0; i < n; ++i) rows[i][i] = modulus;
  }

  // Euclid's algorithm on rows needs no inverses. Returns whether the system is still consistent.
  bool add(Row row, std::int64_t row_modulus) {
    if (row_modulus > modulus) {
      for (Row& old_row : rows) {
        for (auto& entry : old_row) entry *= row_modulus / modulus;
      }
      modulus = row_modulus;
    }
    for (auto& entry : row) entry = entry % row_modulus * (modulus / row_modulus);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      while (row[i] != 0) {
        const std::int64_t factor = modulus - rows[i][i] / row[i];
        for (std::size_t j = i; j < row.size(); ++j) rows[i][j] = (rows[i][j] + factor * row[j]) % modulus;
        std::swap(rows[i], row);
      }
    }
    return row.back() == 0;
  }

  Row solve() const {
    Row values(rows.size());
    for (std::size_t i = rows.size(); i-- > 0;) {
      std::int64_t gap = rows[i].back();
      for (std::size_t j = i + 1; j < rows.size(); ++j)
        gap = (gap + (modulus - rows[i][j]) * values[j]) % modulus;
      const std::int64_t divisor = std::gcd(rows[i][i], modulus);
      const std::int64_t period = modulus / divisor;
      values[i] = gap / divisor * inverse(rows[i][i] / divisor % period, period) % period;
    }
    return values;
  }

  std::int64_t modulus = 1;
  std::vector<Row> rows;
};

int main() {
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::map<std::int64_t, Triangle> systems;
  while (m-- > 0) {
    Row row(n + 1);
    std::int64_t price = 0;
    for (int sport = 0; sport < n; ++sport) std::cin >> row[sport];
    std::cin >> price >> row[n];

    std::map<std::int64_t, Triangle> changed;
    bool fits = true;
    for (std::int64_t prime = 2; price > 1 && fits; ++prime) {
      if (prime * prime > price) prime = price;
      std::int64_t power = 1;
      for (; price % prime == 0; price /= prime) power *= prime;
      if (power == 1) continue;
      const Triangle& before = systems.try_emplace(prime, n).first->second;
      fits = changed.emplace(prime, before).first->second.add(row, power);
    }
    if (!fits) continue;
    for (auto& [prime, system] : changed) systems.at(prime) = std::move(system);
  }

  std::vector<Digits> points(n, {0});
  Digits step = {1};
  for (const auto& [prime, system] : systems) {
    const Row values = system.solve();
    const std::int64_t modulus = system.modulus;
    const std::int64_t scale = inverse(modulo(step, modulus), modulus);
    for (int sport = 0; sport < n; ++sport) {
      const std::int64_t gap = values[sport] + modulus - modulo(points[sport], modulus);
      points[sport] = multiply_add(step, gap % modulus * scale % modulus, std::move(points[sport]));
    }
    step = multiply_add(step, modulus, {});
  }
  for (const Digits& number : points) {
    for (std::size_t i = number.size(); i-- > 0;) std::cout << number[i];
    std::cout << '\n';
  }
}
