#include "judge/report/statement_file.hpp"

#include <fmt/core.h>
#include "judge/report/markdown.hpp"

namespace judge {
namespace {

std::string with_formulas(std::string text, const Markdown& markdown,
                          std::string (*write)(std::string_view)) {
  for (size_t index = 0; const std::string& formula : markdown.formulas())
    text = replace_all(text, fmt::format("\uE000{}\uE001", index++), write(formula));
  return text;
}

std::string as_html(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

std::string as_latex(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\\' || c == '~' || c == '^') {
      escaped += fmt::format("\\symbol{{{}}}", static_cast<int>(c));
    } else {
      escaped += std::string(!std::string_view("#$%&_{}").contains(c) ? "" : "\\") + c;
    }
  }
  return escaped;
}

}  // namespace

std::string latex_statement(const Statement& statement) {
  const Markdown markdown(statement.markdown);
  std::string body = with_formulas(markdown.latex(), markdown,
                                   [](std::string_view formula) { return std::string(formula); });
  for (const char* heading : {"\\section{", "\\subsection{"})
    body = replace_all(body, heading, "\\section*{");
  return fmt::format("\\problemname{{{}}}\n\n{}", as_latex(statement.title),
                     replace_all(body, "\\subsubsection{", "\\subsection*{"));
}

std::string html_statement(const Statement& statement) {
  const Markdown markdown(statement.markdown);
  std::string page =
      fmt::format("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{0}</title>\n<h1>{0}</h1>\n{1}",
                  as_html(statement.title), with_formulas(markdown.html(), markdown, as_html));
  for (const Sample& sample : statement.samples) {
    page += "<h2>Sample</h2>\n";
    for (const std::string& text :
         sample.interaction.empty() ? Strings{sample.input, sample.output} : Strings{sample.interaction})
      page += "<pre>" + as_html(text) + "</pre>\n";
  }
  return page;
}

}  // namespace judge
