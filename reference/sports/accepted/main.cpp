// A general solver: it satisfies as many of the congruences counts . x = remainder (mod price) as it can.
//
//   1. Split.    Each price is factored. Different primes, and blocks of sports that no record ties together,
//                give independent linear systems modulo a prime power.
//   2. Decode.   A system with a few false records is a noisy codeword. Information set decoding finds them,
//                one base-p digit at a time, and a record exposed by one prime is dropped from the others.
//   3. Select.   Annealing over consistent sets of records settles whatever decoding left open.
//   4. Assemble. Back substitution and the Chinese remainder theorem give the points.
//
// A price of 0 makes a record an exact equation, which has a search of its own. All searches are seeded and
// are limited by counted work, never by the clock, so the same input always gives the same output.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace {

using std::int64_t;
using std::size_t;
using std::uint32_t;
using std::uint64_t;

constexpr int64_t kOutputByteLimit = 1'048'576;
constexpr uint32_t kLargestValue = 2'147'483'647;  // Also a prime.

using Row = std::vector<uint32_t>;
using Indices = std::vector<size_t>;

struct Record {
  Row counts;
  uint32_t price = 0;
  uint32_t remainder = 0;
};

using Records = std::vector<Record>;
using RecordSet = std::vector<bool>;  // One flag for each record.

// ---- Work and chance ----

// Units of work done so far, weighted so that one takes about a nanosecond.
int64_t work_done = 0;

constexpr int64_t kDecodingWork = 3'000'000'000;
constexpr int64_t kSelectionWork = 1'000'000'000;
constexpr int64_t kExactSearchWork = 300'000'000;
constexpr int64_t kAssemblyWork = 3'000'000'000;

class Budget {
 public:
  explicit Budget(int64_t work) : start_(work_done), work_(work) {}
  bool spent() const { return work_done - start_ >= work_; }
  double share_used() const { return static_cast<double>(work_done - start_) / static_cast<double>(work_); }

 private:
  int64_t start_;
  int64_t work_;
};

// The engine's output is fixed by the standard; the distributions and std::shuffle are not.
uint64_t random_below(uint64_t count) {
  static std::mt19937_64 engine;
  return engine() % count;
}

size_t random_element(const Indices& items) { return items[random_below(items.size())]; }

void shuffle(Indices& items) {
  for (size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random_below(left)]);
}

// True with probability (1 / odds)^loss, and always when nothing is lost.
bool tolerate(int64_t loss, uint64_t odds) {
  while (loss > 0 && random_below(odds) == 0) --loss;
  return loss <= 0;
}

Indices first_indices(size_t count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

template <typename Key>
void sort_by(Indices& items, Key key) {
  std::ranges::stable_sort(items, {}, key);
}

// ---- Arithmetic ----

// target += factor * source. Nearly all the time goes here, so it avoids division (Shoup's method) and runs
// in chunks of a fixed length, which the compiler vectorises at -O2.
#if defined(__x86_64__) && defined(__GLIBC__)
[[gnu::target_clones("avx2", "default")]]
#endif
void add_multiple_mod(uint32_t* __restrict target, const uint32_t* __restrict source, size_t length,
                      uint32_t factor, uint32_t modulus) {
  constexpr size_t kChunk = 8;
  const auto scaled_factor = static_cast<uint32_t>((uint64_t{factor} << 32) / modulus);
  const auto reduce_once = [=](uint32_t value) { return std::min(value, value - modulus); };
  const auto updated = [=](uint32_t old_value, uint32_t value) {
    const auto quotient = static_cast<uint32_t>(uint64_t{value} * scaled_factor >> 32);
    return reduce_once(old_value + reduce_once(value * factor - quotient * modulus));
  };
  for (; length >= kChunk; length -= kChunk, target += kChunk, source += kChunk) {
    for (size_t i = 0; i < kChunk; ++i) target[i] = updated(target[i], source[i]);
  }
  for (size_t i = 0; i < length; ++i) target[i] = updated(target[i], source[i]);
}

// The integers modulo a number below 2^31.
struct Ring {
  uint32_t modulus;

  uint32_t negate(uint32_t a) const { return a == 0 ? 0 : modulus - a; }
  uint32_t add(uint32_t a, uint32_t b) const { return std::min(a + b, a + b - modulus); }
  uint32_t subtract(uint32_t a, uint32_t b) const { return add(a, negate(b)); }
  uint32_t multiply(uint32_t a, uint32_t b) const { return uint64_t{a} * b % modulus; }

  uint32_t inverse(uint32_t unit) const {
    int64_t coefficient = 0;
    int64_t next_coefficient = 1;
    for (uint32_t a = modulus, b = unit; b != 0; work_done += 8) {
      coefficient = std::exchange(next_coefficient, coefficient - a / b * next_coefficient);
      a = std::exchange(b, a % b);
    }
    return coefficient < 0 ? coefficient + modulus : coefficient;
  }

  // Inverts every unit with a single run of Euclid's algorithm.
  Row inverses(const Row& units) const {
    Row result(units.size());
    uint32_t product = 1;
    for (size_t i = 0; i < units.size(); ++i) result[i] = std::exchange(product, multiply(product, units[i]));
    product = inverse(product);
    for (size_t i = units.size(); i-- > 0;) {
      result[i] = multiply(result[i], product);
      product = multiply(product, units[i]);
    }
    work_done += 20 * units.size();
    return result;
  }

  void add_multiple(Row& target, const Row& source, uint32_t factor, size_t from = 0) const {
    if (factor == 0) return;
    add_multiple_mod(&target[from], &source[from], target.size() - from, factor, modulus);
    work_done += 20 + (target.size() - from) / 2;
  }

  Row scaled(const Row& source, uint32_t factor) const {
    Row result(source.size());
    add_multiple(result, source, factor);
    return result;
  }
};

struct PrimePower {
  uint32_t prime;
  uint32_t power;
};

std::vector<PrimePower> factorise(uint32_t number) {
  static const Row small_primes = [] {
    constexpr uint32_t kRootOfLargestValue = 46'341;
    std::vector<bool> composite(kRootOfLargestValue);
    Row primes;
    for (uint32_t prime = 2; prime < kRootOfLargestValue; ++prime) {
      if (composite[prime]) continue;
      primes.push_back(prime);
      for (uint32_t i = prime * prime; i < kRootOfLargestValue; i += prime) composite[i] = true;
    }
    return primes;
  }();
  std::vector<PrimePower> factors;
  for (const uint32_t prime : small_primes) {
    if (prime * prime > number) break;
    uint32_t power = 1;
    for (; number % prime == 0; number /= prime) power *= prime;
    if (power > 1) factors.push_back({prime, power});
  }
  if (number > 1) factors.push_back({number, number});
  return factors;
}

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

// ---- 1. Split ----

// The congruences of one prime on one block of sports. A row holds a coefficient for each of those sports and
// then a constant, and demands coefficients . x + constant = 0. All rows are scaled to the highest power.
struct System {
  uint32_t prime = 0;
  Ring ring{1};
  Indices sports;
  std::vector<Row> rows;
  Indices records;  // Where each row comes from.
};

struct RowPlace {
  size_t system;
  size_t row;
};

struct Model {
  std::vector<System> systems;
  std::vector<std::vector<RowPlace>> rows_of_record;
  Indices feasible_records;
};

// Whether some table satisfies the record on its own, given a positive price.
bool is_feasible(const Record& record) {
  uint32_t divisor = 0;
  for (const uint32_t count : record.counts) divisor = std::gcd(divisor, count);
  return divisor == 0 ? record.remainder == 0 : record.remainder % std::gcd(divisor, record.price) == 0;
}

class DisjointSets {
 public:
  explicit DisjointSets(size_t size) : parent_(first_indices(size)) {}

  size_t find(size_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  void join(size_t a, size_t b) {
    const size_t root = find(a);
    parent_[root] = find(b);
  }

 private:
  Indices parent_;
};

// A record taken modulo one prime power of its price.
struct Congruence {
  size_t record;
  uint32_t modulus;
  size_t first_sport;  // The first one whose count does not vanish.
};

void add_system(Model& model, const Records& records, uint32_t prime, const Indices& sports,
                const std::vector<Congruence>& congruences) {
  System system{prime, {std::ranges::max(congruences, {}, &Congruence::modulus).modulus}, sports, {}, {}};
  for (const Congruence& congruence : congruences) {
    const Record& record = records[congruence.record];
    const uint32_t scale = system.ring.modulus / congruence.modulus;
    model.rows_of_record[congruence.record].push_back({model.systems.size(), system.rows.size()});
    system.records.push_back(congruence.record);
    Row& row = system.rows.emplace_back();
    for (const size_t sport : sports) row.push_back(record.counts[sport] % congruence.modulus * scale);
    row.push_back(system.ring.negate(record.remainder % congruence.modulus * scale));
  }
  model.systems.push_back(std::move(system));
}

Model split(size_t sport_count, const Records& records, const RecordSet& included) {
  Model model;
  model.rows_of_record.resize(records.size());
  std::map<uint32_t, std::vector<Congruence>> by_prime;
  for (size_t index = 0; index < records.size(); ++index) {
    const Record& record = records[index];
    if (!included[index] || record.price == 0 || !is_feasible(record)) continue;
    model.feasible_records.push_back(index);
    for (const PrimePower factor : factorise(record.price)) {
      size_t first = 0;
      while (first < sport_count && record.counts[first] % factor.power == 0) ++first;
      if (first < sport_count) by_prime[factor.prime].push_back({index, factor.power, first});
    }
  }

  for (const auto& [prime, congruences] : by_prime) {
    DisjointSets blocks(sport_count);
    for (const auto& [record, modulus, first_sport] : congruences) {
      for (size_t sport = first_sport; sport < sport_count; ++sport) {
        if (records[record].counts[sport] % modulus != 0) blocks.join(sport, first_sport);
      }
    }
    std::map<size_t, std::pair<Indices, std::vector<Congruence>>> by_block;
    for (const Congruence& congruence : congruences) {
      by_block[blocks.find(congruence.first_sport)].second.push_back(congruence);
    }
    for (size_t sport = 0; sport < sport_count; ++sport) {
      const auto block = by_block.find(blocks.find(sport));
      if (block != by_block.end()) block->second.first.push_back(sport);
    }
    for (const auto& [root, block] : by_block) add_system(model, records, prime, block.first, block.second);
  }
  return model;
}

// A false record can tie together blocks that are otherwise independent. This leaves out the records that
// look like such ties: those with unusually many sports, or with two sports that no other record has
// together.
RecordSet records_within_blocks(size_t sport_count, const Records& records) {
  const auto involves = [&](size_t record, size_t sport) {
    return records[record].price > 0 && records[record].counts[sport] % records[record].price != 0;
  };
  std::vector<Indices> sports_of_record(records.size());
  Indices widths;
  for (size_t record = 0; record < records.size(); ++record) {
    for (size_t sport = 0; sport < sport_count; ++sport) {
      if (involves(record, sport)) sports_of_record[record].push_back(sport);
    }
    widths.push_back(sports_of_record[record].size());
  }
  std::ranges::sort(widths);
  const size_t usual_width = widths[widths.size() * 3 / 4];

  RecordSet within(records.size());
  std::vector<Indices> records_of_sport(sport_count);
  for (size_t record = 0; record < records.size(); ++record) {
    within[record] = sports_of_record[record].size() <= usual_width * 3 / 2;
    if (!within[record]) continue;
    for (const size_t sport : sports_of_record[record]) records_of_sport[sport].push_back(record);
  }
  for (size_t record = 0; record < records.size(); ++record) {
    const Indices& sports = sports_of_record[record];
    for (size_t i = 1; i < sports.size() && within[record]; ++i) {
      within[record] = std::ranges::any_of(records_of_sport[sports[i - 1]], [&](size_t other) {
        return other != record && involves(other, sports[i]);
      });
    }
  }
  return within;
}

// Consistent rows of a system in Howell form: an echelon form modulo a prime power in which every choice of
// the later unknowns that suits their own rows extends to the earlier ones. Each pivot divides the modulus.
class Echelon {
 public:
  using NewPivots = std::vector<std::pair<size_t, Row>>;

  explicit Echelon(const System& system) : ring_(system.ring), pivot_rows_(system.sports.size()) {}

  // What adding the row would change, or nothing if it contradicts the rows so far.
  std::optional<NewPivots> plan(Row row) const {
    NewPivots changes;
    work_done += 50 + 3 * row.size();
    for (size_t column = 0; column < pivot_rows_.size(); ++column) {
      if (row[column] == 0) continue;
      const Row& pivot_row = pivot_rows_[column];
      const uint32_t pivot = pivot_row.empty() ? ring_.modulus : pivot_row[column];
      if (row[column] % pivot == 0) {
        ring_.add_multiple(row, pivot_row, ring_.negate(row[column] / pivot), column);
        continue;
      }
      // The row has the smaller pivot and takes over. What remains of the old pivot row moves on in its
      // place.
      const uint32_t smaller = std::gcd(row[column], ring_.modulus);
      changes.emplace_back(column, ring_.scaled(row, ring_.inverse(row[column] / smaller)));
      row = pivot_row.empty() ? Row(row.size()) : pivot_row;
      ring_.add_multiple(row, changes.back().second, ring_.negate(pivot / smaller), column);
      work_done += 150;
    }
    if (row.back() != 0) return std::nullopt;
    return changes;
  }

  void apply(NewPivots&& changes) {
    for (auto& [column, row] : changes) pivot_rows_[column] = std::move(row);
  }

  bool add(const Row& row) {
    std::optional<NewPivots> changes = plan(row);
    if (changes) apply(std::move(*changes));
    return changes.has_value();
  }

  // Empty for a free unknown.
  const Row& pivot_row(size_t column) const { return pivot_rows_[column]; }

 private:
  Ring ring_;
  std::vector<Row> pivot_rows_;
};

// Nothing if the records contradict each other.
std::optional<Echelon> eliminate(const System& system, const RecordSet& records) {
  Echelon echelon(system);
  for (size_t row = 0; row < system.rows.size(); ++row) {
    if (records[system.records[row]] && !echelon.add(system.rows[row])) return std::nullopt;
  }
  return echelon;
}

// ---- 2. Decode ----

double log2_binomial(size_t total, size_t chosen) {
  const auto log_factorial = [](size_t k) { return std::lgamma(static_cast<double>(k) + 1); };
  return (log_factorial(total) - log_factorial(chosen) - log_factorial(total - chosen)) / std::log(2.0);
}

// Rows over a prime field, seen from a basis of them, as in the simplex method. The current solution is the
// one that satisfies the basis. Each other row has a slot, which holds its residual and, in column j, how
// that residual moves with the residual of basis row j.
class Tableau {
 public:
  // Earlier rows have the first claim to a place in the basis.
  Tableau(uint32_t prime, const std::vector<const Row*>& rows)
      : field_{prime}, columns_(rows.front()->size()), slots_(first_indices(rows.size())) {
    for (size_t column = 0; column < columns_.size(); ++column) {
      for (const Row* row : rows) columns_[column].push_back((*row)[column] % prime);
    }
    work_done += 6 * rows.size() * columns_.size();
    residuals_ = std::move(columns_.back());
    columns_.pop_back();

    // The unknowns themselves start as the basis, and the rows push them out.
    constexpr size_t kUnknown = SIZE_MAX;
    basis_.assign(columns_.size(), kUnknown);
    for (size_t slot = 0; slot < slots_.size();) {
      size_t column = 0;
      while (column < rank() && (basis_[column] != kUnknown || columns_[column][slot] == 0)) ++column;
      if (column < rank()) {
        pivot(slot, column);
        erase_slot(slot);
      } else {
        ++slot;
      }
    }
    for (size_t column = rank(); column-- > 0;) {
      if (basis_[column] != kUnknown) continue;
      basis_.erase(basis_.begin() + column);
      columns_.erase(columns_.begin() + column);
    }
  }

  size_t rank() const { return basis_.size(); }
  size_t violations() const { return count_nonzero(residuals_); }

  Indices violated_rows() const {
    Indices rows;
    for (size_t slot = 0; slot < slots_.size(); ++slot) {
      if (residuals_[slot] != 0) rows.push_back(slots_[slot]);
    }
    return rows;
  }

  // Whether it has about as few zeros as a random matrix.
  bool is_dense() const {
    size_t nonzeros = 0;
    for (const Row& column : columns_) nonzeros += count_nonzero(column);
    const size_t entries = rank() * slots_.size();
    return 20 * nonzeros >= 19 * (entries - entries / field_.modulus);
  }

  // Whether random rows would almost never have a solution with so few violations.
  bool beats_chance(size_t violations) const {
    constexpr double kMarginBits = 8;
    const double prime = field_.modulus;
    const double error_patterns = log2_binomial(rank() + slots_.size(), violations) +
                                  static_cast<double>(violations) * std::log2(prime - 1);
    return error_patterns + kMarginBits < static_cast<double>(slots_.size()) * std::log2(prime);
  }

  // Whether some basis row is contradicted repeatedly and hardly ever confirmed. In a sparse system, that
  // marks a corner that is still unsolved when the whole already beats chance.
  bool has_doubtful_basis_row() const {
    return std::ranges::any_of(columns_, [&](const Row& column) {
      const Indices witnesses = support(column);
      const size_t confirming =
          std::ranges::count(witnesses, 0U, [&](size_t slot) { return residuals_[slot]; });
      return witnesses.size() > 1 && 8 * confirming < witnesses.size();
    });
  }

  // About how many random bases it takes to find the most distant solution that would still beat chance.
  double bases_worth_trying() const {
    const size_t row_count = rank() + slots_.size();
    size_t violations = std::min(row_count / 2, slots_.size());
    while (violations > 0 && !beats_chance(violations)) --violations;
    return std::exp2(log2_binomial(row_count, violations) - log2_binomial(slots_.size(), violations));
  }

  // Swaps a random row into the basis.
  void blind_step() {
    const size_t column = random_below(rank());
    const Indices slots = support(columns_[column]);
    if (!slots.empty()) pivot(random_element(slots), column);
  }

  // Releases a random basis row, and moves along the freed line to the point that satisfies the most rows. A
  // little noise lets it leave a local optimum when the field is small.
  void greedy_step() {
    const size_t column = random_below(rank());
    const Indices slots = support(columns_[column]);
    Row slopes;
    for (const size_t slot : slots) slopes.push_back(columns_[column][slot]);
    const Row inverse_slopes = field_.inverses(slopes);
    std::vector<std::pair<uint32_t, size_t>> crossings;
    for (size_t i = 0; i < slots.size(); ++i) {
      crossings.emplace_back(field_.multiply(residuals_[slots[i]], inverse_slopes[i]), slots[i]);
    }
    std::ranges::sort(crossings);
    work_done += 60 * crossings.size();

    Indices best_slots;
    size_t best_votes = 0;
    for (size_t begin = 0, end = 0; begin < crossings.size(); begin = end) {
      while (end < crossings.size() && crossings[end].first == crossings[begin].first) ++end;
      size_t votes = end - begin + (crossings[begin].first == 0 ? 1 : 0);  // At 0 the released row holds too.
      while (random_below(uint64_t{2} * field_.modulus) == 0) ++votes;
      if (votes > best_votes) best_slots.clear();
      best_votes = std::max(best_votes, votes);
      for (size_t i = begin; i < end && votes == best_votes; ++i) best_slots.push_back(crossings[i].second);
    }
    if (!best_slots.empty()) pivot(random_element(best_slots), column);
  }

  // Supposes that just two basis rows are false, and replaces them if that leaves fewer violations than
  // `to_beat`. On true rows the residuals are then a combination of those two columns, so once the residuals
  // are eliminated the two columns are parallel. Sorting their directions tests all pairs at once.
  void repair_two(size_t to_beat) {
    const Indices violated = support(residuals_);
    if (violated.empty() || rank() < 2) return;
    const size_t anchor = random_element(violated);
    Indices window;  // Long enough that few pairs are parallel by accident.
    for (uint64_t directions = 1; directions < 8 * rank() * field_.modulus; directions *= field_.modulus) {
      window.push_back(random_below(slots_.size()));
      if (directions > kLargestValue / 2) break;
    }
    const std::vector<Direction> directions = sorted_directions(anchor, window);
    for (size_t i = 1, tries = 0; i < directions.size() && tries <= rank() / 8; ++i) {
      if (directions[i - 1].key != directions[i].key) continue;
      ++tries;
      if (try_pair(directions[i - 1].column, directions[i].column, anchor, directions[i].slot, to_beat))
        return;
    }
  }

 private:
  // A column on the window after elimination, scaled so that its first non-zero entry, at `slot`, is 1.
  struct Direction {
    uint64_t key;
    size_t column;
    size_t slot;
  };

  static size_t count_nonzero(const Row& row) {
    work_done += row.size();
    return row.size() - std::ranges::count(row, 0U);
  }

  static Indices support(const Row& row) {
    Indices positions;
    positions.reserve(row.size());
    for (size_t i = 0; i < row.size(); ++i) {
      if (row[i] != 0) positions.push_back(i);
    }
    work_done += 50 + 3 * row.size();
    return positions;
  }

  std::vector<Direction> sorted_directions(size_t anchor, const Indices& window) const {
    const auto across = [&](size_t slot) {
      Row entries(rank());
      for (size_t column = 0; column < rank(); ++column) entries[column] = columns_[column][slot];
      return entries;
    };
    const Row eliminator = field_.scaled(across(anchor), field_.negate(field_.inverse(residuals_[anchor])));
    std::vector<Row> reduced;
    for (const size_t slot : window) {
      field_.add_multiple(reduced.emplace_back(across(slot)), eliminator, residuals_[slot]);
    }

    std::vector<Direction> directions;
    Row leads;
    for (size_t column = 0; column < rank(); ++column) {
      size_t first = 0;
      while (first < window.size() && reduced[first][column] == 0) ++first;
      if (first == window.size()) continue;
      directions.push_back({0, column, window[first]});
      leads.push_back(reduced[first][column]);
    }
    const Row inverse_leads = field_.inverses(leads);
    for (size_t i = 0; i < directions.size(); ++i) {
      auto& [key, column, slot] = directions[i];
      for (const Row& row : reduced)
        key = key * field_.modulus + field_.multiply(row[column], inverse_leads[i]);
    }
    std::ranges::sort(directions, {}, [](const Direction& d) { return std::pair(d.key, d.column); });
    work_done += (50 + 6 * window.size()) * rank();
    return directions;
  }

  // Moves along two columns to the point that satisfies two slots (by Cramer's rule), if that beats
  // `to_beat`.
  bool try_pair(size_t first, size_t second, size_t top, size_t bottom, size_t to_beat) {
    const auto determinant = [&](const Row& left, const Row& right) {
      return field_.subtract(field_.multiply(left[top], right[bottom]),
                             field_.multiply(left[bottom], right[top]));
    };
    const uint32_t denominator = determinant(columns_[first], columns_[second]);
    if (denominator == 0) return false;
    Row moved = field_.scaled(residuals_, denominator);
    field_.add_multiple(moved, columns_[first], determinant(columns_[second], residuals_));
    field_.add_multiple(moved, columns_[second], determinant(residuals_, columns_[first]));
    if (count_nonzero(moved) + 2 >= to_beat) return false;
    if (columns_[first][top] == 0) std::swap(first, second);
    pivot(top, first);
    pivot(bottom, second);
    return true;
  }

  // Exchanges the row in `slot` with the basis row of `column`.
  void pivot(size_t slot, size_t column) {
    const uint32_t inverse = field_.inverse(columns_[column][slot]);
    Row direction = field_.scaled(columns_[column], inverse);
    direction[slot] = inverse;
    const auto update = [&](Row& other) {
      field_.add_multiple(other, direction, field_.negate(std::exchange(other[slot], 0)));
    };
    for (Row& other : columns_) update(other);
    update(residuals_);
    columns_[column] = std::move(direction);
    std::swap(slots_[slot], basis_[column]);
    work_done += 100 + 5 * rank();
  }

  void erase_slot(size_t slot) {
    for (Row& column : columns_) column.erase(column.begin() + slot);
    residuals_.erase(residuals_.begin() + slot);
    slots_.erase(slots_.begin() + slot);
    work_done += rank() * slots_.size() / 8;
  }

  Ring field_;
  std::vector<Row> columns_;
  Row residuals_;
  Indices slots_;  // The row in each slot.
  Indices basis_;  // The row of each column.
};

struct Decoding {
  Indices violated_rows;
  bool convincing = false;
};

// Walks through bases until a convincing solution stops improving, or for a number of steps that doubles with
// each round. Greedy steps keep partial progress, which sparse systems need. In a dense one they only cling
// to coincidences, so it is crossed with blind steps.
Decoding walk(Tableau& tableau, int round, const Budget& budget) {
  const auto snapshot = [&] {
    const size_t violations = tableau.violations();
    return Decoding{tableau.violated_rows(), violations == 0 || (tableau.beats_chance(violations) &&
                                                                 !tableau.has_doubtful_basis_row())};
  };
  const bool dense = tableau.is_dense();
  const bool go_blind = dense || round % 3 == 1;
  const size_t patience = dense ? 10 + tableau.rank() : 10 * tableau.rank();
  const size_t steps = (20 * tableau.rank()) << round;
  Decoding best = snapshot();
  if (tableau.rank() == 0) return {best.violated_rows, true};
  for (size_t step = 0, idle = 0; !best.violated_rows.empty() && !budget.spent(); ++step, ++idle) {
    if (idle >= patience && (best.convincing || step >= steps)) break;
    if (idle >= patience && go_blind) {
      tableau.blind_step();
    } else {
      tableau.greedy_step();
    }
    tableau.repair_two(best.violated_rows.size());
    if (tableau.violations() < best.violated_rows.size()) {
      best = snapshot();
      idle = 0;
    }
  }
  return best;
}

// What the systems have found out about each record.
struct Evidence {
  explicit Evidence(size_t records) : credible(records, true), trust(records), suspicion(records) {}

  RecordSet credible;          // Not violated by any convincing solution.
  std::vector<int> trust;      // About how many bits of it convincing solutions have confirmed.
  std::vector<int> suspicion;  // How many systems violate it in their best unconvincing solution.
};

// Finds the false records of one system, a base-p digit of the unknowns at a time.
class Decoder {
 public:
  Decoder(const System& system, Evidence& evidence) : system_(system), evidence_(evidence) {
    for (size_t row = 0; row < system.rows.size(); ++row) {
      pending_.push_back({system.records[row], system.ring.modulus, system.rows[row]});
    }
  }

  // Returns whether another round could help.
  bool run_round(int round, const Budget& budget) {
    while (!eliminate(system_, evidence_.credible)) {
      prepare_digit();
      std::vector<const Row*> rows(pending_.size());
      std::ranges::transform(pending_, rows.begin(), [](const Pending& pending) { return &pending.row; });
      Tableau tableau(system_.prime, rows);
      const Decoding decoding = walk(tableau, round, budget);
      if (!decoding.convincing) {
        suspect(decoding.violated_rows);
        return std::ldexp(1.0, round) < tableau.bases_worth_trying();
      }
      for (const size_t row : decoding.violated_rows) evidence_.credible[pending_[row].record] = false;
      if (system_.prime == system_.ring.modulus) break;
      fix_digit();
    }
    suspect({});
    if (system_.rows.size() > system_.sports.size()) {
      for (const size_t record : system_.records) evidence_.trust[record] += std::bit_width(system_.prime);
    }
    return false;
  }

 private:
  // What a row still demands of the digits that are not fixed yet.
  struct Pending {
    size_t record;
    uint32_t modulus;
    Row row;
  };

  // Replaces this system's earlier suspects.
  void suspect(const Indices& rows) {
    for (const size_t record : std::exchange(suspects_, {})) --evidence_.suspicion[record];
    for (const size_t row : rows) suspects_.push_back(pending_[row].record);
    for (const size_t record : suspects_) ++evidence_.suspicion[record];
  }

  // Cancels common factors of the prime, drops finished rows, and puts the best candidates for a basis first.
  void prepare_digit() {
    const uint32_t prime = system_.prime;
    for (auto& [record, modulus, row] : pending_) {
      while (modulus > 1 && std::ranges::all_of(row, [&](uint32_t entry) { return entry % prime == 0; })) {
        for (uint32_t& entry : row) entry /= prime;
        modulus /= prime;
        work_done += 6 * row.size();
      }
    }
    std::erase_if(pending_,
                  [&](const Pending& p) { return p.modulus == 1 || !evidence_.credible[p.record]; });
    std::ranges::stable_sort(pending_, {}, [&](const Pending& p) {
      return std::pair(-evidence_.trust[p.record], evidence_.suspicion[p.record]);
    });
    work_done += 200 * pending_.size();
  }

  // Changes the unknowns so that every credible row holds modulo the prime whatever their values: a row that
  // says x = f(others) turns x into f(others) + prime * x. No freedom is lost, even if the rank is not full.
  void fix_digit() {
    const Ring& ring = system_.ring;
    const size_t width = system_.sports.size();
    for (const Pending& source : pending_) {
      if (!evidence_.credible[source.record]) continue;
      size_t column = 0;
      while (column < width && source.row[column] % system_.prime == 0) ++column;
      if (column == width) continue;
      Row substitute = ring.scaled(source.row, ring.negate(ring.inverse(source.row[column])));
      substitute[column] = system_.prime;
      for (Pending& target : pending_) {
        ring.add_multiple(target.row, substitute, std::exchange(target.row[column], 0));
      }
    }
  }

  const System& system_;
  Evidence& evidence_;
  std::vector<Pending> pending_;
  Indices suspects_;
};

// The systems take turns, so that the easy ones clear false records out of the hard ones.
void decode(const Model& model, Evidence& evidence, const Budget& budget) {
  std::vector<Decoder> decoders;
  decoders.reserve(model.systems.size());
  for (const System& system : model.systems) decoders.emplace_back(system, evidence);

  Indices open = first_indices(decoders.size());
  for (int round = 0; !open.empty() && !budget.spent(); ++round) {
    Indices still_open;
    for (const size_t system : open) {
      if (budget.spent() || decoders[system].run_round(round, budget)) still_open.push_back(system);
    }
    open = std::move(still_open);
  }
}

// ---- 3. Select ----

// A consistent set of records, chosen among some candidates.
class Selection {
 public:
  // Takes the candidates greedily, in their order.
  Selection(const Model& model, const Indices& candidates)
      : model_(model),
        is_candidate_(model.rows_of_record.size()),
        kept_(is_candidate_.size()),
        contested_rows_(is_candidate_.size()),
        echelons_(model.systems.size()) {
    for (const size_t record : candidates) is_candidate_[record] = true;
    // A system that all the candidates agree on never stands in the way, so the search leaves it out.
    for (size_t index = 0; index < model.systems.size(); ++index) {
      const System& system = model.systems[index];
      if (eliminate(system, is_candidate_)) continue;
      for (size_t row = 0; row < system.rows.size(); ++row) {
        contested_rows_[system.records[row]].push_back({index, row});
      }
    }
    for (const size_t record : candidates) {
      if (!contested_rows_[record].empty()) contested_records_.push_back(record);
      try_to_keep(record);
    }
    left_out_ = std::ranges::count_if(candidates, [&](size_t record) { return !kept_[record]; });
  }

  // Anneals in ever longer runs, and returns the largest set seen.
  RecordSet improve(int64_t work) {
    RecordSet best = kept_;
    int64_t fewest_left_out = left_out_;
    const double most_steps = 1000 + 100 * static_cast<double>(contested_records_.size());
    for (int64_t run_work = work / 8; run_work <= work && fewest_left_out > 0; run_work *= 8) {
      const Budget run(run_work);
      bool moved = false;
      double progress = 0;
      for (int step = 0; progress < 1 && left_out_ > 0; ++step) {
        moved |= force_in(random_left_out_record(), static_cast<uint64_t>(3 + 40 * progress * progress));
        if (left_out_ < fewest_left_out) {
          fewest_left_out = left_out_;
          best = kept_;
        }
        progress = std::max(run.share_used(), step / most_steps);
      }
      if (!moved) break;  // Every change loses much: the set is firmly overdetermined.
    }
    return best;
  }

 private:
  size_t random_left_out_record() const {
    while (true) {
      work_done += 20;
      const size_t record = random_element(contested_records_);
      if (!kept_[record]) return record;
    }
  }

  Echelon& echelon(size_t system) {
    if (!echelons_[system]) echelons_[system] = eliminate(model_.systems[system], kept_);
    return *echelons_[system];
  }

  // The echelons of the record's systems are built again when they are next needed.
  void set_kept(size_t record, bool kept) {
    kept_[record] = kept;
    for (const RowPlace place : contested_rows_[record]) echelons_[place.system].reset();
  }

  // Adds the rows to their echelons, all or none.
  bool try_to_add(const std::vector<RowPlace>& places) {
    std::vector<Echelon::NewPivots> plans;
    for (const auto [system, row] : places) {
      std::optional<Echelon::NewPivots> plan = echelon(system).plan(model_.systems[system].rows[row]);
      if (!plan) return false;
      plans.push_back(std::move(*plan));
    }
    for (size_t i = 0; i < places.size(); ++i) echelon(places[i].system).apply(std::move(plans[i]));
    return true;
  }

  bool try_to_keep(size_t record) {
    kept_[record] = try_to_add(contested_rows_[record]);
    return kept_[record];
  }

  // The candidates that share a system with any of the records and are kept, or not, in a random order.
  Indices neighbours(const Indices& records, bool kept) const {
    Indices systems;
    for (const size_t record : records) {
      for (const RowPlace place : contested_rows_[record]) systems.push_back(place.system);
    }
    remove_repeats(systems);
    Indices found;
    for (const size_t system : systems) {
      for (const size_t record : model_.systems[system].records) {
        if (is_candidate_[record] && kept_[record] == kept) found.push_back(record);
      }
    }
    remove_repeats(found);
    shuffle(found);
    return found;
  }

  static void remove_repeats(Indices& items) {
    work_done += 100 + 40 * items.size();
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
  }

  // Builds the newcomer's systems anew with the newcomer first, and returns the records that no longer fit.
  Indices make_room_for(size_t newcomer) {
    const Indices rivals = neighbours({newcomer}, true);
    const std::vector<RowPlace>& own_rows = contested_rows_[newcomer];
    for (const RowPlace place : own_rows) echelons_[place.system].emplace(model_.systems[place.system]);
    try_to_keep(newcomer);

    Indices evicted;
    std::vector<RowPlace> shared_rows;
    for (const size_t rival : rivals) {
      shared_rows.clear();
      for (const RowPlace place : contested_rows_[rival]) {
        if (std::ranges::count(own_rows, place.system, &RowPlace::system) > 0) shared_rows.push_back(place);
      }
      if (!try_to_add(shared_rows)) evicted.push_back(rival);
    }
    for (const size_t record : evicted) set_kept(record, false);
    return evicted;
  }

  // Keeps the newcomer at any cost and fills the room that this frees; then decides whether to undo it all.
  bool force_in(size_t newcomer, uint64_t odds_against_loss) {
    const Indices evicted = make_room_for(newcomer);
    Indices added = {newcomer};
    for (const size_t record : neighbours(evicted, false)) {
      if (try_to_keep(record)) added.push_back(record);
    }
    const int64_t loss = std::ssize(evicted) - std::ssize(added);
    if (tolerate(loss, odds_against_loss)) {
      left_out_ += loss;
      return true;
    }
    for (const size_t record : added) set_kept(record, false);
    for (const size_t record : evicted) set_kept(record, true);
    return false;
  }

  const Model& model_;
  RecordSet is_candidate_;
  RecordSet kept_;
  std::vector<std::vector<RowPlace>> contested_rows_;
  Indices contested_records_;
  std::vector<std::optional<Echelon>> echelons_;
  int64_t left_out_ = 0;
};

// Searches among the credible records first. Then the others get their chance too, since a false record can
// still be worth keeping when its price has several factors.
RecordSet select(const Model& model, const Evidence& evidence, int64_t work) {
  Indices order = model.feasible_records;
  sort_by(order,
          [&](size_t record) { return std::pair(evidence.suspicion[record], -evidence.trust[record]); });
  Indices credible = order;
  std::erase_if(credible, [&](size_t record) { return !evidence.credible[record]; });
  const RecordSet kept = Selection(model, credible).improve(work);

  sort_by(order, [&](size_t record) { return !kept[record]; });
  return Selection(model, order).improve(work);
}

// ---- 4. Assemble ----

// All the numbers that are `value` modulo `step`, narrowed by one coprime modulus at a time.
struct Progression {
  Natural value;
  Natural step{1};

  void require(uint32_t residue, Ring ring) {
    const uint32_t gap = ring.subtract(residue, value.modulo(ring.modulus));
    value.add_multiple(step, ring.multiply(gap, ring.inverse(step.modulo(ring.modulus))));
    step.add_multiple(step, ring.modulus - 1);
  }

  void raise_to(uint32_t floor) {
    if (value.capped() < floor) value.add_multiple(step, (floor - value.capped() - 1) / step.capped() + 1);
  }
};

// A total that is congruent to the remainder can fall short of it only if the remainder is not less than the
// price. Making one of the record's sports worth the whole remainder rules that out.
Row floors_for_large_remainders(size_t sport_count, const Records& records, const RecordSet& kept) {
  Row floors(sport_count);
  for (size_t index = 0; index < records.size(); ++index) {
    const auto& [counts, price, remainder] = records[index];
    if (!kept[index] || remainder < price) continue;
    uint32_t& floor = floors[std::ranges::max_element(counts) - counts.begin()];
    floor = std::max(floor, remainder);
  }
  return floors;
}

// Fixes the sports from last to first. Each obeys only the systems in which it has a pivot, so a kept record
// adds at most the digits of its price to the whole output, and the limit of 10m digits always holds. Should
// bytes or time run out, the remaining congruences are given up.
Points assemble(const Model& model, const RecordSet& kept, const Row& floors) {
  constexpr int64_t kDigitsOfOneStep = 20;  // One more modulus, and the raise to a floor.
  std::vector<Echelon> echelons;
  std::vector<Row> residues;  // The points so far, modulo each system.
  std::vector<std::vector<std::pair<size_t, size_t>>> columns_of_sport(floors.size());
  for (const System& system : model.systems) {
    for (size_t column = 0; column < system.sports.size(); ++column) {
      columns_of_sport[system.sports[column]].emplace_back(echelons.size(), column);
    }
    echelons.push_back(*eliminate(system, kept));
    residues.emplace_back(system.sports.size());
  }

  const Budget budget(kAssemblyWork);
  int64_t spare_bytes = kOutputByteLimit - 2 * std::ssize(floors);
  Points points(floors.size());
  for (size_t sport = points.size(); sport-- > 0 && spare_bytes >= kDigitsOfOneStep;) {
    Progression choices;
    for (const auto& [system, column] : columns_of_sport[sport]) {
      const Row& row = echelons[system].pivot_row(column);
      if (row.empty() || budget.spent() || choices.step.digit_bound() + kDigitsOfOneStep > spare_bytes)
        continue;
      const Ring& ring = model.systems[system].ring;
      uint32_t rest = row.back();
      for (size_t later = column + 1; later + 1 < row.size(); ++later) {
        rest = ring.add(rest, ring.multiply(row[later], residues[system][later]));
      }
      choices.require(ring.negate(rest) / row[column], {ring.modulus / row[column]});
    }
    choices.raise_to(floors[sport]);
    for (const auto& [system, column] : columns_of_sport[sport]) {
      if (column > 0) residues[system][column] = choices.value.modulo(model.systems[system].ring.modulus);
    }
    spare_bytes -= std::ssize(choices.value.decimal()) - 1;
    points[sport] = std::move(choices.value);
  }
  return points;
}

// Ignores the records with price 0. The searches get 1 / `shares` of their usual work.
Points solve_congruences(size_t sport_count, const Records& records, int shares) {
  const Model model = split(sport_count, records, RecordSet(records.size(), true));
  Evidence evidence(records.size());
  const Budget decoding(kDecodingWork / shares);
  const RecordSet within = records_within_blocks(sport_count, records);
  if (std::ranges::count(within, false) > 0) {
    const Model untied = split(sport_count, records, within);
    if (untied.systems.size() > model.systems.size())
      decode(untied, evidence, Budget(kDecodingWork / shares / 3));
  }
  decode(model, evidence, decoding);
  const RecordSet kept = select(model, evidence, kSelectionWork / shares);
  return assemble(model, kept, floors_for_large_remainders(sport_count, records, kept));
}

// ---- Prices of 0 ----

using Wide = __int128;

Wide total_of(const Record& record, const Row& values) {
  Wide total = 0;
  for (size_t sport = 0; sport < values.size(); ++sport)
    total += uint64_t{record.counts[sport]} * values[sport];
  work_done += 20 + values.size();
  return total;
}

bool is_satisfied(const Record& record, const Row& values) {
  const Wide spent = total_of(record, values) - record.remainder;
  return spent == 0 || (spent > 0 && record.price > 0 && spent % record.price == 0);
}

int64_t count_satisfied(const Records& records, const Row& values) {
  return std::ranges::count_if(records, [&](const Record& record) { return is_satisfied(record, values); });
}

Row capped(const Points& points) {
  Row values;
  for (const Natural& number : points) values.push_back(number.capped());
  return values;
}

int64_t count_satisfied(const Records& records, const Points& points) {
  const Row small_values = capped(points);
  return std::ranges::count_if(records, [&](const Record& record) {
    if (record.price == 0) return is_satisfied(record, small_values);
    Row residues;
    for (const Natural& number : points) residues.push_back(number.modulo(record.price));
    return total_of(record, small_values) >= record.remainder &&
           (total_of(record, residues) - record.remainder) % record.price == 0;
  });
}

Indices sports_of(const Record& record) {
  Indices sports = first_indices(record.counts.size());
  std::erase_if(sports, [&](size_t sport) { return record.counts[sport] == 0; });
  work_done += 50 + 3 * record.counts.size();
  return sports;
}

// Draws new values for two sports of an exact equation, such that it holds if they can make it hold.
void resample_two(const Record& equation, Row& values) {
  const Indices sports = sports_of(equation);
  const size_t first = random_element(sports);
  const size_t second = random_element(sports);
  values[first] = values[second] = 0;
  if (total_of(equation, values) > equation.remainder) {
    for (const size_t sport : sports) values[sport] = 0;
  }
  const auto missing = static_cast<uint32_t>(equation.remainder - total_of(equation, values));
  const uint32_t a = equation.counts[first];
  const uint32_t b = equation.counts[second];
  const uint32_t divisor = std::gcd(a, b);
  const Ring ring{b / divisor};
  const uint32_t least = ring.multiply(missing / divisor, ring.inverse(a / divisor % ring.modulus));
  if (missing % divisor != 0 || least > missing / a) {
    values[first] = random_below(missing / a + 1);
    return;
  }
  values[first] = least + ring.modulus * random_below((missing / a - least) / ring.modulus + 1);
  values[second] += (missing - a * values[first]) / b;
}

// The equations as congruences modulo a number above all their remainders, which have the same solution if
// they determine one. The highest price serves when it can, since its records then help to determine it.
Records relax(Records equations, const Records& records) {
  uint32_t modulus = std::ranges::max(records, {}, &Record::price).price;
  if (modulus <= std::ranges::max(equations, {}, &Record::remainder).remainder) modulus = kLargestValue;
  for (Record& equation : equations) equation.price = modulus;
  for (const Record& record : records) {
    if (record.price == modulus) equations.push_back(record);
  }
  return equations;
}

// Values for the sports of the exact equations. In general this is a knapsack problem, so it is a random
// walk, which starts from the solution of the relaxed equations.
Row search_exact_values(const Records& equations, const Records& records, int shares) {
  const size_t sport_count = equations.front().counts.size();
  std::vector<bool> in_equation(sport_count);
  for (const Record& equation : equations) {
    for (const size_t sport : sports_of(equation)) in_equation[sport] = true;
  }
  // The other sports are chosen later, so a record counts here if they could still make it hold.
  Records goals = records;
  for (auto& [counts, price, remainder] : goals) {
    for (size_t sport = 0; sport < sport_count; ++sport) {
      if (in_equation[sport] || counts[sport] == 0) continue;
      price = std::gcd(price, std::exchange(counts[sport], 0));
      remainder %= price;
    }
  }

  Row values = capped(solve_congruences(sport_count, relax(equations, records), shares));
  int64_t satisfied = count_satisfied(goals, values);
  Row best = values;
  int64_t most_satisfied = satisfied;
  const Budget budget(kExactSearchWork);
  for (size_t step = 0; step < 2000 * goals.size() && !budget.spent(); ++step) {
    Row changed = values;
    const Record& equation = equations[random_below(equations.size())];
    if (random_below(2) == 0) {
      resample_two(equation, changed);
    } else {
      const uint64_t range = uint64_t{2} << random_below(12);
      const size_t sport = random_element(sports_of(equation));
      changed[sport] = random_below(range);
    }
    const int64_t now_satisfied = count_satisfied(goals, changed);
    if (!tolerate(satisfied - now_satisfied, 4)) continue;
    values = std::move(changed);
    satisfied = now_satisfied;
    const bool holds_an_equation = count_satisfied(equations, values) > 0;
    if (satisfied > most_satisfied && holds_an_equation) {
      best = values;
      most_satisfied = satisfied;
    }
  }
  return best;
}

// Pins the sports of the equations that `values` satisfies, and solves the congruences for the other sports.
Points solve_around(const Row& values, const Records& equations, const Records& records, int shares) {
  std::vector<bool> pinned(values.size());
  for (const Record& equation : equations) {
    if (!is_satisfied(equation, values)) continue;
    for (const size_t sport : sports_of(equation)) pinned[sport] = true;
  }
  Records rest = records;
  for (auto& [counts, price, remainder] : rest) {
    if (price == 0) continue;
    Wide missing = remainder;
    for (size_t sport = 0; sport < values.size(); ++sport) {
      if (pinned[sport]) missing -= uint64_t{std::exchange(counts[sport], 0)} * values[sport];
    }
    remainder = missing >= 0 ? missing : (missing % price + price) % price;
  }
  Points points = solve_congruences(values.size(), rest, shares);
  for (size_t sport = 0; sport < values.size(); ++sport) {
    if (pinned[sport]) points[sport] = Natural(values[sport]);
  }
  return points;
}

std::string format(const Points& points) {
  std::string text;
  for (const Natural& number : points) text += number.decimal() + '\n';
  return text;
}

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
