// Sequences in which every value occurs equally often, such as each of 1 to n twice.
#include <fmt/format.h>

#include <numeric>

#include "judge/assist/stress/shape/properties/spec.hpp"
#include "judge/assist/stress/shape/properties/tally.hpp"

namespace judge::shape {
namespace {

// What the samples agree on, besides that the values are equally frequent.
struct Frequency {
  std::optional<size_t> times;     // that each value occurs
  std::optional<size_t> distinct;  // how many values there are, where it is the times that vary
  std::optional<Value> first;      // from which the values are consecutive

  bool allows(const Tally& tally) const {
    if (tally.empty()) return true;
    const size_t wanted = times.value_or(tally.begin()->second);
    return std::ranges::all_of(tally, [&](const auto& value) { return value.second == wanted; }) &&
           (!distinct || tally.size() == *distinct) &&
           (!first || (tally.begin()->first == *first && tally.rbegin()->first == *first + tally.size() - 1));
  }
};

// The entries to keep so that whole sets of equal values go. The sets, in order of first appearance, stand
// for equal stretches of the sequence, and those stay whose stretch the cut spared most.
Indexes whole_sets(const Draft& draft, const Indexes& entries, size_t room) {
  const std::map<Value, Indexes> by_value = entries_by_value(draft.input(), entries);
  std::vector<Indexes> sets;
  sets.reserve(by_value.size());
  for (const auto& [value, set] : by_value) sets.push_back(set);
  std::ranges::sort(sets);
  const size_t times = entries.size() / sets.size();
  std::vector<size_t> spared(sets.size());
  for (size_t at = 0; at < times * sets.size(); ++at) spared[at / times] += draft.has(entries[at]) ? 1 : 0;
  Indexes order(sets.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater<>(), [&](int set) { return spared[set]; });
  order.resize(std::min(order.size(), room / times));
  Indexes kept;
  for (const int set : order) kept.insert(kept.end(), sets[set].begin(), sets[set].end());
  std::ranges::sort(kept);
  return kept;
}

// The entries to keep so that every value stays, but occurs less often. Those that the cut spared come first.
Indexes equal_shares(const Draft& draft, const Indexes& entries, size_t room) {
  std::map<Value, Indexes> by_value = entries_by_value(draft.input(), entries);
  Indexes kept;
  for (auto& [value, set] : by_value) {
    std::ranges::stable_partition(set, [&](int entry) { return draft.has(entry); });
    set.resize(std::min(set.size(), room / by_value.size()));
    kept.append_range(set);
  }
  std::ranges::sort(kept);
  return kept;
}

// Values that were equal stay equal: all take their rank from `first`, or else what the earliest now has.
std::vector<Entry> rewritten(const Draft& draft, const Indexes& kept, std::optional<Value> first) {
  std::map<Value, Entry> successors;
  for (const auto& [value, set] : entries_by_value(draft.input(), kept))
    successors[value] = first ? Entry{.value = (*first)++} : draft.entry(set[0]);
  std::vector<Entry> values;
  for (const int entry : kept) values.push_back(successors[draft.input().value(entry)]);
  return values;
}

Repair evening_out(const Fields& fields, int id, int depth, const Frequency& frequency) {
  // A cut merges labels, so they are numbered anew even if they need not be consecutive.
  const auto first = fields[id].bound == none ? frequency.first : std::optional(fields[id].low);
  return [=](Draft& draft) {
    for (const Indexes& entries : draft.input().by_sequence(id, depth)) {
      const Indexes left = draft.remaining(entries);
      if (frequency.allows(tally_of(draft, left))) continue;
      const Indexes kept = (frequency.distinct ? equal_shares : whole_sets)(draft, entries, left.size());
      draft.fill(left, rewritten(draft, kept, first));
    }
    draft.recount(fields);
  };
}

// The number in a heading that says how often each value occurs.
void learn_stated_times(Spec& spec, const Samples& samples, int id, int depth) {
  for (int stated = 0; stated < id; ++stated) {
    if (!spec.fields[stated].is_number() || !precedes(spec.fields, stated, id)) continue;
    const auto agrees = [=](const ParsedInput& input, const Indexes& entries) {
      return tally_of(input, entries).begin()->second == input.value(input.latest(stated, entries[0]));
    };
    spec.keep(samples, of_each_sequence(id, agrees, depth));
  }
}

void learn_frequency(Spec& spec, const Samples& samples, int id, int depth) {
  // Distinct values have rules of their own.
  if (std::ranges::all_of(samples, of_each_sequence(id, has_no_repeats, depth))) return;
  std::vector<Tally> tallies;
  for (const ParsedInput& sample : samples) {
    for (const Indexes& entries : sample.by_sequence(id, depth)) {
      tallies.push_back(tally_of(sample, entries));
      if (!Frequency().allows(tallies.back())) return;
    }
  }
  const auto always = [&](const Frequency& guess) {
    return std::ranges::all_of(tallies, [&](const Tally& tally) { return guess.allows(tally); });
  };
  Frequency frequency;
  const auto try_out = [&](auto part, auto value) {
    frequency.*part = value;
    if (!always(frequency)) (frequency.*part).reset();
  };
  try_out(&Frequency::times, tallies[0].begin()->second);
  if (!frequency.times) try_out(&Frequency::distinct, tallies[0].size());
  const Field& field = spec.fields[id];
  if (field.kind == Rule::Kind::integer || field.kind == Rule::Kind::character)
    try_out(&Frequency::first, field.low);
  const auto holds = [=](const ParsedInput& input, const Indexes& entries) {
    return frequency.allows(tally_of(input, entries));
  };
  spec.properties.push_back(of_each_sequence(id, holds, depth));
  spec.repairs.push_back(evening_out(spec.fields, id, depth, frequency));
  if (!frequency.times) return learn_stated_times(spec, samples, id, depth);
  spec.note(*frequency.times == 2 ? "each value twice"
                                  : fmt::format("each value {} times", *frequency.times));
}

}  // namespace

void learn_frequencies(Spec& spec, const Samples& samples) {
  for (int id = 0; id < spec.field_count(); ++id) {
    for (int depth = 1; depth <= depth_of_data(spec.fields, id); ++depth)
      learn_frequency(spec, samples, id, depth);
  }
}

}  // namespace judge::shape
