#pragma once

#include <memory>

#include "judge/assist/stress/grid.hpp"

namespace judge {

namespace shape {
struct Spec;
}

// What a problem's inputs have in common, as far as samples of them tell: their layout, and the properties
// that every sample has. Any number of threads may use it.
class Shape {
 public:
  // None if no layout reads them all. It takes a few dozen samples to tell rules from chance.
  static std::optional<Shape> learn(const Strings& samples);

  bool fits(std::string_view text) const;

  // The most telling properties, such as "a tree; values from 1 to 100". May be empty.
  std::string summary() const;

  // Edits that keep the layout, and repair what they can. Their results need not fit.
  Edits cuts(const Grid& grid) const;
  Edits simpler_values(const Grid& grid) const;

 private:
  explicit Shape(std::shared_ptr<const shape::Spec> spec) : spec_(std::move(spec)) {}

  std::shared_ptr<const shape::Spec> spec_;
};

}  // namespace judge
