// Hill climbing with restarts, over values below 60. It solves the smallest test and little else.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <random>
#include <vector>

int main() {
  constexpr int kValues = 60;
  int n = 0;
  int m = 0;
  std::cin >> n >> m;
  std::vector counts(m, std::vector<std::int64_t>(n));
  std::vector<std::int64_t> price(m);
  std::vector<std::int64_t> remainder(m);
  for (int i = 0; i < m; ++i) {
    for (auto& count : counts[i]) std::cin >> count;
    std::cin >> price[i] >> remainder[i];
  }

  std::mt19937 random;
  std::vector<int> points(n);
  std::vector<std::int64_t> totals(m);
  std::vector<int> best = points;
  int most_satisfied = 0;
  const auto assign = [&](int sport, int value) {
    int satisfied = 0;
    for (int i = 0; i < m; ++i) {
      totals[i] += counts[i][sport] * (value - points[sport]);
      const std::int64_t spent = totals[i] - remainder[i];
      satisfied += spent == 0 || (spent > 0 && price[i] > 0 && spent % price[i] == 0);
    }
    points[sport] = value;
    return satisfied;
  };

  int satisfied = 0;
  for (int step = 0; step < 8'000'000 / m; ++step) {
    const int sport = random() % n;
    const int old_value = points[sport];
    const int now_satisfied = assign(sport, random() % kValues);
    const bool restart = step % 200 < 3;
    satisfied = now_satisfied >= satisfied || restart ? now_satisfied : assign(sport, old_value);
    if (satisfied > most_satisfied) {
      most_satisfied = satisfied;
      best = points;
    }
  }
  for (const int value : best) std::cout << value << '\n';
}
