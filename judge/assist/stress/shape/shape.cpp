#include "judge/assist/stress/shape/shape.hpp"

#include "judge/assist/stress/shape/edits/cut_choice.hpp"
#include "judge/assist/stress/shape/edits/simplification.hpp"
#include "judge/assist/stress/shape/input/reader.hpp"
#include "judge/assist/stress/shape/layout/layout_search.hpp"

namespace judge {
namespace {

using namespace shape;

constexpr size_t most_notes = 4;

// A parsed input with the text that it refers to.
struct Document {
  std::string text;
  std::optional<ParsedInput> input;

  Document(const Layout& layout, const Grid& grid) : text(to_text(grid)), input(read(layout, text)) {}
};

Edits edits_of(const std::shared_ptr<const Spec>& spec, const Grid& grid, auto choose, auto apply) {
  const auto document = std::make_shared<const Document>(spec->layout, grid);
  Edits edits;
  if (!document->input) return edits;
  for (auto& change : choose(*spec, *document->input)) {
    edits.emplace_back([=, change = std::move(change)](Grid& target) {
      target = parse_grid(apply(*spec, *document->input, change));
    });
  }
  return edits;
}

}  // namespace

std::optional<Shape> Shape::learn(const Strings& samples) {
  std::optional<Layout> layout = learn_layout({samples.begin(), samples.end()});
  if (!layout) return std::nullopt;
  Samples inputs;
  for (const std::string& sample : samples) inputs.push_back(read(*layout, sample).value());
  Spec spec{*layout, observe_fields(*layout, inputs)};
  for (const auto learn : {learn_labels, learn_graphs, learn_frequencies, learn_shared_values,
                           learn_sequences, learn_tables, learn_texts, learn_relations, learn_ranges})
    learn(spec, inputs);
  return Shape(std::make_shared<const Spec>(std::move(spec)));
}

bool Shape::fits(std::string_view text) const {
  const std::optional<ParsedInput> input = read(spec_->layout, text);
  return input &&
         std::ranges::all_of(spec_->properties, [&](const Property& holds) { return holds(*input); });
}

std::string Shape::summary() const {
  Strings notes = spec_->notes;
  notes.resize(std::min(notes.size(), most_notes));
  return join(notes, "; ");
}

Edits Shape::cuts(const Grid& grid) const { return edits_of(spec_, grid, choose_cuts, after_cut); }

Edits Shape::simpler_values(const Grid& grid) const {
  return edits_of(spec_, grid, choose_simplifications, after_simplification);
}

}  // namespace judge
