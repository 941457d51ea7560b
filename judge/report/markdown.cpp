#include "judge/report/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <fmt/core.h>

#include <mutex>

namespace judge {
namespace {

constexpr size_t longest_span = 8 * KiB;  // bounds the search, so that stray marks cost little

// The length of the code or formula that the text starts with, or of its opening mark if it never closes.
size_t span_length(std::string_view text, std::string_view mark) {
  text = text.substr(0, longest_span);
  if (mark.size() < 3) text = text.substr(0, text.find("\n\n"));
  for (size_t at = mark.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(mark)) return at + mark.size();
    if (mark[0] == '$' && text[at] == '\\') ++at;
  }
  return mark.size();
}

// Markdown would take a formula's underscores, stars and bars for its own.
std::string set_formulas_aside(std::string_view rest, Strings& formulas) {
  std::string text;
  while (!rest.empty()) {
    size_t length = rest[0] == '\\' ? 2 : 1;
    bool is_formula = false;
    if (rest[0] == '$' || rest[0] == '`') {
      const std::string_view mark = rest.substr(0, rest.find_first_not_of(rest[0]));
      length = span_length(rest, mark);
      is_formula = rest[0] == '$' && length > mark.size();
    }
    const std::string_view piece = rest.substr(0, length);
    text += is_formula ? fmt::format("\uE000{}\uE001", formulas.size()) : piece;
    if (is_formula) formulas.emplace_back(piece);
    rest.remove_prefix(piece.size());
  }
  return text;
}

std::mutex library_mutex;  // its extensions keep global state

}  // namespace

Markdown::Markdown(std::string_view text)
    : parser_(cmark_parser_new(CMARK_OPT_VALIDATE_UTF8), cmark_parser_free), root_(nullptr, cmark_node_free) {
  const std::string marked = set_formulas_aside(replace_all(text, "\r\n", "\n"), formulas_);
  const std::lock_guard lock(library_mutex);
  cmark_gfm_core_extensions_ensure_registered();
  for (const char* extension : {"table", "strikethrough"})
    cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension(extension));
  cmark_parser_feed(parser_.get(), marked.data(), marked.size());
  root_.reset(cmark_parser_finish(parser_.get()));
}

std::string Markdown::html() const {
  const std::lock_guard lock(library_mutex);
  const Owned<void> html(
      cmark_render_html(root(), CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser_.get())),
      std::free);
  return static_cast<const char*>(html.get());
}

std::string Markdown::latex() const {
  const std::lock_guard lock(library_mutex);
  const Owned<void> latex(cmark_render_latex(root(), CMARK_OPT_DEFAULT, 0), std::free);
  return static_cast<const char*>(latex.get());
}

Strings Markdown::pictures() const {
  Strings addresses;
  const Owned<cmark_iter> walk(cmark_iter_new(root()), cmark_iter_free);
  for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (event == CMARK_EVENT_ENTER && cmark_node_get_type(node) == CMARK_NODE_IMAGE)
      addresses.emplace_back(cmark_node_get_url(node));
  }
  return addresses;
}

}  // namespace judge
