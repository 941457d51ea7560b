#include "judge/compile/gcc/opening.hpp"

#include <algorithm>
#include <utility>

#include "judge/model/text.hpp"

namespace judge {
namespace {

constexpr std::string_view everything = "#include <bits/stdc++.h>";

struct Directive {
  std::string text;
  size_t line;  // from 0
  bool is_pragma;
};

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != std::string_view::npos; });
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// Reads line by line for as long as each is a comment or a directive that means the same in any file.
class OpeningReader {
 public:
  bool read(std::string_view line, size_t number) {
    if (contains_any(line, {"\r", "?\?/", std::string_view("\0", 1)})) return false;
    line = trim(line);
    if (!in_comment_ && line.starts_with("/*")) {
      in_comment_ = true;
      line.remove_prefix(2);
    }
    if (in_comment_) return read_comment(line);
    if (line.ends_with('\\')) return false;
    if (line.empty() || line.starts_with("//")) return true;
    return line.starts_with('#') && read_directive(trim(line.substr(1)), number);
  }

  std::vector<Directive> opening() const { return {directives_.begin(), directives_.begin() + usable_}; }

 private:
  bool read_comment(std::string_view line) {
    const size_t end = line.find("*/");
    if (end == std::string_view::npos) return !line.ends_with("*\\");
    in_comment_ = false;
    return end + 2 == line.size();
  }

  bool read_directive(std::string_view text, size_t number) {
    const std::string_view name = text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    const std::string_view body = trim(text.substr(name.size()));
    const bool is_separated =
        text.size() == name.size() || contains_any(text.substr(name.size(), 1), {" ", "\t", "<"});
    if (!is_separated ||
        contains_any(body, {"/*", "R\"", "_Pragma", "__LINE__", "__FILE", "__BASE_FILE__", "__COUNTER__",
                            "__INCLUDE_LEVEL__", "__TIME", "__DATE__", "__has_include"})) {
      return false;
    }
    std::string line = "#" + std::string(name) + " " + std::string(body);
    if (name == "include") {
      line = trim(std::string_view(line).substr(0, line.find("//")));
      // In a branch such as #ifdef LOCAL anything may be named: if it is taken, precompiling fails.
      const bool is_system =
          line.starts_with("#include <") && line.ends_with('>') && !contains_any(line, {"..", "</"});
      if (!is_system && depth_ == 0) return false;
      ends_in_include_ = ends_in_include_ || is_system;
      has_everything_ = has_everything_ || line == everything;
    } else if (name == "pragma") {
      if (depth_ > 0 || !is_repeatable_pragma(body)) return false;
    } else if (is_one_of(name, {"if", "ifdef", "ifndef"})) {
      ++depth_;
    } else if (is_one_of(name, {"else", "elif", "endif"})) {
      if (depth_ == 0) return false;
      if (name == "endif") --depth_;
    } else if (!is_one_of(name, {"define", "undef"}) || body.starts_with("__")) {
      return false;
    }
    directives_.push_back({line, number, name == "pragma"});
    if (depth_ > 0 || !std::exchange(ends_in_include_, false)) return true;
    usable_ = directives_.size();
    // Stopping here lets all who start with the usual line share one header.
    return !has_everything_;
  }

  static bool is_repeatable_pragma(std::string_view body) {
    const std::string words = join(split_words(body), " ");
    return words.starts_with("GCC optimiz") || words.starts_with("GCC target") ||
           words.starts_with("comment") || words.starts_with("warning");
  }

  std::vector<Directive> directives_;
  size_t usable_ = 0;
  int depth_ = 0;
  bool in_comment_ = false;
  bool ends_in_include_ = false;
  bool has_everything_ = false;
};

// GCC does not restore a pragma's effect from a precompiled header. So the header ends by undoing
// its pragmas, and they stay in the rest to take effect again. That leaves these macros changed,
// which in one file would happen only after all of it had been preprocessed.
void undo_pragmas(Opening& opening) {
  for (const std::string macro : {"OPTIMIZE", "OPTIMIZE_SIZE", "NO_INLINE", "FAST_MATH", "FINITE_MATH_ONLY",
                                  "NO_MATH_ERRNO", "SUPPORT_SNAN", "RECIPROCAL_MATH", "NO_SIGNED_ZEROS",
                                  "NO_TRAPPING_MATH", "ASSOCIATIVE_MATH", "ROUNDING_MATH"}) {
    opening.header += "#pragma push_macro(\"__" + macro + "__\")\n";
    opening.rest += R"x(_Pragma("pop_macro(\"__)x" + macro + R"x(__\")") )x";
  }
  opening.header += "#pragma GCC reset_options\n";
}

}  // namespace

std::optional<Opening> split_opening(std::string_view source) {
  source = without_bom(source);
  const std::vector<std::string_view> lines = split_lines(source);
  OpeningReader reader;
  for (size_t number = 0; number < lines.size() && reader.read(lines[number], number);) ++number;
  const std::vector<Directive> directives = reader.opening();
  if (directives.empty()) return std::nullopt;

  Opening opening;
  bool has_pragma = false;
  const char* copied_to = source.data();
  for (const Directive& directive : directives) {
    opening.header += directive.text + "\n";
    opening.source_lines.push_back(static_cast<int>(directive.line) + 1);
    has_pragma = has_pragma || directive.is_pragma;
    if (directive.is_pragma) continue;
    opening.rest.append(copied_to, lines[directive.line].begin());
    copied_to = lines[directive.line].end();
  }
  if (has_pragma) undo_pragmas(opening);
  opening.rest.append(copied_to, source.end());

  return opening;
}

}  // namespace judge
