// Properties of the values in one run: their order, their distinctness and their total.
#include <cmath>
#include <set>

#include "judge/assist/stress/shape/knowledge.hpp"

namespace judge::shape {
namespace {

constexpr size_t fewest_for_a_note = 4;  // values in a run, on average

std::vector<Value> values_of(const Reading& reading, const Indexes& cells) {
  std::vector<Value> values;
  values.reserve(cells.size());
  for (const int cell : cells) values.push_back(reading.value(cell));
  return values;
}

Value total_of(const Reading& reading, const Indexes& cells) {
  Value total = 0;
  for (const int cell : cells) total += reading.value(cell);
  return total;
}

bool has_no_repeats(const Reading& reading, const Indexes& cells) {
  return are_distinct(values_of(reading, cells));
}

Property is_sorted(int field, auto order) {
  return of_each_series(field, [=](const Reading& reading, const Indexes& cells) {
    return std::ranges::is_sorted(cells, order, [&](int cell) { return reading.value(cell); });
  });
}

// Up and then down, or down and then up, as a rotated or a mountain array is.
Property turns_at_most(int field, int most) {
  return of_each_series(field, [=](const Reading& reading, const Indexes& cells) {
    int turns = 0;
    Value last_step = 0;
    for (size_t at = 1; at < cells.size() && turns <= most; ++at) {
      const Value step = reading.value(cells[at]) - reading.value(cells[at - 1]);
      turns += step * last_step < 0 ? 1 : 0;
      if (step != 0) last_step = step;
    }
    return turns <= most;
  });
}

Property descends_at_most_once(int field) {
  return of_each_series(field, [=](const Reading& reading, const Indexes& cells) {
    int descents = 0;
    for (size_t at = 0; at < cells.size() && descents < 2; ++at)
      descents += reading.value(cells[at]) > reading.value(cells[(at + 1) % cells.size()]) ? 1 : 0;
    return descents < 2;
  });
}

Repair renumbering(int field, int first_label) {
  return [=](Draft& draft) {
    const Reading& reading = draft.reading();
    for (Indexes cells : reading.series(field)) {
      std::erase_if(cells, [&](int cell) { return !draft.has(cell); });
      std::ranges::sort(cells, {}, [&](int cell) { return reading.value(cell); });
      for (int label = first_label; const int cell : cells) draft.set(cell, label++);
    }
  };
}

void learn_order(Knowledge& knowledge, const Samples& samples, int id) {
  const Field& field = knowledge.fields[id];
  const bool is_telling = field.is_number() && field.seen >= fewest_for_a_note * samples.size();
  if (knowledge.keep(samples, is_sorted(id, std::less<>())) ||
      knowledge.keep(samples, is_sorted(id, std::greater<>()))) {
    if (is_telling) knowledge.note("sorted");
  } else if (field.is_number() && !field.is_size) {
    knowledge.keep(samples, turns_at_most(id, 1));
    knowledge.keep(samples, descends_at_most_once(id));
  }
}

// Between the end of one row and the start of the next, as with intervals that do not overlap.
void learn_order_across_rows(Knowledge& knowledge, const Samples& samples, int id) {
  const Field& before = knowledge.fields[id - 1];
  if (!before.is_number() || before.scope != knowledge.fields[id].scope) return;
  const auto keep = [&](auto relation) {
    knowledge.keep(samples, of_each_series(id, [=](const Reading& reading, const Indexes& cells) {
                     return std::ranges::adjacent_find(cells, [&](int end, int next) {
                              return !relation(reading.value(end),
                                               reading.value(reading.latest(id - 1, next)));
                            }) == cells.end();
                   }));
  };
  keep(std::less<>());
  keep(std::less_equal<>());
  keep(std::equal_to<>());
}

void learn_distinctness(Knowledge& knowledge, const Samples& samples, int id) {
  const Field& field = knowledge.fields[id];
  if (!knowledge.keep(samples, of_each_series(id, has_no_repeats))) {
    // Points, or directed edges.
    const Field& before = knowledge.fields[id - 1];
    if (!field.is_number() || !before.is_number() || before.scope != field.scope || before.is_size) return;
    knowledge.keep(samples, of_each_series(id, [=](const Reading& reading, const Indexes& cells) {
                     std::vector<std::pair<Value, Value>> pairs;
                     for (const int cell : cells)
                       pairs.emplace_back(reading.value(reading.latest(id - 1, cell)), reading.value(cell));
                     return are_distinct(std::move(pairs));
                   }));
    return;
  }
  const Length& length = knowledge.fields[field.repeat].length;
  if (field.bound != none && length.field == field.bound && length.factor == 1 && length.offset == 0) {
    knowledge.repairs.push_back(renumbering(id, knowledge.fields[field.bound].first_label));
    knowledge.note("a permutation");
    return;
  }
  if (knowledge.fields[field.repeat].repeat != none)
    knowledge.keep(samples, of_each_series(id, has_no_repeats, 2));
  const Value expected_repeats =
      Value(field.seen) * field.seen / samples.size() / 2 / (field.high - field.low + 1);
  if (field.is_number() && field.bound == none && field.repeat + 1 == id && expected_repeats > 5)
    knowledge.note("distinct");
}

void learn_total(Knowledge& knowledge, const Samples& samples, int id) {
  for (int total = 0; total < id; ++total) {
    Field& heading = knowledge.fields[total];
    if (!heading.is_number() || heading.counts || heading.repeat == knowledge.fields[id].repeat) continue;
    const auto adds_up = [=](const Reading& reading, const Indexes& cells) {
      return total_of(reading, cells) == reading.value(reading.latest(total, cells[0]));
    };
    if (!precedes(knowledge.fields, total, id) || !knowledge.keep(samples, of_each_series(id, adds_up)))
      continue;
    heading.follows = true;
    knowledge.note("a total that adds up");
    knowledge.repairs.emplace_back([=](Draft& draft) {
      for (const Indexes& cells : draft.reading().series(id)) {
        Value sum = 0;
        for (const int cell : cells) sum += draft.has(cell) ? draft.value(cell) : 0;
        draft.set(draft.reading().latest(total, cells[0]), sum);
      }
    });
    return;
  }
  const std::vector<Indexes> first = samples[0].series(id);
  if (first.empty() || knowledge.fields[id].is_size || knowledge.fields[id].bound != none) return;
  const Value total = total_of(samples[0], first[0]);
  knowledge.keep(samples, of_each_series(id, [=](const Reading& reading, const Indexes& cells) {
                   return std::abs(total_of(reading, cells) - total) < 1e-6;
                 }));
}

// As when each query asks for a member of the array, or deletes what was added.
void learn_membership(Knowledge& knowledge, const Samples& samples, int id) {
  const Field& field = knowledge.fields[id];
  for (int source = 0; source < knowledge.field_count(); ++source) {
    const Field& other = knowledge.fields[source];
    if (source == id || other.kind != field.kind || other.repeat == none || other.is_size || field.is_size)
      continue;
    if (field.bound != none && other.repeat != field.repeat) continue;
    const int outer = knowledge.fields[other.repeat].repeat;
    knowledge.keep(samples, [=](const Reading& reading) {
      std::set<Value> seen;
      for (int run = none; const Cell& cell : reading.cells) {
        if (cell.field == id && !seen.contains(cell.value)) return false;
        if (cell.field != source) continue;
        if (run != reading.items[cell.item].run && outer != none) seen.clear();
        run = reading.items[cell.item].run;
        seen.insert(cell.value);
      }
      return true;
    });
  }
}

}  // namespace

void learn_sequences(Knowledge& knowledge, const Samples& samples) {
  for (int id = 0; id < knowledge.field_count(); ++id) {
    const Field& field = knowledge.fields[id];
    if (!field.varies()) continue;
    if (field.is_number()) learn_membership(knowledge, samples, id);
    if (field.repeat == none) continue;
    learn_order(knowledge, samples, id);
    learn_distinctness(knowledge, samples, id);
    if (!field.is_number()) continue;
    learn_order_across_rows(knowledge, samples, id);
    learn_total(knowledge, samples, id);
  }
}

}  // namespace judge::shape
