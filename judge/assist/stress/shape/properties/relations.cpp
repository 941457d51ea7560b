// Properties that compare two fields, such as l <= r and k <= n.
#include <cmath>

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {
namespace {

constexpr int telling_near_misses = 8;

Property compares(int earlier, int later, auto relation) {
  return [=](const ParsedInput& input) { return all_pairs(input, earlier, later, relation); };
}

// Whether an equal pair of constants are the two sides of a table, or each has a job of its own.
bool are_independent(const Field& a, const Field& b) { return a.is_size && b.is_size && !a.varies(); }

bool learn_equality(Spec& spec, const Samples& samples, int earlier, int later) {
  Field& a = spec.fields[earlier];
  Field& b = spec.fields[later];
  if (are_independent(a, b) || (!a.varies() && a.scope != b.scope)) return false;
  if (!spec.keep(samples, compares(earlier, later, std::equal_to<>()))) return false;
  if (a.scope != b.scope || (!a.is_size && !b.is_size)) return true;
  const bool earlier_leads = a.counts || !b.is_size;
  (earlier_leads ? b : a).follows = true;
  spec.repairs.emplace_back([=](Draft& draft) {
    for (const int second : draft.input().entries_of[later]) {
      const int first = draft.input().latest(earlier, second);
      draft.set(earlier_leads ? second : first, draft.value(earlier_leads ? first : second));
    }
  });
  return true;
}

bool are_sides_of_a_table(const Fields& fields, int rows, int columns) {
  return std::ranges::any_of(fields, [&](const Field& inner) {
    return inner.length.field == columns && inner.repeat != none && fields[inner.repeat].length.field == rows;
  });
}

// Whether `lesser <= greater` would say more than that their ranges happen to lie so.
bool is_telling(const Spec& spec, const Samples& samples, int lesser, int greater) {
  const Field& low = spec.fields[lesser];
  const Field& high = spec.fields[greater];
  if (low.bound == greater || low.follows || high.follows) return false;
  if (low.bound != none && high.is_size) {
    const Field& bound = spec.fields[low.bound];
    if (!high.varies() && !bound.varies())
      return high.low == bound.low && are_sides_of_a_table(spec.fields, low.bound, greater);
  }
  if (high.is_size && !low.is_size && low.scope == high.scope && low.low > 0) return true;
  if (high.is_size || high.bound != none) {
    if (low.bound != none && low.bound == high.bound) return low.scope == high.scope || low.high > high.low;
    if (is_bounded_by(spec, samples, lesser, greater)) return true;
  }
  return low.high > high.low || (low.high == high.low && low.varies());
}

// Generators seldom make a graph with as many edges as vertices, but statements hardly ever rule it out. It
// takes many graphs that miss it by one to show that. A vertex differs from the count of edges for the same
// reason.
bool differ_by_chance(const Spec& spec, const Samples& samples, int one, int other) {
  const auto size_of = [&](int id) { return spec.fields[id].bound == none ? id : spec.fields[id].bound; };
  const int earlier = std::min(size_of(one), size_of(other));
  const int later = std::max(size_of(one), size_of(other));
  const bool count_a_graph = std::ranges::any_of(spec.graphs, [&](const Graph& graph) {
    const int edges = spec.fields[spec.fields[graph.to].repeat].length.field;
    return std::min(graph.size, edges) == earlier && std::max(graph.size, edges) == later;
  });
  if (!count_a_graph || earlier == later) return false;
  int near_misses = 0;
  for (const ParsedInput& sample : samples) {
    all_pairs(sample, earlier, later, [&](Value first, Value second) {
      near_misses += std::abs(first - second) == 1 ? 1 : 0;
      return true;
    });
  }
  return near_misses < telling_near_misses;
}

// Relabelling may turn an edge around.
Repair putting_in_order(int earlier, int later, bool ascends) {
  return [=](Draft& draft) {
    for (const int second : draft.input().entries_of[later]) {
      const int first = draft.input().latest(earlier, second);
      const Value a = draft.value(first);
      const Value b = draft.value(second);
      if (ascends ? a <= b : a >= b) continue;
      draft.set(first, b);
      draft.set(second, a);
    }
  };
}

void learn_pair(Spec& spec, const Samples& samples, int earlier, int later) {
  if (learn_equality(spec, samples, earlier, later)) return;
  const Field& a = spec.fields[earlier];
  const Field& b = spec.fields[later];
  const auto keep = [&](auto relation) { return spec.keep(samples, compares(earlier, later, relation)); };
  const bool ascends = is_telling(spec, samples, earlier, later) && keep(std::less_equal<>());
  const bool descends = is_telling(spec, samples, later, earlier) && keep(std::greater_equal<>());
  const bool overlap = a.low <= b.high && b.low <= a.high;
  const bool are_alike = !a.is_size && !b.is_size && a.bound == b.bound && a.scope == b.scope;
  // That k < n in a few dozen samples of a large n is no sign that k = n is ruled out.
  if (overlap && (are_alike || ascends || descends) && !differ_by_chance(spec, samples, earlier, later))
    keep(std::not_equal_to<>());
  if (are_alike && a.bound != none && (ascends || descends))
    spec.repairs.push_back(putting_in_order(earlier, later, ascends));
  if (a.is_size && b.is_size && overlap && a.varies())
    keep([](Value first, Value second) { return second >= first - 1; });
  // As in "start length", which must end within the array.
  if (!are_alike || a.bound == none || a.bound > earlier) return;
  for (const int slack : {0, 1}) {
    spec.keep(samples, [=, size = a.bound](const ParsedInput& input) {
      return std::ranges::all_of(input.entries_of[later], [&](int entry) {
        return input.value(input.latest(earlier, entry)) + input.value(entry) <=
               input.value(input.latest(size, entry)) + slack;
      });
    });
  }
}

}  // namespace

void learn_relations(Spec& spec, const Samples& samples) {
  const Fields& fields = spec.fields;
  for (int later = 0; later < spec.field_count(); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      if (fields[earlier].is_number() && fields[later].is_number() && are_paired(fields, earlier, later))
        learn_pair(spec, samples, earlier, later);
    }
  }
}

}  // namespace judge::shape
