#include "judge/assist/harden/mutations.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <map>

namespace judge {
namespace {

class Mutator {
 public:
  explicit Mutator(const Tokens& tokens) : tokens_(tokens) {}

  std::vector<Mutation> run() {
    Outline outline = tokens_.is_python ? python_outline() : outline_of(tokens_);
    for (const MutationSite& site : outline.sites) {
      if (is_idle(site))
        std::fill(outline.in_function.begin() + site.first, outline.in_function.begin() + site.end, false);
      if (!is_idle(site) &&
          (site.kind == MutationSite::Kind::statement || site.kind == MutationSite::Kind::jump))
        drop_statement(site);
    }
    for (size_t at = 1; at + 1 < tokens_.size(); ++at) {
      if (!tokens_.is_python) narrow_type(at);
      if (outline.in_function[at] && !tokens_[at].in_directive) {
        swap_operator(at);
        drop_operand(at);
        shift_number(at);
      }
      if (!is_in_site(at, outline)) shrink_bound(at);
    }
    for (Mutation& mutation : found_) {
      const auto site = std::ranges::upper_bound(outline.sites, mutation.first, {}, &MutationSite::end);
      if (!tokens_.is_python && site != outline.sites.end() && site->first <= mutation.first &&
          mutation.end <= site->end)
        mutation.site = *site;
    }
    std::ranges::stable_sort(found_, {}, &Mutation::first);
    return std::move(found_);
  }

 private:
  Outline python_outline() const {
    Outline outline{{}, std::vector<bool>(tokens_.size(), true)};
    for (size_t at = 0; at + 1 < tokens_.size();) {
      const size_t end = tokens_.find({"\n"}, at, tokens_.size() - 1);
      const bool is_compound = tokens_.find({":"}, at, end) < end;
      // To leave out the first assignment to a name is no slip that could go unnoticed.
      const bool defines = tokens_[at + 1].is({"=", ","}) &&
                           std::none_of(tokens_.begin(), tokens_.begin() + at,
                                        [&](const Token& each) { return each.text == tokens_[at].text; });
      const bool stays =
          is_compound || defines || tokens_[at].is({"return", "global", "nonlocal", "pass", "@"});
      if (at < end && !is_compound)
        outline.sites.push_back({at, end, stays ? MutationSite::Kind::value : MutationSite::Kind::statement});
      at = end + 1;
    }
    return outline;
  }

  static bool is_in_site(size_t at, const Outline& outline) {
    const auto site = std::ranges::upper_bound(outline.sites, at, {}, &MutationSite::end);
    return site != outline.sites.end() && site->first <= at;
  }

  // No change to it could change an output.
  bool is_idle(const MutationSite& site) const {
    if (tokens_[site.first].text[0] == '"' || tokens_[site.first].is({"import", "from"})) return true;
    if (site.end == site.first + 1 && tokens_[site.first - 1].text == "return" &&
        site.end + 3 >= tokens_.size())
      return true;
    return std::any_of(tokens_.begin() + site.first, tokens_.begin() + site.end,
                       [](const Token& token) {
                         return token.is({"sync_with_stdio", "reserve", "assert", "cerr", "stderr",
                                          "setrecursionlimit", "exceptions"});
                       }) ||
           (tokens_[site.first].is({"cin", "cout", "std"}) &&
            tokens_.find({"tie"}, site.first, site.end) < site.end);
  }

  void replace(size_t first, size_t end, const std::string& text) {
    found_.push_back({first, end, text, fmt::format("{} to {}", tokens_.text(first, end), text)});
  }

  void drop(size_t first, size_t end, const std::string& rest = "") {
    found_.push_back({first, end, rest, "dropped " + shorten(tokens_.text(first, end), 60)});
  }

  void drop_statement(const MutationSite& site) {
    drop(site.first, site.end,
         tokens_.is_python                       ? "pass"
         : site.kind == MutationSite::Kind::jump ? ";"
                                                 : "(void)0");
  }

  void swap_operator(size_t at) {
    static const std::map<std::string, std::string> swaps{{"<", "<="},
                                                          {"<=", "<"},
                                                          {">", ">="},
                                                          {">=", ">"},
                                                          {"==", "!="},
                                                          {"!=", "=="},
                                                          {"&&", "||"},
                                                          {"||", "&&"},
                                                          {"and", "or"},
                                                          {"or", "and"},
                                                          {"+", "-"},
                                                          {"-", "+"},
                                                          {"+=", "="},
                                                          {"-=", "+="},
                                                          {"|=", "="},
                                                          {"min", "max"},
                                                          {"max", "min"},
                                                          {"true", "false"},
                                                          {"false", "true"},
                                                          {"True", "False"},
                                                          {"False", "True"},
                                                          {"lower_bound", "upper_bound"},
                                                          {"upper_bound", "lower_bound"},
                                                          {"bisect_left", "bisect_right"},
                                                          {"bisect_right", "bisect_left"}};
    const Token& token = tokens_[at];
    if (token.is_angle || tokens_[at - 1].text == "operator" ||
        (token.is({"+", "-"}) && !tokens_[at - 1].ends_operand()))
      return;
    if (const auto swap = swaps.find(token.text); swap != swaps.end()) replace(at, at + 1, swap->second);
  }

  // Past a name with its members, calls and indexes, or a number, or brackets.
  size_t end_of_operand(size_t at) const {
    for (at = tokens_.after(at); tokens_[at].is({"(", "[", ".", "->", "::"});)
      at = tokens_[at].is({"(", "["}) ? tokens_.after(at) : at + 2;
    return at;
  }

  void drop_operand(size_t at) {
    const Token& token = tokens_[at];
    if (token.is({"abs", "llabs", "fabs"}) && tokens_[at + 1].text == "(" && !tokens_[at - 1].is({"::", "."}))
      drop(at, at + 1);
    if (!tokens_[at - 1].ends_operand()) return;
    if (token.text == "%") drop(at, end_of_operand(at + 1));
    if (token.is({"+", "-"}) && tokens_[at + 1].text == "1" && !tokens_[at + 2].is({"*", "/", "//", "%"}))
      drop(at, at + 2);
  }

  // As the 0 is in "int n = 0; cin >> n;".
  bool is_overwritten(size_t value) const {
    if (value < 2 || tokens_[value - 1].text != "=" || !tokens_[value + 1].is({";", ","})) return false;
    const size_t use =
        std::find_if(tokens_.begin() + value, tokens_.end(),
                     [&](const Token& token) { return token.text == tokens_[value - 2].text; }) -
        tokens_.begin();
    return tokens_[use - 1].text == ">>" || (tokens_[use - 1].text == "&" && tokens_[use - 2].text == ",");
  }

  void shift_number(size_t at) {
    const std::string& text = tokens_[at].text;
    if (!tokens_[at].is_number() || text.size() > 9 ||
        text.find_first_not_of("0123456789") != std::string::npos || is_overwritten(at))
      return;
    const int value = std::stoi(text);
    replace(at, at + 1, std::to_string(value + 1));
    if (value > 1 || (value == 1 && !tokens_[at - 1].is({"+", "-"})))
      replace(at, at + 1, std::to_string(value - 1));
  }

  // An array or an infinity that is too small.
  void shrink_bound(size_t at) {
    const std::optional<double> value =
        tokens_[at].is_number() ? parse_number(replace_all(tokens_[at].text, "'", "")) : std::nullopt;
    if (value >= 1000 && value < 9e18)
      replace(at, at + 1, fmt::format("{}", static_cast<std::int64_t>(*value / (*value > 4e9 ? 1e9 : 2))));
  }

  void narrow_type(size_t at) {
    const Token& token = tokens_[at];
    const std::string lower = lowercase(token.text);
    if (token.is_number() && lower.ends_with("ll") && lower.size() < 12)
      replace(at, at + 1, token.text.substr(0, lower.size() - 2));
    if (token.text == "long" && tokens_[at + 1].text == "long")
      replace(at, tokens_[at + 2].text == "int" ? at + 3 : at + 2, "int");
    if (token.text == "double" && tokens_[at - 1].text == "long") replace(at - 1, at + 1, "float");
    if (token.text == "double" && tokens_[at - 1].text != "long") replace(at, at + 1, "float");
    if (token.is({"__int128", "__int128_t"})) replace(at, at + 1, "long long");
    const bool is_defined_here = tokens_[at - 1].is({"using", "define"}) || tokens_[at + 1].text == ";";
    if (token.is({"ll", "LL", "i64", "int64_t", "ull", "u64", "uint64_t"}) && !is_defined_here)
      replace(tokens_[at - 1].text == "::" ? at - 2 : at, at + 1, lower[0] == 'u' ? "unsigned" : "int");
  }

  const Tokens& tokens_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> mutations_of(const Tokens& tokens) { return Mutator(tokens).run(); }

std::string mutated(std::string source, const Tokens& tokens, const Mutation& mutation) {
  const size_t begin = tokens[mutation.first].begin;
  return source.replace(begin, tokens[mutation.end - 1].end - begin, mutation.replacement + " ");
}

}  // namespace judge
