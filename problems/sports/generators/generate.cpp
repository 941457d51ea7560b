// Prints one input: generate KIND SEED N M FALSE A3 ... A10
//
// A kind draws M records that a hidden table of points satisfies. FALSE of them then get another remainder,
// and the months are shuffled. The remainder is always less than the price.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "random.hpp"

namespace {

constexpr std::int64_t kLargestValue = 2'147'483'647;

struct Record {
  std::vector<std::int64_t> counts;
  std::int64_t price = 0;
  std::int64_t remainder = 0;
};

using Records = std::vector<Record>;

struct Shape {
  int sports = 0;
  int months = 0;
};

// Points that are hundreds of digits long, so that no search through small values finds them.
class HiddenTable {
 public:
  HiddenTable(Random& random, int sports) : limbs_(sports, std::vector<std::int64_t>(kLimbs)) {
    for (auto& number : limbs_) {
      for (std::int64_t& limb : number) limb = random.between(0, kLimbBase - 1);
    }
  }

  Record true_record(std::vector<std::int64_t> counts, std::int64_t price) const {
    std::int64_t total = 0;
    for (std::size_t sport = 0; sport < counts.size(); ++sport) {
      std::int64_t points = 0;
      for (const std::int64_t limb : limbs_[sport]) points = (points * kLimbBase + limb) % price;
      total = (total + counts[sport] * points) % price;
    }
    return {std::move(counts), price, total};
  }

 private:
  static constexpr int kLimbs = 100;
  static constexpr std::int64_t kLimbBase = 1'000'000'000;

  std::vector<std::vector<std::int64_t>> limbs_;
};

bool is_prime(std::int64_t number) {
  for (std::int64_t divisor = 2; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return number > 1;
}

std::vector<std::int64_t> distinct_primes(Random& random, std::size_t count, std::int64_t low,
                                          std::int64_t high) {
  std::set<std::int64_t> primes;
  while (primes.size() < count) {
    const std::int64_t candidate = random.between(low, high);
    if (is_prime(candidate)) primes.insert(candidate);
  }
  return {primes.begin(), primes.end()};
}

std::int64_t large_prime(Random& random) {
  return distinct_primes(random, 1, kLargestValue / 2, kLargestValue).front();
}

std::int64_t random_power(Random& random, std::int64_t prime, std::int64_t limit) {
  std::vector<std::int64_t> powers;
  for (std::int64_t power = prime; power <= limit; power *= prime) powers.push_back(power);
  return random.pick(powers);
}

// Up to `factors` of the primes, repeats allowed, multiplied together.
std::int64_t random_product(Random& random, const std::vector<std::int64_t>& primes, int factors) {
  std::int64_t product = 1;
  for (int i = 0; i < factors; ++i) {
    const std::int64_t prime = random.pick(primes);
    if (product * prime <= kLargestValue) product *= prime;
  }
  return product;
}

std::vector<std::int64_t> random_counts(Random& random, int sports, std::int64_t low, std::int64_t high) {
  std::vector<std::int64_t> counts(sports);
  for (std::int64_t& count : counts) count = random.between(low, high);
  return counts;
}

// Records whose counts go up to `largest_count` in every sport.
template <typename DrawPrice>
Records dense(Random& random, Shape shape, std::int64_t largest_count, DrawPrice draw_price) {
  const HiddenTable table(random, shape.sports);
  Records records;
  for (int month = 0; month < shape.months; ++month) {
    const std::int64_t price = draw_price();
    records.push_back(table.true_record(random_counts(random, shape.sports, 1, largest_count), price));
  }
  return records;
}

// Every price divides 60, so trying the values below 60 is an exhaustive search.
Records tiny(Random& random, Shape shape) {
  return dense(random, shape, 9, [&] { return random.pick({4, 5, 6, 10, 12, 15, 20, 30, 60}); });
}

// Pairwise coprime prices, not all of them prime.
Records coprime(Random& random, Shape shape) {
  std::vector<std::int64_t> used;
  return dense(random, shape, kLargestValue, [&] {
    while (true) {
      const std::int64_t price = random.between(1'000'000, kLargestValue);
      if (std::ranges::all_of(used, [&](std::int64_t other) { return std::gcd(price, other) == 1; })) {
        return used.emplace_back(price);
      }
    }
  });
}

// Three hidden tables each supply a third of the records.
template <typename DrawPrice>
Records from_rival_tables(Random& random, Shape shape, DrawPrice draw_price) {
  constexpr int kRivals = 3;
  Records records;
  for (int rival = 0; rival < kRivals; ++rival) {
    const Records share = dense(random, {shape.sports, (shape.months + rival) / kRivals}, 1000, draw_price);
    records.insert(records.end(), share.begin(), share.end());
  }
  return records;
}

// A few prime prices come again and again with conflicting remainders, so each holds a separate vote.
Records votes(Random& random, Shape shape) {
  const auto primes = distinct_primes(random, shape.months / 12, 10'000, kLargestValue);
  return from_rival_tables(random, shape, [&] { return random.pick(primes); });
}

// As above, but a price has two prime factors, which ties the votes together.
Records tangled_votes(Random& random, Shape shape) {
  const auto primes = distinct_primes(random, shape.months / 6, 11, 1000);
  return from_rival_tables(random, shape, [&] { return random_product(random, primes, 2); });
}

Records one_prime(Random& random, Shape shape) {
  const std::int64_t prime = large_prime(random);
  return dense(random, shape, kLargestValue, [&] { return prime; });
}

// Most counts share a factor with the price, so elimination often finds no invertible pivot.
Records prime_powers(Random& random, Shape shape) {
  const HiddenTable table(random, shape.sports);
  Records records;
  for (int month = 0; month < shape.months; ++month) {
    const std::int64_t prime = random.pick({2, 3, 5, 7});
    const std::int64_t price = prime * prime * random_power(random, prime, kLargestValue / (prime * prime));
    std::vector<std::int64_t> counts = random_counts(random, shape.sports, 1, 1000);
    for (int sport = 0; sport < shape.sports; ++sport) {
      if (sport % 4 != 0) counts[sport] *= random_power(random, prime, 50);
    }
    records.push_back(table.true_record(std::move(counts), price));
  }
  return records;
}

Records composite(Random& random, Shape shape) {
  std::vector<std::int64_t> primes = distinct_primes(random, 12, 11, 2000);
  primes.insert(primes.end(), {2, 3, 5, 7});
  return dense(random, shape, 1'000'000, [&] { return random_product(random, primes, 4); });
}

// Each record concerns one block of 12 sports. Its other counts are multiples of the price rather than zeros.
Records blocks(Random& random, Shape shape) {
  constexpr int kBlockSize = 12;
  const HiddenTable table(random, shape.sports);
  const std::int64_t prime = distinct_primes(random, 1, 10'000, 20'000).front();
  const int block_count = std::max(1, shape.sports / kBlockSize);
  std::vector<int> block_of(shape.sports);
  for (int sport = 0; sport < shape.sports; ++sport) block_of[sport] = sport % block_count;
  random.shuffle(block_of);

  Records records;
  for (int month = 0; month < shape.months; ++month) {
    std::vector<std::int64_t> counts = random_counts(random, shape.sports, 0, 4);
    for (int sport = 0; sport < shape.sports; ++sport) {
      counts[sport] *= prime;
      if (block_of[sport] == month % block_count) counts[sport] += random.between(1, prime - 1);
    }
    records.push_back(table.true_record(std::move(counts), prime));
  }
  return records;
}

void falsify(Random& random, Records& records, std::size_t count) {
  random.shuffle(records);
  for (std::size_t i = 0; i < std::min(count, records.size()); ++i) {
    Record& record = records[i];
    record.remainder = (record.remainder + random.between(1, record.price - 1)) % record.price;
  }
  random.shuffle(records);
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, Records (*)(Random&, Shape)> kinds = {
      {"tiny", tiny},           {"coprime", coprime},
      {"votes", votes},         {"tangled-votes", tangled_votes},
      {"one-prime", one_prime}, {"prime-powers", prime_powers},
      {"composite", composite}, {"blocks", blocks},
  };
  constexpr int kFirstScoreParameter = 6;
  if (argc != kFirstScoreParameter + 8 || !kinds.contains(argv[1])) {
    std::cerr << "usage: generate KIND SEED N M FALSE A3 ... A10\nkinds:";
    for (const auto& kind : kinds) std::cerr << ' ' << kind.first;
    std::cerr << '\n';
    return 1;
  }
  Random random(std::stoull(argv[2]));
  const Shape shape{std::stoi(argv[3]), std::stoi(argv[4])};
  Records records = kinds.at(argv[1])(random, shape);
  falsify(random, records, std::stoul(argv[5]));

  std::cout << shape.sports << ' ' << shape.months << '\n';
  for (const Record& record : records) {
    for (const std::int64_t count : record.counts) std::cout << count << ' ';
    std::cout << record.price << ' ' << record.remainder << '\n';
  }
  for (int i = kFirstScoreParameter; i < argc; ++i) std::cout << argv[i] << '\n';
}
