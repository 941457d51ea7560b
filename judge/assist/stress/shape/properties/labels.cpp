// Finds the numbers that are bounded by a size, as indexes and vertices are.
#include <cmath>

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {
namespace {

constexpr Value most_vertices = 200'000;

bool is_whole(const Field& field) { return field.is_number() && field.kind == Rule::Kind::integer; }

bool never_exceeds(const Spec& spec, const Samples& samples, int field, int limit, const auto& see) {
  const bool is_after = limit < field;
  const int earlier = std::min(field, limit);
  const int later = std::max(field, limit);
  if (!precedes(spec.fields, earlier, later)) return false;
  return std::ranges::all_of(samples, [&](const ParsedInput& sample) {
    return all_pairs(sample, earlier, later, [&](Value first, Value second) {
      if (!is_after) std::swap(first, second);
      see(second, first);
      return second <= first;
    });
  });
}

bool never_exceeds(const Spec& spec, const Samples& samples, int field, int limit) {
  return never_exceeds(spec, samples, field, limit, [](Value, Value) {});
}

// A number that counts nothing is still a size if pairs of labels lie within it, as the edges of a graph do.
bool has_edges_within(const Spec& spec, const Samples& samples, int size) {
  const Fields& fields = spec.fields;
  if (fields[size].high > most_vertices) return false;
  for (int from = size + 1; from + 1 < spec.field_count(); ++from) {
    const int to = from + 1;
    if (!is_whole(fields[from]) || !is_whole(fields[to]) || fields[from].scope != fields[to].scope) continue;
    if (fields[from].repeat == fields[size].repeat || fields[from].counts || fields[to].counts) continue;
    if (is_bounded_by(spec, samples, from, size) && is_bounded_by(spec, samples, to, size)) return true;
  }
  return false;
}

// Of several sizes that would do, the least, and of equal ones the first.
int tightest_size(const Spec& spec, const Samples& samples, int field) {
  int best = none;
  for (int size = 0; size < spec.field_count(); ++size) {
    if (!spec.fields[size].is_size || !is_bounded_by(spec, samples, field, size)) continue;
    if (size > field && spec.fields[size].scope != spec.fields[field].scope) continue;
    if (best == none ||
        (never_exceeds(spec, samples, size, best) && !never_exceeds(spec, samples, best, size)))
      best = size;
  }
  return best;
}

bool reaches(const Samples& samples, int label, int size) {
  return std::ranges::any_of(samples, [&](const ParsedInput& sample) {
    return !all_pairs(sample, std::min(label, size), std::max(label, size), std::not_equal_to<>());
  });
}

void find_first_label(Spec& spec, const Samples& samples, int size) {
  bool has_zero = false;
  for (int label = 0; label < spec.field_count(); ++label) {
    if (spec.fields[label].bound != size) continue;
    if (spec.fields[label].repeat != spec.fields[size].repeat && reaches(samples, label, size)) return;
    has_zero = has_zero || spec.fields[label].low <= 0;
  }
  spec.fields[size].first_label = has_zero ? 0 : 1;
}

}  // namespace

bool is_bounded_by(const Spec& spec, const Samples& samples, int field, int limit) {
  const Field& values = spec.fields[field];
  const Field& limits = spec.fields[limit];
  if (!values.is_number() || !limits.is_number() || !values.varies()) return false;
  // Only the larger limits tell, since any small number comes close to a small limit.
  Value closest = 0;
  Value tries = 0;
  const auto see = [&](Value value, Value most) {
    if (most * 2 < limits.high || most <= 0) return;
    closest = std::max(closest, (value + 1) / most);
    ++tries;
  };
  if (!never_exceeds(spec, samples, field, limit, see)) return false;
  return (limits.varies() && values.high > limits.low + 1) ||
         (tries > 0 && 1 - closest <= std::min<Value>(0.55, 3 / std::sqrt(tries)));
}

void learn_labels(Spec& spec, const Samples& samples) {
  Fields& fields = spec.fields;
  const auto may_be_label = [](const Field& field) {
    return is_whole(field) && !field.is_size && field.low >= -1 &&
           field.low <= std::max<Value>(3, field.high / 3);
  };
  for (int id = 0; id < spec.field_count(); ++id) {
    if (is_whole(fields[id]) && !fields[id].is_size) {
      const int size = tightest_size(spec, samples, id);
      const bool is_counted_already = size != none && size < id && fields[size].repeat == fields[id].repeat;
      const bool is_in_heading = fields[id].repeat == none || fields[fields[id].repeat].repeat == none;
      if (!is_counted_already && is_in_heading) fields[id].is_size = has_edges_within(spec, samples, id);
    }
  }
  for (int id = 0; id < spec.field_count(); ++id) {
    if (may_be_label(fields[id])) fields[id].bound = tightest_size(spec, samples, id);
  }
  // The parents in a shallow tree are vertices too, though they stay small.
  for (int id = 0; id + 1 < spec.field_count(); ++id) {
    for (const auto& [own, other] : {std::pair(id, id + 1), std::pair(id + 1, id)}) {
      const int size = fields[other].bound;
      if (size == none || fields[own].bound != none || !may_be_label(fields[own])) continue;
      const bool starts_an_edge = fields[id].scope == fields[id + 1].scope && fields[id].repeat == id - 1;
      if (starts_an_edge && fields[id - 1].length.field == size && fields[id - 1].length.offset == -1 &&
          never_exceeds(spec, samples, own, size))
        fields[own].bound = size;
    }
  }
  for (int id = 0; id < spec.field_count(); ++id) {
    if (fields[id].is_size) find_first_label(spec, samples, id);
  }
}

}  // namespace judge::shape
