#include "judge/assist/stress/shape/input/fields.hpp"

#include <cmath>

namespace judge::shape {
namespace {

void place(const std::vector<Rule>& rules, int scope, int repeat, Fields& fields) {
  for (const Rule& rule : rules) {
    if (rule.field != none)
      fields[rule.field] = {.kind = rule.kind, .length = rule.length, .scope = scope, .repeat = repeat};
    if (rule.kind == Rule::Kind::choice) {
      for (const Rule& line : rule.parts) place({line}, scope, repeat, fields);
      fields[rule.parts[0].parts[0].field].scope = scope;
      continue;
    }
    if (rule.repeats() && rule.length.kind == Length::Kind::open)
      fields[rule.length.field] = {
          .kind = Rule::Kind::integer, .scope = scope, .repeat = repeat, .is_length = true};
    if (rule.repeats() && rule.length.field != none)
      fields[rule.length.field].counts = fields[rule.length.field].is_size = true;
    place(rule.parts, rule.field == none ? scope : rule.field, rule.repeats() ? rule.field : repeat, fields);
  }
}

void observe(Field& field, const Entry& entry, Value& simplest) {
  const bool is_first = field.seen++ == 0;
  if (is_first || entry.value < field.low) field.low = entry.value;
  if (is_first || entry.value > field.high) field.high = entry.value;
  const size_t size = field.simplest.size();
  if (is_first || entry.text.size() < size ||
      (entry.text.size() == size && std::abs(entry.value) < simplest)) {
    field.simplest = entry.text;
    simplest = std::abs(entry.value);
  }
}

}  // namespace

Fields observe_fields(const Layout& layout, const Samples& samples) {
  Fields fields(layout.fields);
  place(layout.rules, none, none, fields);
  std::vector<Value> simplest(fields.size());
  for (const ParsedInput& sample : samples) {
    for (const Entry& entry : sample.entries) {
      if (entry.field != none) observe(fields[entry.field], entry, simplest[entry.field]);
    }
  }
  return fields;
}

int depth_of_data(const Fields& fields, int id) {
  const Field& field = fields[id];
  if (field.repeat == none || !field.varies() || field.is_size) return 0;
  return fields[field.repeat].repeat == none ? 1 : 2;
}

bool precedes(const Fields& fields, int outer, int inner) {
  int scope = fields[inner].scope;
  while (scope != none && scope != fields[outer].scope) scope = fields[scope].scope;
  return outer < inner && scope == fields[outer].scope;
}

bool are_paired(const Fields& fields, int earlier, int later) {
  if (precedes(fields, earlier, later)) return true;
  const Field& a = fields[earlier];
  const Field& b = fields[later];
  if (earlier >= later || a.repeat == none || b.repeat == none) return false;
  if (a.scope != a.repeat || b.scope != b.repeat || fields[a.repeat].scope != fields[b.repeat].scope)
    return false;
  const Length& first = fields[a.repeat].length;
  const Length& second = fields[b.repeat].length;
  return first.field == second.field && first.factor == second.factor && first.offset == second.offset;
}

}  // namespace judge::shape
