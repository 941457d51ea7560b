#include "judge/problem/latex.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

#include "judge/model/text.hpp"

namespace judge {
namespace {

// What a command becomes: it takes `arity` arguments, and #1 to #3 in the pattern stand for them.
struct Rule {
  int arity;
  std::string_view pattern;
};

const std::map<std::string, Rule, std::less<>> rules{
    {"section", {1, "\n\n## #1\n\n"}},
    {"subsection", {1, "\n\n### #1\n\n"}},
    {"paragraph", {1, "\n\n**#1** "}},
    {"textbf", {1, "**#1**"}},
    {"emph", {1, "*#1*"}},
    {"textit", {1, "*#1*"}},
    {"texttt", {1, "`#1`"}},
    {"t", {1, "`#1`"}},
    {"href", {2, "[#2](#1)"}},
    {"includegraphics", {1, "![](#1)"}},
    {"illustration", {3, "\n\n![#3](#2)\n\n"}},
    {"caption", {1, "\n\n#1\n\n"}},
    {"footnote", {1, " (#1)"}},
    {"label", {1, ""}},
    {"vspace", {1, ""}},
    {"hspace", {1, " "}},
    {"exmp", {2, ""}},
    {"exmpfile", {2, ""}},
    {"InputFile", {0, "\n\n## Input\n\n"}},
    {"OutputFile", {0, "\n\n## Output\n\n"}},
    {"Interaction", {0, "\n\n## Interaction\n\n"}},
    {"Scoring", {0, "\n\n## Scoring\n\n"}},
    {"Note", {0, "\n\n## Note\n\n"}},
    {"ldots", {0, "…"}},
    {"dots", {0, "…"}},
    {"par", {0, "\n\n"}},
    {"\\", {0, "  \n"}},
    {",", {0, " "}},
    {"-", {0, ""}},
};

const std::vector<std::pair<std::string_view, std::string_view>> ligatures{
    {"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"`", "‘"}, {"<<", "«"}, {">>", "»"}, {"~", " "}};

class Converter {
 public:
  explicit Converter(std::string_view latex) : rest_(latex) {}

  LatexStatement run() {
    std::string text;
    while (!rest_.empty()) text += until_brace();
    // Indented lines would be taken for code.
    std::string markdown;
    bool in_code = false;
    for (const std::string_view line : split_lines(text)) {
      if (line == "```") in_code = !in_code;
      const std::string_view kept =
          in_code ? line : line.substr(std::min(line.size(), line.find_first_not_of(" \t")));
      if (in_code || !kept.empty() || !markdown.ends_with("\n\n")) markdown.append(kept).push_back('\n');
    }
    return {title_, std::string(trim(markdown)) + "\n"};
  }

 private:
  bool skip(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  std::string take(size_t count) {
    std::string taken(rest_.substr(0, count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string verbatim_until(std::string_view end) {
    std::string text = take(rest_.find(end));
    skip(end);
    return text;
  }

  std::string until_brace() {
    std::string text;
    if (++depth_ > 100) rest_ = {};
    while (!rest_.empty() && !skip("}")) text += piece();
    --depth_;
    return text;
  }

  std::string piece() {
    if (skip("%")) return verbatim_until("\n").substr(0, 0);
    if (skip("{")) return until_brace();
    if (skip("$$")) return "$$" + verbatim_until("$$") + "$$";
    if (skip("$")) return "$" + verbatim_until("$") + "$";
    if (skip("\\[")) return "$$" + verbatim_until("\\]") + "$$";
    if (skip("\\(")) return "$" + verbatim_until("\\)") + "$";
    if (skip("\\")) return command();
    if (skip("&")) return "|";
    for (const auto& [typed, meant] : ligatures) {
      if (skip(typed)) return std::string(meant);
    }
    return take(1);
  }

  Strings arguments(int count) {
    Strings values;
    for (; count > 0; --count) {
      if (skip("[")) verbatim_until("]");
      while (!rest_.empty() && is_space(rest_[0])) take(1);
      values.push_back(skip("{") ? std::string(trim(until_brace())) : "");
    }
    return values;
  }

  std::string command() {
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
    const size_t letters = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
    const std::string name = take(std::max<size_t>(letters, 1));
    if (letters > 0) skip("*");
    if (name == "begin") return begin(arguments(1)[0]);
    if (name == "end") return end(arguments(1)[0]);
    if (name == "item") return numbered_.empty() || !numbered_.back() ? "\n-" : "\n1.";
    if (name == "verb") return "`" + verbatim_until(take(1)) + "`";
    if (name == "problemname") title_ = arguments(1)[0];
    const auto rule = rules.find(name);
    if (rule == rules.end()) return letters > 0 ? "" : name;
    std::string text(rule->second.pattern);
    int position = 0;
    for (const std::string& value : arguments(rule->second.arity)) {
      text = replace_all(text, "#" + std::to_string(++position), value);
    }
    return text;
  }

  std::string begin(const std::string& name) {
    const std::string closing = "\\end{" + name + "}";
    if (name == "verbatim" || name == "lstlisting") return "\n\n```" + verbatim_until(closing) + "\n```\n\n";
    if (name.starts_with("equation") || name.starts_with("align"))
      return "$$" + verbatim_until(closing) + "$$";
    if (name == "Input" || name == "Output" || name == "Interaction") return "\n\n## " + name + "\n\n";
    if (name == "itemize" || name == "enumerate") numbered_.push_back(name == "enumerate");
    if (name == "problem") title_ = arguments(5)[0];
    if (name == "tabular" || name == "minipage") arguments(1);
    if (name == "wrapfigure") arguments(2);
    if (skip("[")) verbatim_until("]");
    return "\n\n";
  }

  std::string end(const std::string& name) {
    if ((name == "itemize" || name == "enumerate") && !numbered_.empty()) numbered_.pop_back();
    return "\n\n";
  }

  std::string_view rest_;
  std::string title_;
  std::vector<bool> numbered_;  // one for each list that is open
  int depth_ = 0;
};

}  // namespace

LatexStatement convert_latex(std::string_view latex) { return Converter(latex).run(); }

}  // namespace judge
