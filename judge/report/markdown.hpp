#pragma once

#include <cmark-gfm.h>

#include <memory>

#include "judge/model/text.hpp"

namespace judge {

// A parsed statement, with tables and strikethrough. In its text, U+E000, a number and U+E001 stand for one
// of the formulas.
class Markdown {
 public:
  explicit Markdown(std::string_view text);

  cmark_node* root() const { return root_.get(); }
  const Strings& formulas() const { return formulas_; }  // with their dollar signs
  std::string html() const;                              // without raw HTML and dangerous links
  std::string latex() const;
  Strings pictures() const;  // their addresses

 private:
  template <class Object>
  using Owned = std::unique_ptr<Object, void (*)(Object*)>;

  Strings formulas_;
  Owned<cmark_parser> parser_;
  Owned<cmark_node> root_;
};

}  // namespace judge
