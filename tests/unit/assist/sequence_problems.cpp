#include "tests/unit/assist/made_up_problem.hpp"

namespace judge::made_up {
namespace {

void write_array(Writer& out, const Ints& values) {
  out.line({std::ssize(values)});
  out.line(values);
}

Ints read_array(Checker& in, Int low = 1, Int high = billion) { return in.line(in.number(), low, high); }

Ints repeated(const Ints& values, int times) {
  Ints all;
  for (const Int value : values) all.insert(all.end(), times, value);
  return all;
}

void require_each(const Ints& values, Int times) {
  for (const Int value : values) require(std::ranges::count(values, value) == times);
}

void require_among(const Ints& values, const Ints& source) {
  for (const Int value : values) require(std::ranges::contains(source, value));
}

Ints picks_among(Writer& out, Int count, const Ints& source) {
  Ints values = out.picks(count, 0, std::ssize(source) - 1);
  for (Int& value : values) value = source[value];
  return values;
}

// As in 1 2 1 2.
bool has_crossing_pairs(const Ints& values) {
  Ints open;
  for (const Int value : values)
    !open.empty() && open.back() == value ? open.pop_back() : open.push_back(value);
  return !open.empty();
}

template <Int highest>
void write_rearrangement(Writer& out) {
  const Ints values = out.picks(out.pick(20, 60), 1, highest);
  write_array(out, values);
  out.line(out.shuffled(values));
}

bool is_reordered(Checker& in) {
  const Ints first = read_array(in);
  const Ints second = in.line(std::ssize(first), 1, billion);
  require(std::ranges::is_permutation(first, second));
  return first != second;
}

}  // namespace

std::vector<Problem> sequence_problems() {
  return {{"ArrayOfOneSize", [](Writer& out) { write_array(out, out.picks(1000, 1, billion)); },
           [](Checker& in) { return has_odd_couple(read_array(in)); }},
          {"NegativeValuesOneALine",
           [](Writer& out) {
             const Int n = out.pick(100, 200);
             out.line({n});
             for (const Int value : out.picks(n, -billion, billion)) out.line({value});
           },
           [](Checker& in) {
             Ints values(in.number());
             for (Int& value : values) value = in.number(-billion, billion);
             return has_remainder(values, -3) && has_remainder(values, 3);
           }},
          {"TwoArraysAndAModulus",
           [](Writer& out) {
             const Int n = out.pick(50, 100);
             out.line({n, out.pick(1, n), billion + 7});
             out.line(out.picks(n, 0, billion + 6));
             out.line(out.picks(n, 5000, 6000));
           },
           [](Checker& in) {
             const Ints head = in.line(3, 1, billion + 7);
             require(head[1] <= head[0] && head[2] == billion + 7);
             const bool first = has_remainder(in.line(head[0], 0, billion + 6), 3);
             return descends(in.line(head[0], 5000, 6000)) && first;
           }},
          {"StrictlySortedOfEvenSize",
           [](Writer& out) {
             Ints values = out.picks(2 * out.pick(50, 100), 1, 9);
             std::partial_sum(values.begin(), values.end(), values.begin());
             write_array(out, values);
           },
           [](Checker& in) {
             const Ints values = read_array(in);
             require(!descends(values) && !has_repeat(values) && values.size() % 2 == 0);
             return has_odd_couple(values);
           }},
          {"PermutationFromZero", [](Writer& out) { write_array(out, out.permutation(200, 0)); },
           [](Checker& in) {
             const Int n = in.number();
             const Ints values = in.line(n, 0, n - 1);
             require(!has_repeat(values));
             return std::ranges::is_sorted_until(values) + 2 < values.end() &&
                    descends({values.rbegin(), values.rend()});
           }},
          {"Rearrangement", write_rearrangement<billion>, is_reordered, 5},
          {"RearrangementOfFewValues", write_rearrangement<5>, is_reordered, 5},
          {"RearrangementOfIndexes",
           [](Writer& out) {
             const Ints values = out.picks(40, 1, 40);
             write_array(out, values);
             out.line(out.shuffled(values));
           },
           is_reordered, 5},
          {"RowsOfTheSameValues",
           [](Writer& out) {
             const Int height = out.pick(3, 9);
             const Ints values = out.picks(out.pick(10, 20), 100, 999);
             out.line({height, std::ssize(values)});
             for (Int left = height; left > 0; --left) out.line(out.shuffled(values));
           },
           [](Checker& in) {
             const auto [height, width] = in.pair();
             const Ints first = in.line(width, 100, 999);
             bool fails = false;
             for (Int left = height - 1; left > 0; --left) {
               const Ints row = in.line(width, 100, 999);
               require(std::ranges::is_permutation(first, row));
               fails |= row != first;
             }
             return fails;
           },
           6},
          {"EachOfOneToNTwice",
           [](Writer& out) {
             const Int n = out.pick(10, 50);
             out.line({n});
             out.line(out.shuffled(repeated(out.permutation(n), 2)));
           },
           [](Checker& in) {
             const Int n = in.number();
             const Ints values = in.line(2 * n, 1, n);
             require_each(values, 2);
             return has_crossing_pairs(values);
           },
           5},
          {"EachValueThreeTimes",
           [](Writer& out) {
             write_array(out, out.shuffled(repeated(out.picks(out.pick(10, 30), 1, billion), 3)));
           },
           [](Checker& in) {
             const Ints values = read_array(in);
             require_each(values, 3);
             return has_odd_couple(values);
           },
           7},
          {"EachValueAsOftenAsStated",
           [](Writer& out) {
             const Int times = out.pick(2, 4);
             const Ints values = out.shuffled(repeated(out.picks(out.pick(10, 30), 1, billion), times));
             out.line({std::ssize(values), times});
             out.line(values);
           },
           [](Checker& in) {
             const auto [n, times] = in.pair();
             const Ints values = in.line(n, 1, billion);
             require_each(values, times);
             return has_odd_couple(values);
           }},
          {"ValuesOfAnEarlierArray",
           [](Writer& out) {
             const Ints values = out.picks(out.pick(30, 60), 1, billion);
             write_array(out, values);
             write_array(out, picks_among(out, out.pick(30, 60), values));
           },
           [](Checker& in) {
             const Ints source = read_array(in);
             const Ints values = read_array(in);
             require_among(values, source);
             return has_odd_couple(values);
           },
           6},
          {"ValuesOfALaterArrayOfOneSize",
           [](Writer& out) {
             const Ints values = out.picks(out.pick(30, 60), 1, billion);
             write_array(out, picks_among(out, std::ssize(values), values));
             out.line(values);
           },
           [](Checker& in) {
             const Ints values = read_array(in);
             require_among(values, in.line(std::ssize(values), 1, billion));
             return descends(values);
           },
           5},
          {"Total",
           [](Writer& out) {
             const Ints values = out.picks(200, 1, 50);
             out.line({200, std::reduce(values.begin(), values.end())});
             out.line(values);
           },
           [](Checker& in) {
             const auto [n, total] = in.pair(1, billion);
             const Ints values = in.line(n, 1, 50);
             require(std::reduce(values.begin(), values.end()) == total);
             return has_odd_couple(values);
           }},
          {"Matrix",
           [](Writer& out) {
             out.line({15, 15});
             for (int row = 0; row < 15; ++row) out.line(out.picks(15, 100, 999));
           },
           [](Checker& in) {
             const auto [height, width] = in.pair();
             bool fails = false;
             for (Int row = 0; row < height; ++row) fails |= has_odd_couple(in.line(width, 100, 999));
             return fails;
           }},
          {"SymmetricMatrix",
           [](Writer& out) {
             const Int n = out.pick(8, 15);
             std::vector<Ints> rows(n, Ints(n));
             for (Int i = 0; i < n; ++i) {
               for (Int j = 0; j < i; ++j) rows[i][j] = rows[j][i] = out.pick(1, 500);
             }
             out.line({n});
             for (const Ints& row : rows) out.line(row);
           },
           [](Checker& in) {
             std::vector<Ints> rows(in.number());
             for (Ints& row : rows) row = in.line(std::ssize(rows), 0, 500);
             for (size_t i = 0; i < rows.size(); ++i) {
               for (size_t j = 0; j <= i; ++j)
                 require(rows[i][j] == rows[j][i] && (rows[i][j] == 0) == (i == j));
             }
             return std::ranges::any_of(rows, has_odd_couple);
           }},
          {"RowsWithTheirLengths",
           [](Writer& out) {
             out.line({30});
             for (int row = 0; row < 30; ++row) {
               Ints values = out.picks(out.pick(2, 9), 100, 999);
               values[0] = std::ssize(values) - 1;
               out.line(values);
             }
           },
           [](Checker& in) {
             bool fails = false;
             for (Int rows = in.number(); rows > 0; --rows) {
               const Ints values = in.line(1, 999);
               require(values.size() > 1 && values[0] == std::ssize(values) - 1);
               fails |= has_odd_couple({values.begin() + 1, values.end()});
             }
             return fails;
           }},
          {"TenCases",
           [](Writer& out) {
             out.line({10});
             for (int left = 10; left > 0; --left) write_array(out, out.picks(out.pick(10, 30), 1, billion));
           },
           [](Checker& in) {
             bool fails = false;
             for (Int left = in.number(); left > 0; --left) fails |= has_odd_couple(read_array(in));
             return fails;
           }},
          {"CasesOfTwoLikeLines",
           [](Writer& out) {
             out.line({40});
             for (int left = 80; left > 0; --left)
               out.line(left % 2 == 0 ? out.picks(2, 1, 9) : out.picks(2, 500, 999));
           },
           [](Checker& in) {
             bool fails = false;
             for (Int left = in.number(); left > 0; --left) {
               fails |= descends(in.line(2, 1, 9));
               in.line(2, 500, 999);
             }
             return fails;
           }},
          {"CasesUntilZero",
           [](Writer& out) {
             for (Int left = out.pick(2, 9); left > 0; --left)
               write_array(out, out.picks(out.pick(1, 30), 1, 999));
             out.line({0});
           },
           [](Checker& in) {
             bool fails = false;
             while (const Int n = in.number(0)) fails |= has_odd_couple(in.line(n, 1, 999));
             return fails;
           }},
          {"PairsUntilTheEnd",
           [](Writer& out) {
             for (Int left = out.pick(50, 100); left > 0; --left) out.line(out.picks(2, 1, billion));
           },
           [](Checker& in) {
             bool fails = has_odd_couple(in.line(2, 1, billion));
             while (!in.has_ended()) fails |= has_odd_couple(in.line(2, 1, billion));
             return fails;
           }},
          {"DisjointIntervals",
           [](Writer& out) {
             out.line({100});
             for (Int left = 100, end = 0; left > 0; --left) {
               const Int start = end + out.pick(1, 99);
               end = start + out.pick(1, 99);
               out.line({start, end});
             }
           },
           [](Checker& in) {
             Ints ends;
             for (Int left = in.number(); left > 0; --left)
               std::ranges::copy(in.line(2, 1, billion), std::back_inserter(ends));
             require(!descends(ends) && !has_repeat(ends));
             return ends.size() > 2;
           }},
          {"RealAndHugeNumbers",
           [](Writer& out) {
             out.line({100});
             for (int left = 100; left > 0; --left)
               out.text_line(
                   fmt::format("{:.3f} 7{}", out.pick(-5000, 5000) / 1000.0, out.word(24, "0123456789")));
           },
           [](Checker& in) {
             Ints signs(in.number());
             for (Int& sign : signs) {
               const Strings words = in.words();
               require(words.size() == 2 && std::abs(std::stod(words[0])) <= 5 && words[1].size() == 25);
               sign = std::stod(words[0]) < 0 ? -1 : 1;
             }
             return descends(signs);
           }}};
}

}  // namespace judge::made_up
