#pragma once

#include <string>
#include <string_view>

namespace judge {

struct LatexStatement {
  std::string title;  // empty if the text gives none
  std::string markdown;
};

// Covers the commands that statements commonly use. Formulas are kept as they are; an unknown command
// gives way to its arguments.
LatexStatement convert_latex(std::string_view latex);

}  // namespace judge
