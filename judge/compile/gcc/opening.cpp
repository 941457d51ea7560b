#include "judge/compile/gcc/opening.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace judge {
namespace {

constexpr std::string_view everything = "#include <bits/stdc++.h>";

constexpr std::string_view undoing = "// The pragmas are undone.\n";

struct Directive {
  std::string text;
  size_t line;  // from 0
  bool is_pragma;
};

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.contains(part); });
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::contains(words, word);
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
void undo_pragmas(std::string& header, std::string& next_line) {
  header += undoing;
  for (const std::string macro : {"OPTIMIZE", "OPTIMIZE_SIZE", "NO_INLINE", "FAST_MATH", "FINITE_MATH_ONLY",
                                  "NO_MATH_ERRNO", "SUPPORT_SNAN", "RECIPROCAL_MATH", "NO_SIGNED_ZEROS",
                                  "NO_TRAPPING_MATH", "ASSOCIATIVE_MATH", "ROUNDING_MATH"}) {
    header += "#pragma push_macro(\"__" + macro + "__\")\n";
    next_line += R"x(_Pragma("pop_macro(\"__)x" + macro + R"x(__\")") )x";
  }
  header += "#pragma GCC reset_options\n";
}

std::vector<Directive> read_opening(const std::vector<std::string_view>& lines) {
  OpeningReader reader;
  for (size_t number = 0; number < lines.size() && reader.read(lines[number], number);) ++number;
  return reader.opening();
}

// `lines` are those of the source. Each keeps its number.
std::string with_lines_replaced(std::string_view source, const std::vector<std::string_view>& lines,
                                const std::map<size_t, std::string>& replacements) {
  std::string result;
  const char* copied_to = source.data();
  for (const auto& [line, text] : replacements) {
    result.append(copied_to, lines[line].begin()).append(text);
    copied_to = lines[line].end();
  }
  return result.append(copied_to, source.end());
}

std::string include_of(std::string_view header) { return "#include <" + std::string(header) + ">"; }

// Not all of the standard's headers, but all that solutions are seen to use. Any other ends a run.
bool is_standard_include(const Directive& directive) {
  static const Strings names = split_words(R"(
      algorithm any array assert.h atomic bit bits/stdc++.h bitset cassert cctype cerrno cfloat charconv
      chrono cinttypes climits clocale cmath compare complex concepts csignal cstdarg cstddef cstdint cstdio
      cstdlib cstring ctime ctype.h cwchar deque exception float.h forward_list fstream functional future
      initializer_list inttypes.h iomanip ios iosfwd iostream istream iterator limits limits.h list locale map
      math.h memory mutex new numbers numeric optional ostream queue random ranges ratio regex set span
      sstream stack stdbool.h stddef.h stdexcept stdint.h stdio.h stdlib.h streambuf string string.h
      string_view thread time.h tuple type_traits typeinfo unordered_map unordered_set utility valarray
      variant vector)");
  return std::ranges::contains(names, directive.text, include_of);
}

}  // namespace

std::optional<Opening> split_opening(std::string_view source) {
  source = without_bom(source);
  const std::vector<std::string_view> lines = split_lines(source);
  const std::vector<Directive> directives = read_opening(lines);
  if (directives.empty()) return std::nullopt;

  Opening opening;
  std::map<size_t, std::string> blanks;
  for (const Directive& directive : directives) {
    opening.header += directive.text + "\n";
    opening.source_lines.push_back(static_cast<int>(directive.line) + 1);
    if (!directive.is_pragma) blanks[directive.line] = "";
  }
  if (blanks.size() < directives.size()) undo_pragmas(opening.header, blanks[directives.back().line]);
  opening.rest = with_lines_replaced(source, lines, blanks);
  return opening;
}

std::string with_last_directive(std::string header, const std::string& directive) {
  return header.insert(std::min(header.rfind(undoing), header.size()), directive + "\n");
}

std::string includes_of(const Strings& headers) {
  std::string text;
  for (const std::string& header : headers) text += include_of(header) + "\n";
  return text;
}

std::optional<HoistedOpening> hoist(std::string_view source, const Strings& headers,
                                    std::string_view file_name) {
  source = without_bom(source);
  const std::vector<std::string_view> lines = split_lines(source);
  const std::vector<Directive> directives = read_opening(lines);
  const auto first = std::ranges::find_if(directives, is_standard_include);
  // After a pragma, GCC uses no precompiled header.
  if (std::any_of(directives.begin(), first, [](const Directive& each) { return each.is_pragma; }))
    return std::nullopt;
  const std::span run(first, std::find_if_not(first, directives.end(), is_standard_include));

  HoistedOpening opening{{.header = includes_of(headers), .source_lines = {}, .rest = {}}};
  for (const std::string& header : headers) {
    const auto found = std::ranges::find(run, include_of(header), &Directive::text);
    if (found == run.end()) return std::nullopt;
    opening.source_lines.push_back(static_cast<int>(found->line) + 1);
  }
  // The includes before the first hoisted one each move down, into the room that it leaves.
  std::map<size_t, std::string> moved;
  std::string waiting = "#include \"" + std::string(file_name) + "\"";
  for (const Directive& directive : run) {
    moved[directive.line] = std::exchange(waiting, directive.text);
    if (std::ranges::contains(headers, directive.text, include_of)) break;
  }
  opening.rest = with_lines_replaced(source, lines, moved);
  opening.comes_first = first == directives.begin();
  opening.leaves_others =
      directives.size() > (opening.header.starts_with(everything) ? run.size() : headers.size());
  return opening;
}

}  // namespace judge
