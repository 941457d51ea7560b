#include "judge/assist/stress/shrink.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "judge/assist/stress/grid.hpp"

namespace judge {
namespace {

using Values = std::vector<std::int64_t>;
using Table = std::vector<Values>;

// A made-up problem: its random inputs, its validator, and the inputs that some solution fails on.
struct Format {
  const char* name;
  std::function<Table(std::mt19937&)> generate;
  std::function<bool(const Table&)> is_valid;
  std::function<bool(const Table&)> fails;
  size_t least_tokens;          // that a failing input can have
  std::int64_t largest_number;  // that a shrunk input may keep
};

std::int64_t between(std::mt19937& random, std::int64_t low, std::int64_t high) {
  return low + static_cast<std::int64_t>(random() % (high - low + 1));
}

Values random_row(std::mt19937& random, std::int64_t size, std::int64_t most) {
  Values row(size);
  for (std::int64_t& value : row) value = between(random, 1, most);
  return row;
}

bool has_rows(const Table& table, size_t from, std::int64_t count, std::int64_t width) {
  return count >= 1 && std::ssize(table) == static_cast<std::int64_t>(from) + count &&
         std::all_of(table.begin() + from, table.end(),
                     [&](const Values& row) { return std::ssize(row) == width; });
}

bool has_heading(const Table& table, size_t width) { return !table.empty() && table[0].size() == width; }

bool is_array(const Table& t) { return has_heading(t, 1) && t[0][0] >= 1 && has_rows(t, 1, 1, t[0][0]); }

Table random_array(std::mt19937& random) {
  const std::int64_t size = between(random, 20, 2000);
  return {{size}, random_row(random, size, 1'000'000)};
}

Table random_permutation(std::mt19937& random) {
  Values row(between(random, 5, 30));
  std::iota(row.begin(), row.end(), 1);
  std::ranges::shuffle(row, random);
  return {{std::ssize(row)}, row};
}

bool is_permutation(const Table& t) {
  if (!is_array(t)) return false;
  Values sorted(t[1].size());
  std::iota(sorted.begin(), sorted.end(), 1);
  return std::ranges::is_permutation(t[1], sorted);
}

Table with_random_rows(Table table, std::mt19937& random, std::int64_t rows, std::int64_t width,
                       std::int64_t most) {
  while (rows-- > 0) table.push_back(random_row(random, width, most));
  return table;
}

bool any_row(const Table& t, const std::function<bool(const Values&)>& holds) {
  return std::any_of(t.begin() + 1, t.end(), holds);
}

bool is_unsorted(const Values& row) { return !std::ranges::is_sorted(row); }

Table random_cases(std::mt19937& random) {
  Table table{{between(random, 3, 30)}};
  for (std::int64_t left = table[0][0]; left > 0; --left) {
    const std::int64_t size = between(random, 1, 9);
    table.insert(table.end(), {{size}, random_row(random, size, 1000)});
  }
  return table;
}

bool are_cases(const Table& t) {
  if (!has_heading(t, 1) || std::ssize(t) != 1 + 2 * t[0][0]) return false;
  for (size_t row = 1; row < t.size(); row += 2) {
    if (!is_array({t[row], t[row + 1]})) return false;
  }
  return true;
}

const Format formats[] = {
    {"Array", random_array, is_array, [](const Table& t) { return is_unsorted(t[1]); }, 3, 2},
    {"LargeValue", random_array, is_array, [](const Table& t) { return std::ranges::max(t[1]) > 54'321; }, 2,
     54'322},
    {"Permutation", random_permutation, is_permutation, [](const Table& t) { return is_unsorted(t[1]); }, 3,
     2},
    {"SeveralCases", random_cases, are_cases, [](const Table& t) { return any_row(t, is_unsorted); }, 4, 2},
    {"EqualPair", [](std::mt19937& random) { return with_random_rows({{200}}, random, 200, 2, 50); },
     [](const Table& t) { return has_heading(t, 1) && has_rows(t, 1, t[0][0], 2); },
     [](const Table& t) {
       return any_row(t, [](const Values& row) { return row[0] == row[1] && row[0] > 0; });
     },
     3, 1},
    {"Matrix", [](std::mt19937& random) { return with_random_rows({{12, 17}}, random, 12, 17, 99); },
     [](const Table& t) { return has_heading(t, 2) && has_rows(t, 1, t[0][0], t[0][1]); },
     [](const Table& t) { return any_row(t, is_unsorted); }, 4, 2},
    {"Square", [](std::mt19937& random) { return with_random_rows({{15}}, random, 15, 15, 99); },
     [](const Table& t) { return has_heading(t, 1) && has_rows(t, 1, t[0][0], t[0][0]); },
     [](const Table& t) { return any_row(t, is_unsorted); }, 5, 2},
    {"Graph", [](std::mt19937& random) { return with_random_rows({{15, 25}}, random, 25, 2, 15); },
     [](const Table& t) {
       const auto is_stray = [&](const Values& edge) {
         return std::ranges::min(edge) < 1 || std::ranges::max(edge) > t[0][0];
       };
       return has_heading(t, 2) && has_rows(t, 1, t[0][1], 2) && !any_row(t, is_stray);
     },
     [](const Table& t) { return any_row(t, is_unsorted); }, 4, 2}};

std::string text_of(const Table& table) {
  Grid grid;
  for (const Values& row : table) {
    grid.emplace_back();
    for (const std::int64_t value : row) grid.back().push_back(std::to_string(value));
  }
  return to_text(grid);
}

// Empty if some token is not a number.
Table table_of(const std::string& text) {
  const Grid grid = parse_grid(text);
  Table table(grid.size());
  const std::vector<Number> numbers = numbers_in(grid);
  for (const Number& number : numbers) table[number.row].push_back(number.value);
  return numbers.size() == bulk_of(grid).tokens ? table : Table();
}

class Shrink : public testing::TestWithParam<size_t> {};

TEST_P(Shrink, EndsAtATinyInputThatIsValidAndStillFails) {
  const Format& format = formats[GetParam()];
  const StillFails still_fails = [&](const std::string& input) {
    const Table table = table_of(input);
    return format.is_valid(table) && format.fails(table);
  };
  for (unsigned seed = 1; seed <= 5; ++seed) {
    std::mt19937 random(seed);
    std::string input;
    while (!still_fails(input)) input = text_of(format.generate(random));
    const std::string small = shrink(input, still_fails, {});
    SCOPED_TRACE(fmt::format("seed {} shrank to\n{}", seed, small));
    EXPECT_TRUE(still_fails(small));
    EXPECT_EQ(split_words(small).size(), format.least_tokens);
    for (const Number& number : numbers_in(parse_grid(small))) EXPECT_LE(number.value, format.largest_number);
    EXPECT_EQ(shrink(input, still_fails, {.threads = 3}), small);
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, Shrink, testing::Range(size_t{0}, std::size(formats)),
                         [](const auto& info) { return formats[info.param].name; });

TEST(ShrinkText, CutsAStringTogetherWithItsLength) {
  const StillFails has_double_letter = [](const std::string& input) {
    const Strings words = split_words(input);
    return words.size() == 2 && words[0] == std::to_string(words[1].size()) &&
           std::ranges::adjacent_find(words[1]) != words[1].end();
  };
  EXPECT_EQ(shrink("13\nabcdefgghijkl\n", has_double_letter, {}), "2\ngg\n");
}

TEST(ShrinkText, SurvivesAnyShapeAndReturnsOnlyWhatWasAccepted) {
  const Strings tokens{"0",  "1",  "2", "3", "-4", "ab", "x", "007", "0.5", "9223372036854775807",
                       "\n", "\n", "\n"};
  for (unsigned seed = 1; seed <= 100; ++seed) {
    std::mt19937 random(seed);
    std::string input;
    for (auto left = between(random, 0, 25); left > 0; --left)
      input += tokens[random() % tokens.size()] + " ";
    const StillFails by_chance = [&](const std::string& text) {
      return std::hash<std::string>{}(text) % 40 == 0;
    };
    const std::string small = shrink(input, by_chance, {});
    EXPECT_TRUE(small == input ||
                (by_chance(small) && bulk_of(parse_grid(small)) < bulk_of(parse_grid(input))))
        << input;
  }
}

TEST(ShrinkText, ChangesNothingOnceItsTimeIsUp) {
  EXPECT_EQ(shrink("2\n5  6", [](const std::string&) { return true; }, {.deadline = Clock::now()}),
            "2\n5  6");
}

}  // namespace
}  // namespace judge
