#include "judge/assist/stress/shape/shape.hpp"

#include "judge/assist/stress/shape/cut_choice.hpp"
#include "judge/assist/stress/shape/layout_search.hpp"
#include "judge/assist/stress/shape/reader.hpp"
#include "judge/assist/stress/shape/simplification.hpp"

namespace judge {
namespace {

using namespace shape;

constexpr size_t most_notes = 4;

// A reading with the text that it refers to.
struct Document {
  std::string text;
  std::optional<Reading> reading;

  Document(const Layout& layout, const Grid& grid) : text(to_text(grid)), reading(read(layout, text)) {}
};

Edits edits_of(const std::shared_ptr<const Knowledge>& knowledge, const Grid& grid, auto choose, auto apply) {
  const auto document = std::make_shared<const Document>(knowledge->layout, grid);
  Edits edits;
  if (!document->reading) return edits;
  for (auto& change : choose(*knowledge, *document->reading)) {
    edits.emplace_back([=, change = std::move(change)](Grid& target) {
      target = parse_grid(apply(*knowledge, *document->reading, change));
    });
  }
  return edits;
}

}  // namespace

std::optional<Shape> Shape::learn(const Strings& samples) {
  std::optional<Layout> layout = learn_layout({samples.begin(), samples.end()});
  if (!layout) return std::nullopt;
  Samples readings;
  for (const std::string& sample : samples) readings.push_back(read(*layout, sample).value());
  Knowledge knowledge{*layout, observe_fields(*layout, readings)};
  for (const auto learn : {learn_labels, learn_graphs, learn_sequences, learn_tables, learn_texts,
                           learn_relations, learn_ranges})
    learn(knowledge, readings);
  return Shape(std::make_shared<const Knowledge>(std::move(knowledge)));
}

bool Shape::fits(std::string_view input) const {
  const std::optional<Reading> reading = read(knowledge_->layout, input);
  return reading &&
         std::ranges::all_of(knowledge_->properties, [&](const Property& holds) { return holds(*reading); });
}

std::string Shape::summary() const {
  Strings notes = knowledge_->notes;
  notes.resize(std::min(notes.size(), most_notes));
  return join(notes, "; ");
}

Edits Shape::cuts(const Grid& grid) const { return edits_of(knowledge_, grid, choose_cuts, after_cut); }

Edits Shape::simpler_values(const Grid& grid) const {
  return edits_of(knowledge_, grid, choose_simplifications, after_simplification);
}

}  // namespace judge
