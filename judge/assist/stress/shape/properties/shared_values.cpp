// Sequences that take their values from another: a rearrangement of it, or a choice among its values.
#include "judge/assist/stress/shape/properties/spec.hpp"
#include "judge/assist/stress/shape/properties/tally.hpp"

namespace judge::shape {
namespace {

constexpr double telling_misses = 5;  // how many values chance would have put outside their source

// The entries of two sequences of one case.
struct SequencePair {
  Indexes source;
  Indexes taken;
};

using Pairing = std::function<std::vector<SequencePair>(const ParsedInput&)>;
using Relation = bool (*)(const Values& source, const Values& taken);  // both sorted
using Mend = void (*)(Draft&, const SequencePair&);

bool is_rearrangement(const Values& source, const Values& taken) { return source == taken; }

bool is_choice(const Values& source, const Values& taken) {
  return std::ranges::all_of(taken, [&](Value value) { return std::ranges::binary_search(source, value); });
}

bool is_choice_without_reuse(const Values& source, const Values& taken) {
  return std::ranges::includes(source, taken);
}

bool are_related(Relation holds, const auto& input, const SequencePair& pair) {
  Values source = values_of(input, pair.source);
  Values taken = values_of(input, pair.taken);
  std::ranges::sort(source);
  std::ranges::sort(taken);
  return holds(source, taken);
}

// For each taken entry, the one that it came from before the edit. Equal values are matched in order.
Indexes origins_of(const ParsedInput& input, const SequencePair& pair) {
  const std::map<Value, Indexes> by_value = entries_by_value(input, pair.source);
  Tally used;
  Indexes origins;
  for (const int entry : pair.taken) {
    const auto equal = by_value.find(input.value(entry));
    origins.push_back(equal == by_value.end() ? none
                                              : equal->second[used[equal->first]++ % equal->second.size()]);
  }
  return origins;
}

// The rearrangement loses the values that its source lost, wherever they are.
void mend_rearrangement(Draft& draft, const SequencePair& pair) {
  std::vector<Entry> values;
  for (const int origin : origins_of(draft.input(), pair)) {
    if (origin != none && draft.has(origin)) values.push_back(draft.entry(origin));
  }
  const Indexes left = draft.remaining(pair.taken);
  if (values.size() == left.size()) draft.fill(left, values);
}

// A value whose origin is gone takes another: an equal one if it can, or else one that is not taken yet.
void mend_choice(Draft& draft, const SequencePair& pair) {
  const Indexes left = draft.remaining(pair.source);
  if (left.empty()) return;
  const Indexes origins = origins_of(draft.input(), pair);
  std::set<int> unused(left.begin(), left.end());
  Indexes orphans;
  for (size_t at = 0; at < origins.size(); ++at) {
    if (!draft.has(pair.taken[at])) continue;
    if (std::ranges::binary_search(left, origins[at])) {
      unused.erase(origins[at]);
      draft.set(pair.taken[at], draft.entry(origins[at]));
    } else {
      orphans.push_back(pair.taken[at]);
    }
  }
  Tally spare = tally_of(draft, {unused.begin(), unused.end()});
  for (const int orphan : orphans) {
    if (size_t& equal = spare[draft.value(orphan)]; equal > 0) {
      --equal;
    } else {
      draft.set(orphan, draft.entry(unused.empty() ? left[0] : unused.extract(unused.begin()).value()));
    }
  }
}

Property of_each_pair(const Pairing& pairing, Relation holds) {
  return [=](const ParsedInput& input) {
    return std::ranges::all_of(pairing(input),
                               [&](const SequencePair& pair) { return are_related(holds, input, pair); });
  };
}

bool keep(Spec& spec, const Samples& samples, const Pairing& pairing, Relation holds, Mend mend) {
  if (!spec.keep(samples, of_each_pair(pairing, holds))) return false;
  spec.repairs.emplace_back([=](Draft& draft) {
    for (const SequencePair& pair : pairing(draft.input())) {
      if (!are_related(holds, draft, {draft.remaining(pair.source), draft.remaining(pair.taken)}))
        mend(draft, pair);
    }
  });
  return true;
}

// The innermost repeat that holds the whole sequences of both fields.
int common_repeat(const Fields& fields, int source, int taken) {
  for (int outer = fields[fields[source].repeat].repeat; outer != none; outer = fields[outer].repeat) {
    for (int other = fields[taken].repeat; other != none; other = fields[other].repeat) {
      if (other == outer) return outer;
    }
  }
  return none;
}

int item_around(const ParsedInput& input, int entry, int repeat) {
  int item = input.entries[entry].item;
  while (item != none && input.sequences[input.items[item].sequence].field != repeat)
    item = input.sequences[input.items[item].sequence].item;
  return item;
}

Pairing case_by_case(const Fields& fields, int source, int taken) {
  return [=, repeat = common_repeat(fields, source, taken)](const ParsedInput& input) {
    std::map<int, SequencePair> by_case;
    for (const int entry : input.entries_of[source])
      by_case[item_around(input, entry, repeat)].source.push_back(entry);
    for (const int entry : input.entries_of[taken])
      by_case[item_around(input, entry, repeat)].taken.push_back(entry);
    std::vector<SequencePair> pairs;
    pairs.reserve(by_case.size());
    for (auto& [item, pair] : by_case) pairs.push_back(std::move(pair));
    return pairs;
  };
}

// Each row of a table, with the row above it as its source.
Pairing row_by_row(int id) {
  return [=](const ParsedInput& input) {
    const auto table_of = [&](const Indexes& row) {
      return input.items[input.sequence_of(row[0]).item].sequence;
    };
    const std::vector<Indexes> rows = input.by_sequence(id);
    std::vector<SequencePair> pairs;
    for (size_t row = 1; row < rows.size(); ++row) {
      if (table_of(rows[row - 1]) == table_of(rows[row])) pairs.push_back({rows[row - 1], rows[row]});
    }
    return pairs;
  };
}

// A long text has every letter, and a dense graph every vertex, so that any other would seem taken from it.
bool is_beyond_chance(const Spec& spec, const Samples& samples, const Pairing& pairing, int source) {
  const int size = spec.fields[source].bound;
  const size_t alphabet = values_seen(samples, source).size();
  double misses = 0;
  for (const ParsedInput& sample : samples) {
    for (const SequencePair& pair : pairing(sample)) {
      if (pair.source.empty()) continue;
      const Value possible =
          size != none && size < source ? sample.value(sample.latest(size, pair.source[0])) : alphabet;
      misses += pair.taken.size() * (1 - tally_of(sample, pair.source).size() / std::max<Value>(possible, 1));
    }
  }
  return misses >= telling_misses;
}

// As when a query deletes what an earlier one added.
Property occurs_earlier(int source, int taken) {
  return [=](const ParsedInput& input) {
    std::map<int, std::set<Value>> by_sequence;
    return std::ranges::all_of(input.entries, [&](const Entry& entry) {
      if (entry.field != source && entry.field != taken) return true;
      std::set<Value>& seen = by_sequence[input.items[entry.item].sequence];
      if (entry.field == source) seen.insert(entry.value);
      return seen.contains(entry.value);
    });
  };
}

void learn_pair(Spec& spec, const Samples& samples, int source, int taken) {
  const Field& from = spec.fields[source];
  const Field& to = spec.fields[taken];
  if (to.kind != from.kind || to.is_size || !to.varies() || to.low < from.low || to.high > from.high) return;
  if (to.repeat == from.repeat && spec.keep(samples, occurs_earlier(source, taken))) return;
  const Pairing pairing = case_by_case(spec.fields, source, taken);
  const auto always = [&](Relation holds) {
    return std::ranges::all_of(samples, of_each_pair(pairing, holds));
  };
  if (taken < source && always(is_rearrangement)) return;  // the later one follows the earlier
  if (keep(spec, samples, pairing, is_rearrangement, mend_rearrangement)) return spec.note("a rearrangement");
  if (!always(is_choice)) return;
  // Queries often name an array's numbers, so there the rule is kept even if it may be chance.
  const bool may_be_query = source < taken && to.is_number() && to.bound == none && to.repeat != from.repeat;
  if (!may_be_query && !is_beyond_chance(spec, samples, pairing, source)) return;
  if (!keep(spec, samples, pairing, is_choice_without_reuse, mend_choice))
    keep(spec, samples, pairing, is_choice, mend_choice);
}

}  // namespace

void learn_shared_values(Spec& spec, const Samples& samples) {
  const Fields& fields = spec.fields;
  for (int source = 0; source < spec.field_count(); ++source) {
    const int depth = depth_of_data(fields, source);
    if (depth == 0) continue;
    const Field& row = fields[fields[source].repeat];
    const bool is_table = depth == 2 && row.length.field < row.repeat;  // its width is set before its rows
    if (is_table) keep(spec, samples, row_by_row(source), is_rearrangement, mend_rearrangement);
    for (int taken = 0; taken < spec.field_count(); ++taken) {
      if (taken != source) learn_pair(spec, samples, source, taken);
    }
  }
}

}  // namespace judge::shape
