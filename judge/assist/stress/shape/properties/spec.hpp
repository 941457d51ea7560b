#pragma once

#include <algorithm>
#include <functional>

#include "judge/assist/stress/shape/input/draft.hpp"
#include "judge/assist/stress/shape/input/fields.hpp"
#include "judge/assist/stress/shape/properties/property.hpp"
#include "judge/model/text.hpp"

namespace judge::shape {

using Repair = std::function<void(Draft&)>;

// Two fields of labels. In an array of parents, each edge comes from its own position.
struct Graph {
  int from = none;
  int to = none;
  int size = none;
  bool is_simple = false;  // it has no repeated edges
  bool has_loops = true;
};

// Characters or tags of which each second one closes an earlier first one.
struct Brackets {
  int field = none;
  Value opening = 0;
  Value closing = 0;
};

// All that the samples have in common.
struct Spec {
  Layout layout;
  Fields fields;
  std::vector<Property> properties = {};
  std::vector<Repair> repairs = {};  // which restore some of them after a cut
  std::vector<Graph> graphs = {};
  std::vector<Brackets> brackets = {};
  Strings notes = {};  // on the most telling properties, for the user

  int field_count() const { return layout.fields; }

  // Keeps a property if every sample has it. One that holds by chance costs only a larger result.
  bool keep(const Samples& samples, Property property) {
    if (!std::ranges::all_of(samples, std::cref(property))) return false;
    properties.push_back(std::move(property));
    return true;
  }

  void note(const std::string& text) {
    if (!std::ranges::contains(notes, text)) notes.push_back(text);
  }
};

// In the order in which they must run.
void learn_labels(Spec& spec, const Samples& samples);
void learn_graphs(Spec& spec, const Samples& samples);
void learn_frequencies(Spec& spec, const Samples& samples);
void learn_shared_values(Spec& spec, const Samples& samples);
void learn_sequences(Spec& spec, const Samples& samples);
void learn_tables(Spec& spec, const Samples& samples);
void learn_texts(Spec& spec, const Samples& samples);
void learn_relations(Spec& spec, const Samples& samples);
void learn_ranges(Spec& spec, const Samples& samples);

// Whether one field never exceeds another, and comes as close to it as chance would have it.
bool is_bounded_by(const Spec& spec, const Samples& samples, int field, int limit);

}  // namespace judge::shape
