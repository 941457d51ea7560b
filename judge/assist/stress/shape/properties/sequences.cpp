// Properties of the values in one sequence: their order, their distinctness and their total.
#include <cmath>
#include <set>

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {
namespace {

constexpr size_t fewest_for_a_note = 4;  // values in a sequence, on average

Value total_of(const ParsedInput& input, const Indexes& entries) {
  Value total = 0;
  for (const int entry : entries) total += input.value(entry);
  return total;
}

Property is_sorted(int field, auto order) {
  return of_each_sequence(field, [=](const ParsedInput& input, const Indexes& entries) {
    return std::ranges::is_sorted(entries, order, [&](int entry) { return input.value(entry); });
  });
}

// Up and then down, or down and then up, as a rotated or a mountain array is.
Property turns_at_most(int field, int most) {
  return of_each_sequence(field, [=](const ParsedInput& input, const Indexes& entries) {
    int turns = 0;
    Value last_step = 0;
    for (size_t at = 1; at < entries.size() && turns <= most; ++at) {
      const Value step = input.value(entries[at]) - input.value(entries[at - 1]);
      turns += step * last_step < 0 ? 1 : 0;
      if (step != 0) last_step = step;
    }
    return turns <= most;
  });
}

Property descends_at_most_once(int field) {
  return of_each_sequence(field, [=](const ParsedInput& input, const Indexes& entries) {
    int descents = 0;
    for (size_t at = 0; at < entries.size() && descents < 2; ++at)
      descents += input.value(entries[at]) > input.value(entries[(at + 1) % entries.size()]) ? 1 : 0;
    return descents < 2;
  });
}

Repair renumbering(int field, int first_label) {
  return [=](Draft& draft) {
    const ParsedInput& input = draft.input();
    for (const Indexes& all : input.by_sequence(field)) {
      Indexes entries = draft.remaining(all);
      std::ranges::sort(entries, {}, [&](int entry) { return input.value(entry); });
      for (int label = first_label; const int entry : entries) draft.set(entry, label++);
    }
  };
}

void learn_order(Spec& spec, const Samples& samples, int id) {
  const Field& field = spec.fields[id];
  const bool is_telling = field.is_number() && field.seen >= fewest_for_a_note * samples.size();
  if (spec.keep(samples, is_sorted(id, std::less<>())) ||
      spec.keep(samples, is_sorted(id, std::greater<>()))) {
    if (is_telling) spec.note("sorted");
  } else if (field.is_number() && !field.is_size) {
    spec.keep(samples, turns_at_most(id, 1));
    spec.keep(samples, descends_at_most_once(id));
  }
}

// Between the end of one row and the start of the next, as with intervals that do not overlap.
void learn_order_across_rows(Spec& spec, const Samples& samples, int id) {
  const Field& before = spec.fields[id - 1];
  if (!before.is_number() || before.scope != spec.fields[id].scope) return;
  const auto keep = [&](auto relation) {
    spec.keep(samples, of_each_sequence(id, [=](const ParsedInput& input, const Indexes& entries) {
                return std::ranges::adjacent_find(entries, [&](int end, int next) {
                         return !relation(input.value(end), input.value(input.latest(id - 1, next)));
                       }) == entries.end();
              }));
  };
  keep(std::less<>());
  keep(std::less_equal<>());
  keep(std::equal_to<>());
}

void learn_distinctness(Spec& spec, const Samples& samples, int id) {
  const Field& field = spec.fields[id];
  if (!spec.keep(samples, of_each_sequence(id, has_no_repeats))) {
    // Points, or directed edges.
    const Field& before = spec.fields[id - 1];
    if (!field.is_number() || !before.is_number() || before.scope != field.scope || before.is_size) return;
    spec.keep(samples, of_each_sequence(id, [=](const ParsedInput& input, const Indexes& entries) {
                std::vector<std::pair<Value, Value>> pairs;
                for (const int entry : entries)
                  pairs.emplace_back(input.value(input.latest(id - 1, entry)), input.value(entry));
                return are_distinct(std::move(pairs));
              }));
    return;
  }
  const Length& length = spec.fields[field.repeat].length;
  if (field.bound != none && length.field == field.bound && length.factor == 1 && length.offset == 0) {
    spec.repairs.push_back(renumbering(id, spec.fields[field.bound].first_label));
    spec.note("a permutation");
    return;
  }
  if (spec.fields[field.repeat].repeat != none) spec.keep(samples, of_each_sequence(id, has_no_repeats, 2));
  const Value expected_repeats =
      Value(field.seen) * field.seen / samples.size() / 2 / (field.high - field.low + 1);
  if (field.is_number() && field.bound == none && field.repeat + 1 == id && expected_repeats > 5)
    spec.note("distinct");
}

void learn_total(Spec& spec, const Samples& samples, int id) {
  for (int total = 0; total < id; ++total) {
    Field& heading = spec.fields[total];
    if (!heading.is_number() || heading.counts || heading.repeat == spec.fields[id].repeat) continue;
    const auto adds_up = [=](const ParsedInput& input, const Indexes& entries) {
      return total_of(input, entries) == input.value(input.latest(total, entries[0]));
    };
    if (!precedes(spec.fields, total, id) || !spec.keep(samples, of_each_sequence(id, adds_up))) continue;
    heading.follows = true;
    spec.note("a total that adds up");
    spec.repairs.emplace_back([=](Draft& draft) {
      for (const Indexes& entries : draft.input().by_sequence(id)) {
        Value sum = 0;
        for (const int entry : entries) sum += draft.has(entry) ? draft.value(entry) : 0;
        draft.set(draft.input().latest(total, entries[0]), sum);
      }
    });
    return;
  }
  const std::vector<Indexes> first = samples[0].by_sequence(id);
  if (first.empty() || spec.fields[id].is_size || spec.fields[id].bound != none) return;
  const Value total = total_of(samples[0], first[0]);
  spec.keep(samples, of_each_sequence(id, [=](const ParsedInput& input, const Indexes& entries) {
              return std::abs(total_of(input, entries) - total) < 1e-6;
            }));
}

}  // namespace

void learn_sequences(Spec& spec, const Samples& samples) {
  for (int id = 0; id < spec.field_count(); ++id) {
    const Field& field = spec.fields[id];
    if (!field.varies() || field.repeat == none) continue;
    learn_order(spec, samples, id);
    learn_distinctness(spec, samples, id);
    if (!field.is_number()) continue;
    learn_order_across_rows(spec, samples, id);
    learn_total(spec, samples, id);
  }
}

}  // namespace judge::shape
