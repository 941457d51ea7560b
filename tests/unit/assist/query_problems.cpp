#include "tests/unit/assist/made_up_problem.hpp"

namespace judge::made_up {
namespace {

Ints random_range(Writer& out, Int first, Int last) {
  Ints ends = out.picks(2, first, last);
  std::ranges::sort(ends);
  return ends;
}

}  // namespace

std::vector<Problem> query_problems() {
  return {
      {"Ranges",
       [](Writer& out) {
         out.line({100, 100});
         out.line(out.picks(100, 1, billion));
         for (int left = 100; left > 0; --left) out.line(random_range(out, 1, 100));
       },
       [](Checker& in) {
         const auto [n, q] = in.pair();
         const Ints values = in.line(n, 1, billion);
         bool fails = false;
         for (Int left = q; left > 0; --left) {
           const auto [l, r] = in.pair(1, n);
           require(l <= r);
           fails |= has_odd_couple({values.begin() + l - 1, values.begin() + r});
         }
         return fails;
       }},
      {"NumberedQueries",
       [](Writer& out) {
         const Int n = out.pick(30, 60);
         const Int q = out.pick(30, 60);
         out.line({n, q});
         out.line(out.picks(n, 1, 5000));
         for (Int left = q; left > 0; --left) {
           const Ints range = random_range(out, 0, n - 1);
           out.line(out.pick(0, 1) ? Ints{1, out.pick(0, n - 1), out.pick(1, 5000)}
                                   : Ints{2, range[0], range[1]});
         }
       },
       [](Checker& in) {
         const auto [n, q] = in.pair();
         in.line(n, 1, 5000);
         Ints types;
         for (Int left = q; left > 0; --left) {
           const Ints query = in.line(3, 0, 5000);
           require(query[1] < n &&
                   (query[0] == 1 ? query[2] > 0 : query[0] == 2 && query[1] <= query[2] && query[2] < n));
           types.push_back(-query[0]);
         }
         return descends(types);
       }},
      {"StackOperations",
       [](Writer& out) {
         out.line({150});
         for (int left = 150, depth = 0; left > 0; --left) {
           const bool pops = depth > 0 && out.pick(0, 1);
           depth += pops ? -1 : 1;
           out.text_line(pops ? "pop" : fmt::format("push {}", out.pick(1, 99)));
         }
       },
       [](Checker& in) {
         Ints stack;
         bool fails = false;
         for (Int left = in.number(); left > 0; --left) {
           const Strings words = in.words();
           if (words == Strings{"pop"}) {
             require(!stack.empty());
             fails |= descends(stack);
             stack.pop_back();
           } else {
             require(words.size() == 2 && words[0] == "push" && std::stoi(words[1]) > 0);
             stack.push_back(std::stoi(words[1]));
           }
         }
         return fails;
       }}};
}

}  // namespace judge::made_up
