#include "judge/service/grade/typed_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <span>

#include "judge/model/error.hpp"

namespace judge {
namespace {

constexpr int most_tags = 20'000;  // which bounds the depth too

bool is_among(GumboTag tag, std::initializer_list<GumboTag> tags) { return std::ranges::contains(tags, tag); }

void end_line(std::string& text) {
  if (!text.empty() && text.back() != '\n') text += '\n';
}

void add_text(const GumboNode& node, bool keeps_lines, std::string& text) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
    std::string_view words = node.v.text.text;
    // A line's end beside a tag only lays out the markup.
    if (!keeps_lines && (text.empty() || text.back() == '\n') && words.starts_with('\n'))
      words.remove_prefix(1);
    text += words;
  }
  if (node.type != GUMBO_NODE_ELEMENT) return;
  const GumboElement& element = node.v.element;
  if (is_among(element.tag, {GUMBO_TAG_HEAD, GUMBO_TAG_H1, GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE})) return;
  const bool is_block =
      is_among(element.tag, {GUMBO_TAG_P, GUMBO_TAG_DIV, GUMBO_TAG_PRE, GUMBO_TAG_LI, GUMBO_TAG_TR});
  if (is_block) end_line(text);
  if (element.tag == GUMBO_TAG_BR) text += '\n';
  for (const void* child : std::span(element.children.data, element.children.length))
    add_text(*static_cast<const GumboNode*>(child), keeps_lines || element.tag == GUMBO_TAG_PRE, text);
  if (is_block) end_line(text);
}

}  // namespace

std::string text_of_html(const std::string& html) {
  if (std::ranges::count(html, '<') > most_tags) throw InputError("it has more than {} tags", most_tags);
  GumboOutput* page = gumbo_parse_with_options(&kGumboDefaultOptions, html.data(), html.size());
  std::string text;
  add_text(*page->root, false, text);
  gumbo_destroy_output(&kGumboDefaultOptions, page);
  return replace_all(without_bom(text), "\u00a0", " ");
}

const Language* guess_language(std::string_view text) {
  constexpr std::pair<std::string_view, const char*> marks[] = {
      {"#include", "a.cpp"},    {"static void main", "a.java"}, {" Main(", "a.cs"},
      {"fn main", "a.rs"},      {"package main", "a.go"},       {"fun main", "a.kt"},
      {"console.log(", "a.js"}, {"writeln(", "a.pas"},          {"print(", "a.py"},
      {"sys.stdout", "a.py"}};
  for (const auto& [mark, name] : marks) {
    if (text.contains(mark)) return language_of_file(name);
  }
  return nullptr;
}

}  // namespace judge
