#include "judge/report/terminal/markdown_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "judge/report/markdown.hpp"
#include "judge/report/terminal/formula.hpp"

namespace judge {
namespace {

constexpr size_t text_width = 80;
constexpr size_t deepest_margin = 40;

using Node = cmark_node*;

std::vector<Node> children(Node parent) {
  std::vector<Node> nodes;
  for (Node node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node))
    nodes.push_back(node);
  return nodes;
}

// The extensions' nodes have no constant types.
bool is(Node node, std::string_view type) { return cmark_node_get_type_string(node) == type; }

// Calls `visit(node, entering)`, twice for a node that can have children. It does not recurse, since text may
// nest to any depth.
void walk(Node root, const auto& visit) {
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walker(cmark_iter_new(root), cmark_iter_free);
  while (cmark_iter_next(walker.get()) != CMARK_EVENT_DONE)
    visit(cmark_iter_get_node(walker.get()), cmark_iter_get_event_type(walker.get()) == CMARK_EVENT_ENTER);
}

class MarkdownWriter {
 public:
  MarkdownWriter(Page& page, std::string_view text) : page_(page), markdown_(text) {}

  void write() {
    walk(markdown_.root(), [&](Node node, bool entering) { entering ? enter(node) : leave(node); });
  }

 private:
  void enter(Node node) {
    if (follows_gap(node)) page_.line();
    if (is(node, "list")) item_numbers_.push_back(cmark_node_get_list_start(node));
    if (is(node, "item")) indent(item_mark(node));
    if (is(node, "block_quote")) indent("> ");
    if (is(node, "paragraph")) write_wrapped(text_of(node));
    if (is(node, "heading")) write_line({text_of(node), Tone::strong});
    if (is(node, "code_block") || is(node, "html_block")) write_code(literal(node, as_typed));
    if (is(node, "thematic_break")) write_line("---");
    if (is(node, "table")) write_table(node);
  }

  void leave(Node node) {
    if (is(node, "list")) item_numbers_.pop_back();
    if (is(node, "item") && cmark_node_first_child(node) == nullptr) write_line("");
    if (is(node, "item") || is(node, "block_quote")) {
      margin_.resize(margin_sizes_.back());
      margin_sizes_.pop_back();
    }
  }

  static bool follows_gap(Node node) {
    Node parent = cmark_node_parent(node);
    if (cmark_node_previous(node) == nullptr) return false;
    if (is(parent, "item")) return cmark_node_get_list_tight(cmark_node_parent(parent)) == 0;
    return is(parent, "document") || is(parent, "block_quote");
  }

  std::string item_mark(Node item) {
    const bool is_numbered = cmark_node_get_list_type(cmark_node_parent(item)) == CMARK_ORDERED_LIST;
    return is_numbered ? fmt::format("{}. ", item_numbers_.back()++) : "- ";
  }

  void indent(const std::string& mark) {
    margin_sizes_.push_back(margin_.size());
    if (margin_.size() < deepest_margin) margin_ += mark;
  }

  void write_line(const Span& text) {
    page_.line({text.text.empty() ? "" : margin_, text});
    std::ranges::replace_if(margin_, [](char mark) { return mark != '>'; }, ' ');
  }

  void write_wrapped(const std::string& text) {
    for (const std::string_view unwrapped : split_lines(text)) {
      std::string line;
      for (const std::string& word : split_words(unwrapped)) {
        if (!line.empty() && margin_.size() + display_width(line) + 1 + display_width(word) > text_width)
          write_line(std::exchange(line, ""));
        line += (line.empty() ? "" : " ") + word;
      }
      write_line(line);
    }
  }

  void write_code(const std::string& code) {
    for (const std::string_view line : split_lines(code))
      write_line(line.empty() ? "" : "  " + std::string(line));
  }

  void write_table(Node table) {
    std::vector<Row> rows;
    for (Node row : children(table)) {
      Row& cells = rows.emplace_back();
      for (Node cell : children(row)) cells.emplace_back(text_of(cell));
    }
    page_.table(std::string(rows.front().size(), 'l'), rows);
  }

  std::string text_of(Node block) const {
    std::string text;
    walk(block, [&](Node node, bool entering) {
      if (is(node, "text")) text += literal(node, plain_formula);
      if (is(node, "code") || is(node, "html_inline")) text += literal(node, as_typed);
      if (is(node, "softbreak")) text += ' ';
      if (is(node, "linebreak")) text += '\n';
      if (is(node, "strikethrough")) text += "~~";
      if (is(node, "image") && !entering) text += fmt::format(" [picture: {}]", address(node));
      if (is(node, "link") && !entering && !text.ends_with(address(node)))
        text += fmt::format(" ({})", address(node));
    });
    return std::string(trim(text));
  }

  static std::string as_typed(std::string_view formula) { return std::string(formula); }
  using FormulaWriter = std::string (*)(std::string_view);

  std::string address(Node node) const { return with_formulas(cmark_node_get_url(node), as_typed); }

  std::string literal(Node node, FormulaWriter writer) const {
    return with_formulas(cmark_node_get_literal(node), writer);
  }

  std::string with_formulas(std::string_view rest, FormulaWriter writer) const {
    constexpr std::string_view opening = "\uE000";
    constexpr std::string_view closing = "\uE001";
    std::string text;
    for (size_t start = 0; (start = rest.find(opening)) != std::string_view::npos;) {
      text += rest.substr(0, start);
      rest.remove_prefix(start + opening.size());
      size_t number = SIZE_MAX;
      rest.remove_prefix(std::from_chars(rest.begin(), rest.end(), number).ptr - rest.begin());
      if (rest.starts_with(closing)) rest.remove_prefix(closing.size());
      if (number < markdown_.formulas().size()) text += writer(markdown_.formulas()[number]);
    }
    return text.append(rest);
  }

  Page& page_;
  Markdown markdown_;
  std::string margin_;  // starts the next line. An item's mark is in it only until its first line is written
  std::vector<size_t> margin_sizes_;
  std::vector<int> item_numbers_;  // the next one of each open list
};

}  // namespace

void write_markdown(Page& page, std::string_view text) { MarkdownWriter(page, text).write(); }

}  // namespace judge
