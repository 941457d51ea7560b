// A general solver: it satisfies as many of the congruences counts . x = remainder (mod price) as it can.
// congruences.hpp takes four steps:
//
//   1. split.hpp     Each price is factored. Different primes, and blocks of sports that no record ties
//                    together, give independent linear systems modulo a prime power.
//   2. decode.hpp    A system with a few false records is a noisy codeword. Information set decoding finds
//                    them, one base-p digit at a time. A record exposed by one prime is dropped for the
//                    others.
//   3. select.hpp    Annealing over consistent sets of records settles whatever decoding left open.
//   4. assemble.hpp  Back substitution and the Chinese remainder theorem give the points.
//
// A price of 0 makes a record an exact equation, which has a search of its own in equations.hpp.
#include <iostream>

#include "congruences.hpp"
#include "equations.hpp"
#include "natural.hpp"
#include "records.hpp"
#include "satisfaction.hpp"
#include "split.hpp"

namespace {

Points solve(size_t sport_count, const Records& records) {
  Records equations;
  for (const Record& record : records) {
    if (record.price == 0 && !sports_of(record).empty() && is_feasible(record)) equations.push_back(record);
  }
  if (equations.empty()) return solve_congruences(sport_count, records, 1);

  // An exact equation keeps its sports small, which may cost more months than it gains, so try both ways.
  constexpr int kShares = 3;
  const Points without = solve_congruences(sport_count, records, kShares);
  const Points with =
      solve_around(search_exact_values(equations, records, kShares), equations, records, kShares);
  const bool fits = std::ssize(format(with)) <= kOutputByteLimit;
  return fits && count_satisfied(records, with) > count_satisfied(records, without) ? with : without;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  size_t sport_count = 0;
  size_t month_count = 0;
  std::cin >> sport_count >> month_count;
  Records records(month_count, {Row(sport_count)});
  for (Record& record : records) {
    for (uint32_t& count : record.counts) std::cin >> count;
    std::cin >> record.price >> record.remainder;
  }
  std::cout << format(solve(sport_count, records));
}
