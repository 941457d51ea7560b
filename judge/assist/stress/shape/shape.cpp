#include "judge/assist/stress/shape/shape.hpp"

#include "judge/assist/stress/shape/cut_choice.hpp"
#include "judge/assist/stress/shape/layout_search.hpp"
#include "judge/assist/stress/shape/reader.hpp"

namespace judge {
namespace {

using namespace shape;

constexpr size_t most_notes = 4;
constexpr size_t most_values_set_singly = 100;

// A reading with the text that it refers to.
struct Document {
  std::string text;
  std::optional<Reading> reading;

  Document(const Layout& layout, const Grid& grid) : text(to_text(grid)), reading(read(layout, text)) {}
};

}  // namespace

std::optional<Shape> Shape::learn(const Strings& samples) {
  std::optional<Layout> layout = learn_layout({samples.begin(), samples.end()});
  if (!layout) return std::nullopt;
  Samples readings;
  for (const std::string& sample : samples) readings.push_back(read(*layout, sample).value());
  Knowledge knowledge{*layout, observe_fields(*layout, readings)};
  for (const auto learn :
       {learn_labels, learn_graphs, learn_sequences, learn_tables, learn_texts, learn_relations, learn_ranges})
    learn(knowledge, readings);
  return Shape(std::make_shared<const Knowledge>(std::move(knowledge)));
}

bool Shape::fits(std::string_view input) const {
  const std::optional<Reading> reading = read(knowledge_->layout, input);
  return reading && std::ranges::all_of(knowledge_->properties, [&](const Property& holds) { return holds(*reading); });
}

std::string Shape::summary() const {
  Strings notes = knowledge_->notes;
  notes.resize(std::min(notes.size(), most_notes));
  return join(notes, "; ");
}

Edits Shape::cuts(const Grid& grid) const {
  const auto document = std::make_shared<const Document>(knowledge_->layout, grid);
  Edits edits;
  if (!document->reading) return edits;
  for (Cut& cut : choose_cuts(*knowledge_, *document->reading)) {
    edits.emplace_back([knowledge = knowledge_, document, cut = std::move(cut)](Grid& target) {
      target = parse_grid(after_cut(*knowledge, *document->reading, cut));
    });
  }
  return edits;
}

Edits Shape::simpler_values(const Grid& grid) const {
  const auto document = std::make_shared<const Document>(knowledge_->layout, grid);
  Edits edits;
  if (!document->reading) return edits;
  // Each cell gets the simplest value of its field, and the next one a step more if they must differ.
  const auto add = [&](const Indexes& cells, int step) {
    edits.emplace_back([knowledge = knowledge_, document, cells, step](Grid& target) {
      Reading reading = *document->reading;
      Draft draft(reading);
      for (int rank = 0; const int cell : cells) {
        const Field& field = knowledge->fields[reading.cells[cell].field];
        reading.cells[cell].text = field.simplest;
        reading.cells[cell].value = parse_number(field.simplest).value_or(0);
        if (step != 0) draft.set(cell, *as_number(field.simplest) + Value(step) * rank++);
      }
      for (const Repair& repair : knowledge->repairs) repair(draft);
      target = parse_grid(draft.text(knowledge->fields));
    });
  };
  for (int id = 0; id < knowledge_->field_count(); ++id) {
    const Field& field = knowledge_->fields[id];
    Indexes cells = document->reading->cells_of[id];
    if (field.is_size || field.kind == Rule::Kind::character || !field.varies()) continue;
    add(cells, 0);
    std::ranges::stable_sort(cells, {}, [&](int cell) { return document->reading->value(cell); });
    if (field.kind == Rule::Kind::integer) add(cells, 1);
    cells.resize(std::min(cells.size(), most_values_set_singly));
    for (const int cell : cells) add({cell}, 0);
  }
  return edits;
}

}  // namespace judge
