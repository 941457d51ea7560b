#include "judge/report/terminal/formula.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

using Table = std::map<std::string_view, std::string_view>;

// clang-format off
const Table& symbols() {
  static const Table table{
      {"le", "≤"}, {"leq", "≤"}, {"ge", "≥"}, {"geq", "≥"}, {"ne", "≠"}, {"neq", "≠"}, {"lt", "<"}, {"gt", ">"},
      {"cdot", "·"}, {"times", "×"}, {"pm", "±"}, {"dots", "…"}, {"ldots", "…"}, {"cdots", "…"}, {"to", "→"},
      {"sum", "Σ"}, {"prod", "Π"}, {"infty", "∞"}, {"in", "∈"}, {"equiv", "≡"}, {"approx", "≈"},
      {"oplus", "⊕"}, {"mid", "|"}, {"lfloor", "⌊"}, {"rfloor", "⌋"}, {"lceil", "⌈"}, {"rceil", "⌉"},
      {"pi", "π"}, {"alpha", "α"}, {"beta", "β"}, {"varepsilon", "ε"}, {"epsilon", "ε"}, {"ell", "ℓ"},
      {"bmod", "mod"}, {"quad", " "}, {",", " "}, {";", " "}, {"!", ""}, {"left", ""}, {"right", ""},
      {"leqslant", "≤"}, {"geqslant", "≥"}, {"rightarrow", "→"}, {"leftarrow", "←"}, {"notin", "∉"}, {"cup", "∪"},
      {"cap", "∩"}, {"subseteq", "⊆"}, {"land", "∧"}, {"wedge", "∧"}, {"lor", "∨"}, {"vee", "∨"}, {"circ", "∘"},
      {"qquad", " "}, {"limits", ""}, {"displaystyle", ""}, {"|", "‖"}, {"(", ""}, {")", ""}, {"\\", "; "}};
  return table;
}

const Table& small_forms(char script) {
  static const Table raised{
      {"0", "⁰"}, {"1", "¹"}, {"2", "²"}, {"3", "³"}, {"4", "⁴"}, {"5", "⁵"}, {"6", "⁶"}, {"7", "⁷"}, {"8", "⁸"},
      {"9", "⁹"}, {"-", "⁻"}, {"+", "⁺"}, {"n", "ⁿ"}};
  static const Table lowered{
      {"0", "₀"}, {"1", "₁"}, {"2", "₂"}, {"3", "₃"}, {"4", "₄"}, {"5", "₅"}, {"6", "₆"}, {"7", "₇"}, {"8", "₈"},
      {"9", "₉"}, {"-", "₋"}, {"+", "₊"}, {"i", "ᵢ"}, {"j", "ⱼ"}, {",", ","}};
  return script == '^' ? raised : lowered;
}
// clang-format on

std::string bracketed(const std::string& text) {
  const bool is_simple = std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
  return is_simple ? text : "(" + text + ")";
}

std::string scripted(char script, const std::string& text) {
  std::string small;
  for (const char& c : text) {
    const auto form = small_forms(script).find({&c, 1});
    if (form == small_forms(script).end())
      return script + (script == '^' && text.size() > 1 ? "(" + text + ")" : bracketed(text));
    small += form->second;
  }
  return small;
}

class FormulaReader {
 public:
  explicit FormulaReader(std::string_view formula) : rest_(formula) {}

  std::string read_all() {
    std::string text;
    while (!rest_.empty()) text += read_item(0);
    return text;
  }

 private:
  char take() {
    const char c = rest_.front();
    rest_.remove_prefix(1);
    return c;
  }

  std::string read_item(int depth) {
    constexpr int deepest = 50;
    if (rest_.empty()) return "";
    const char c = take();
    if (depth > deepest) return {c};
    if (c == '\\') return read_command(depth + 1);
    if (c == '^' || c == '_') return scripted(c, read_item(depth + 1));
    if (c != '{') return {c == '~' || c == '&' ? ' ' : c};
    std::string group;
    while (!rest_.empty() && !rest_.starts_with('}')) group += read_item(depth + 1);
    if (!rest_.empty()) take();
    return group;
  }

  std::string read_command(int depth) {
    std::string name;
    while (!rest_.empty() && std::isalpha(static_cast<unsigned char>(rest_.front())) != 0) name += take();
    if (name.empty() && !rest_.empty()) name = take();
    if (name == "frac" || name == "dfrac") {
      const std::string numerator = bracketed(read_item(depth));
      return numerator + "/" + bracketed(read_item(depth));
    }
    if (name == "binom") {
      const std::string total = read_item(depth);
      return "C(" + total + ", " + read_item(depth) + ")";
    }
    if (name == "begin" || name == "end" || name == "phantom") {
      read_item(depth);
      return "";
    }
    if (name.starts_with("text") || name.starts_with("math") || name == "operatorname")
      return read_item(depth);
    if (name == "pmod") return "(mod " + read_item(depth) + ")";
    if (name == "sqrt") return "√" + bracketed(read_item(depth));
    if (symbols().contains(name)) return std::string(symbols().at(name));
    // Without its braces, \overline{ab} would read as one word.
    return name.size() > 1 && rest_.starts_with('{') ? name + "(" + read_item(depth) + ")" : name;
  }

  std::string_view rest_;
};

}  // namespace

std::string plain_formula(std::string_view formula) {
  const size_t dollars = formula.find_first_not_of('$');
  return FormulaReader(formula.substr(dollars, formula.size() - 2 * dollars)).read_all();
}

}  // namespace judge
