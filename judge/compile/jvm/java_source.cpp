#include "judge/compile/jvm/java_source.hpp"

#include <algorithm>
#include <filesystem>

namespace judge {
namespace {

bool is_in_name(unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '$' || c >= 0x80; }

// The length of the comment, literal, word or single character that the text starts with.
size_t token_size(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  for (const std::string_view quote : {R"(""")", "\"", "'"}) {
    if (!text.starts_with(quote)) continue;
    size_t at = quote.size();
    while (at < text.size() && !text.substr(at).starts_with(quote)) at += text[at] == '\\' ? 2 : 1;
    return std::min(at + quote.size(), text.size());
  }
  return std::max<size_t>(1, std::ranges::find_if_not(text, is_in_name) - text.begin());
}

std::string_view public_class(std::string_view text) {
  int depth = 0;
  bool is_public = false;
  bool name_is_next = false;
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_size(text));
    text.remove_prefix(token.size());
    if (token == "{" || token == "(") ++depth;
    if (token == "}" || token == ")") --depth;
    if (depth == 0 && (token == "}" || token == ";")) is_public = false;
    if (depth != 0 || !is_in_name(token[0])) continue;
    if (name_is_next) return token;
    is_public = is_public || token == "public";
    name_is_next =
        is_public && (token == "class" || token == "interface" || token == "enum" || token == "record");
  }
  return "";
}

}  // namespace

std::string java_file_name(const NamedFile& file) {
  constexpr size_t longest_name = 200;
  std::filesystem::path path = file.name;
  std::string stem(public_class(file.bytes));
  if (stem.empty() || stem.size() > longest_name) {
    // A file without a class of its own gives its name to one.
    stem = path.stem();
    std::ranges::replace_if(stem, [](char c) { return !is_in_name(c); }, '_');
    if (std::isdigit(static_cast<unsigned char>(stem[0])) != 0) stem.insert(stem.begin(), '_');
  }
  return path.replace_filename(stem + ".java");
}

}  // namespace judge
