#include "judge/assist/stress/shape/simplification.hpp"

#include "judge/assist/stress/grid.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_singles = 50;   // of each field
constexpr int neighbours_tried = 10;  // so that a value can keep its remainder

}  // namespace

std::vector<Simplification> choose_simplifications(const Knowledge& knowledge, const Reading& reading) {
  std::vector<Simplification> changes;
  for (int id = 0; id < knowledge.field_count(); ++id) {
    const Field& field = knowledge.fields[id];
    if (field.is_size || field.kind == Rule::Kind::character || !field.varies()) continue;
    const bool is_integer = field.kind == Rule::Kind::integer;
    Indexes cells = reading.cells_of[id];
    std::ranges::stable_sort(cells, {}, [&](int cell) { return reading.value(cell); });
    changes.push_back({cells});
    if (is_integer) changes.push_back({cells, 0, true});
    cells.resize(std::min(cells.size(), most_singles));
    for (const int cell : cells) {
      for (int above = 0; above < (is_integer ? neighbours_tried : 1); ++above)
        changes.push_back({{cell}, above});
    }
  }
  return changes;
}

std::string after_simplification(const Knowledge& knowledge, const Reading& reading,
                                 const Simplification& change) {
  Reading simpler = reading;
  Draft draft(simpler);
  Value above = change.above;
  for (size_t at = 0; at < change.cells.size(); ++at) {
    const int cell = change.cells[at];
    const Field& field = knowledge.fields[reading.cells[cell].field];
    if (change.ranks && at > 0 && reading.value(cell) != reading.value(change.cells[at - 1])) ++above;
    if (field.kind == Rule::Kind::integer) {
      const Value simplest = field.low < 0 && field.high > 0 ? 0 : *as_number(field.simplest);
      draft.set(cell, simplest + (reading.value(cell) < 0 && !change.ranks ? -above : above));
    } else {
      simpler.cells[cell].text = field.simplest;
    }
  }
  for (const Repair& repair : knowledge.repairs) repair(draft);
  return draft.text(knowledge.fields);
}

}  // namespace judge::shape
