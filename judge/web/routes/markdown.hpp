#pragma once

#include "judge/model/text.hpp"

namespace judge::web {

// The page finds formula N as the text U+E000 N U+E001 in the HTML, and has KaTeX draw it.
struct RenderedMarkdown {
  std::string html;  // with none of the text's own HTML, and no link that runs a script
  Strings formulas;  // with their dollar signs
};

RenderedMarkdown render_markdown(std::string_view markdown);

}  // namespace judge::web
