// The values that each number may take.
#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {
namespace {

constexpr Value highest_deliberate_floor = 3;  // a label's least value is taken for chance if it is higher
constexpr size_t fewest_for_a_pattern = 12;    // values seen
constexpr size_t most_listed_values = 4;
constexpr size_t most_dense_values = 100;

// Fermat's test, which few composite numbers pass.
bool looks_prime(Value value) {
  if (value < 4) return value >= 2;
  const auto modulus = static_cast<std::uint64_t>(value);
  __uint128_t power = 1;
  __uint128_t base = 2;
  for (std::uint64_t exponent = modulus - 1; exponent > 0; exponent /= 2, base = base * base % modulus) {
    if (exponent % 2 == 1) power = power * base % modulus;
  }
  return power == 1;
}

bool is_power_of_two(Value value) {
  return value > 0 && std::has_single_bit(static_cast<std::uint64_t>(value));
}

// The greatest step that separates all the values, such as 2 if all are odd.
std::uint64_t step_of(const Samples& samples, int id, Value low) {
  std::uint64_t step = 0;
  for (const ParsedInput& sample : samples) {
    for (const int entry : sample.entries_of[id]) {
      step = std::gcd(step, static_cast<std::uint64_t>(sample.value(entry) - low));
      if (step == 1) return step;
    }
  }
  return step;
}

void learn_pattern(Spec& spec, const Samples& samples, int id) {
  const Field& field = spec.fields[id];
  if (field.kind != Rule::Kind::integer || !field.varies() || field.seen < fewest_for_a_pattern) return;
  if (field.high > highest_deliberate_floor) spec.keep(samples, of_each_value(id, looks_prime));
  const bool doubles = field.high > 2 && spec.keep(samples, of_each_value(id, is_power_of_two));
  std::uint64_t step = step_of(samples, id, field.low);
  // Sizes such as 10, 100 and 1000 are a generator's habit, and no rule.
  if (field.is_size && step > 3)
    step = step % 2 == 0 && values_seen(samples, id).size() > most_listed_values ? 2 : 1;
  if (step > 1 && !doubles) {
    spec.keep(samples, of_each_value(id, [=, low = field.low](Value value) {
                return static_cast<std::uint64_t>(std::abs(value - low)) % step == 0;
              }));
    if (field.is_size && step == 2)
      spec.note(std::fmod(field.low, 2) == 0 ? "an even count" : "an odd count");
  }
  if (field.is_size || field.bound != none || field.follows) return;
  // With each value seen many times, one that is missing was left out on purpose.
  const size_t most = std::clamp(field.seen / fewest_for_a_pattern, most_listed_values, most_dense_values);
  if (const auto seen = values_seen(samples, id, most + 1); seen.size() <= most)
    spec.properties.push_back(is_among(id, seen));
}

void learn_label_range(Spec& spec, const Samples& samples, int id) {
  const int size = spec.fields[id].bound;
  for (const int margin : {0, 1}) {
    spec.keep(samples, [=](const ParsedInput& input) {
      return all_pairs(input, std::min(id, size), std::max(id, size), [&](Value first, Value second) {
        return size < id ? second + margin <= first : first + margin <= second;
      });
    });
  }
}

// A count may fall to 1, but not so low that what it counts is gone.
Value least_size(const Spec& spec, int id) {
  Value least = 1;
  for (const Field& sequence : spec.fields) {
    if (sequence.length.field == id) least = std::max<Value>(least, 1 - sequence.length.offset);
  }
  return std::min(least, spec.fields[id].low);
}

// Few edges of a large graph join its first two vertices, so the samples may well have none.
bool ends_an_edge(const Spec& spec, int id) {
  return std::ranges::any_of(spec.graphs, [&](const Graph& graph) {
    return graph.from != none && graph.is_simple && (graph.from == id || graph.to == id);
  });
}

std::string shown(Value value) { return fmt::format("{:.19g}", value); }

}  // namespace

void learn_ranges(Spec& spec, const Samples& samples) {
  std::vector<Property> others = std::exchange(spec.properties, {});
  for (int id = 0; id < spec.field_count(); ++id) {
    const Field& field = spec.fields[id];
    if (!field.is_number()) continue;
    Value low = field.low;
    if (field.is_size) {
      low = least_size(spec, id);
    } else if (field.follows) {
      low = std::min<Value>(low, 1);
    } else if (field.bound != none) {
      if (low > highest_deliberate_floor || field.seen <= 2 * samples.size())
        low = std::min<Value>(low, low == 2 ? 2 : 1);
      if (ends_an_edge(spec, id)) low = std::min<Value>(low, spec.fields[field.bound].first_label + 1);
      learn_label_range(spec, samples, id);
    } else if (field.varies() && field.kind == Rule::Kind::integer) {
      spec.note(fmt::format("values from {} to {}", shown(low), shown(field.high)));
    }
    const Value high = field.bound == none ? field.high : spec.fields[field.bound].high;
    spec.properties.push_back(of_each_value(id, [=](Value value) { return value >= low && value <= high; }));
    if (low < 0) spec.keep(samples, of_each_value(id, [](Value value) { return value != 0; }));
    learn_pattern(spec, samples, id);
  }
  // The ranges come first: they are cheap, and the others rely on sizes being sane.
  std::ranges::move(others, std::back_inserter(spec.properties));
}

}  // namespace judge::shape
