#pragma once

#include "judge/assist/stress/shape/knowledge.hpp"

namespace judge::shape {

// Takes some positions out of a size: elements of arrays, rows, characters, cases or vertices.
struct Cut {
  // What becomes of a label whose position is gone.
  enum class Labels {
    merged,   // into a neighbour in its graph, or else into the next position
    dropped,  // with its row
    kept,     // unless it is too large, since it may be a value and no index
  };

  Indexes sizes;                     // cells; several if they are equal and must stay so
  std::function<bool(int)> removes;  // by position, from 0
  Labels labels = Labels::merged;
};

// The input after the cut and its repairs. It may still lack some property.
std::string after_cut(const Knowledge& knowledge, const Reading& reading, const Cut& cut);

// The cells that are labels within the size in this cell.
Indexes labels_within(const Fields& fields, const Reading& reading, int size);

}  // namespace judge::shape
