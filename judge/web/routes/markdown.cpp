#include "judge/web/routes/markdown.hpp"

#include "judge/report/markdown.hpp"

namespace judge::web {

RenderedMarkdown render_markdown(std::string_view markdown) {
  const Markdown parsed(markdown);
  return {.html = parsed.html(), .formulas = parsed.formulas()};
}

}  // namespace judge::web
