#include "tests/unit/assist/made_up_problem.hpp"

namespace judge::made_up {
namespace {

bool contains(const std::string& text, std::string_view part) { return text.contains(part); }

}  // namespace

std::vector<Problem> text_problems() {
  return {{"BinaryStringWithLength",
           [](Writer& out) {
             out.line({200});
             out.text_line(out.word(200, "01"));
           },
           [](Checker& in) {
             const Int n = in.number();
             const std::string text = in.word("01");
             require(std::ssize(text) == n);
             return contains(text, "110");
           }},
          {"TwoStringsOfOneLength",
           [](Writer& out) {
             const Int n = out.pick(50, 100);
             out.text_line(out.word(n, "abc"));
             out.text_line(out.word(n, "xyz"));
           },
           [](Checker& in) {
             const std::string first = in.word("abc");
             require(in.word("xyz").size() == first.size());
             return contains(first, "abc");
           }},
          {"Anagrams",
           [](Writer& out) {
             const std::string text = out.word(out.pick(30, 60), "abcdef");
             out.text_line(text);
             out.text_line(out.shuffled(text));
           },
           [](Checker& in) {
             const std::string first = in.word("abcdef");
             const std::string second = in.word("abcdef");
             require(std::ranges::is_permutation(first, second));
             return contains(first, "ab") && first != second;
           }},
          {"AsManyZerosAsOnes",
           [](Writer& out) {
             const Int half = out.pick(45, 90);
             out.text_line(out.shuffled(std::string(half, '0') + std::string(half, '1')));
           },
           [](Checker& in) {
             const std::string text = in.word("01");
             require(2 * std::ranges::count(text, '0') == std::ssize(text));
             return contains(text, "110");
           }},
          {"Brackets",
           [](Writer& out) {
             std::string text;
             for (int left = 100; left > 0; --left)
               text.insert(out.pick(0, std::ssize(text)), out.pick(0, 1) ? "()" : "[]");
             out.text_line(text);
           },
           [](Checker& in) {
             const std::string text = in.word("()[]");
             std::string open;
             for (const char c : text) {
               const bool closes = !open.empty() && c == (open.back() == '(' ? ')' : ']');
               require(closes || c == '(' || c == '[');
               closes ? open.pop_back() : open.push_back(c);
             }
             require(open.empty());
             return contains(text, "([");
           }},
          {"Expression",
           [](Writer& out) {
             std::string text = out.word(1, "123456789");
             for (Int left = out.pick(30, 60); left > 0; --left)
               text += out.word(1, "+*") + out.word(1, "123456789");
             out.text_line(text);
           },
           [](Checker& in) {
             const std::string text = in.word("123456789+*");
             for (size_t at = 0; at <= text.size(); ++at) require((text[at] >= '0') == (at % 2 == 0));
             return contains(text, "*") && contains(text, "+");
           }},
          {"Maze",
           [](Writer& out) {
             std::string cells = out.word(225, "..#");
             const Ints places = out.permutation(225, 0);
             cells[places[0]] = 'S';
             cells[places[1]] = 'T';
             out.line({15, 15});
             for (size_t row = 0; row < 15; ++row) out.text_line(cells.substr(row * 15, 15));
           },
           [](Checker& in) {
             const auto [height, width] = in.pair();
             std::string cells;
             for (Int row = 1; row <= height; ++row)
               require(std::ssize(cells += in.word(".#ST")) == row * width);
             require(std::ranges::count(cells, 'S') == 1 && std::ranges::count(cells, 'T') == 1);
             return contains(cells, "#");
           }}};
}

}  // namespace judge::made_up
