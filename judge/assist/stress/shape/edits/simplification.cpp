#include "judge/assist/stress/shape/edits/simplification.hpp"

#include "judge/assist/stress/grid.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_singles = 50;   // of each field
constexpr int neighbours_tried = 10;  // so that a value can keep its remainder

}  // namespace

std::vector<Simplification> choose_simplifications(const Spec& spec, const ParsedInput& input) {
  std::vector<Simplification> changes;
  for (int id = 0; id < spec.field_count(); ++id) {
    const Field& field = spec.fields[id];
    if (field.is_size || field.kind == Rule::Kind::character || !field.varies()) continue;
    const bool is_integer = field.kind == Rule::Kind::integer;
    Indexes entries = input.entries_of[id];
    std::ranges::stable_sort(entries, {}, [&](int entry) { return input.value(entry); });
    changes.push_back({entries});
    if (is_integer) changes.push_back({entries, 0, true});
    entries.resize(std::min(entries.size(), most_singles));
    for (const int entry : entries) {
      for (int above = 0; above < (is_integer ? neighbours_tried : 1); ++above)
        changes.push_back({{entry}, above});
    }
  }
  return changes;
}

std::string after_simplification(const Spec& spec, const ParsedInput& input, const Simplification& change) {
  ParsedInput simpler = input;
  Draft draft(simpler);
  Value above = change.above;
  for (size_t at = 0; at < change.entries.size(); ++at) {
    const int entry = change.entries[at];
    const Field& field = spec.fields[input.entries[entry].field];
    if (change.ranks && at > 0 && input.value(entry) != input.value(change.entries[at - 1])) ++above;
    if (field.kind == Rule::Kind::integer) {
      const Value simplest = field.low < 0 && field.high > 0 ? 0 : *as_number(field.simplest);
      draft.set(entry, simplest + (input.value(entry) < 0 && !change.ranks ? -above : above));
    } else {
      simpler.entries[entry].text = field.simplest;
    }
  }
  for (const Repair& repair : spec.repairs) repair(draft);
  return draft.text(spec.fields);
}

}  // namespace judge::shape
