#pragma once

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {

// Takes some positions out of a size: elements of arrays, rows, characters, cases or vertices.
struct Cut {
  // What becomes of a label whose position is gone.
  enum class Labels {
    merged,   // into a neighbour in its graph, or else into the next position
    dropped,  // with its row
    kept,     // unless it is too large, since it may be a value and no index
  };

  Indexes sizes;                     // entries; several if they are equal and must stay so
  std::function<bool(int)> removes;  // by position, from 0
  Labels labels = Labels::merged;
};

// The input after the cut and its repairs. It may still lack some property.
std::string after_cut(const Spec& spec, const ParsedInput& input, const Cut& cut);

// The entries that are labels within the size in this entry.
Indexes labels_within(const Fields& fields, const ParsedInput& input, int size);

}  // namespace judge::shape
