#include "judge/assist/stress/cuts.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "judge/assist/stress/chunks.hpp"

namespace judge {
namespace {

// These bound the number of edits in a pass. A large input is thinned coarsely until it is within them.
constexpr size_t most_rows_cut_singly = 16;
constexpr size_t most_tokens_repaired = 48;

constexpr size_t most_fixed_columns = 3;  // that a row has beside the counted ones

using Indexes = std::vector<size_t>;

// The rows after a count, by their width.
std::map<size_t, Indexes> rows_by_width(const Grid& grid, const Number& count) {
  std::map<size_t, Indexes> rows;
  for (size_t row = count.row + 1; row < grid.size(); ++row) rows[grid[row].size()].push_back(row);
  return rows;
}

// Collects the cuts that lower one count, each by at most `longest`.
class CountedCuts {
 public:
  CountedCuts(const Grid& grid, const Number& count, size_t longest, Edits& edits)
      : grid_(grid), count_(count), value_(count.value), longest_(std::min(longest, value_)), edits_(edits) {}

  void add_all() {
    for (const auto& [width, rows] : rows_by_width(grid_, count_)) {
      add_items_starting_at(rows);
      if (width < value_ || width > value_ + most_fixed_columns) continue;
      for (const size_t offset : std::set<size_t>{0, width - value_}) add_columns(rows, offset);
      if (rows.size() > 1) add_columns({rows.front()}, 0);
    }
    Indexes later_rows(grid_.size() - count_.row - 1);
    std::iota(later_rows.begin(), later_rows.end(), count_.row + 1);
    add_items_starting_at(later_rows);
    if (grid_[count_.row].size() > count_.column + value_) add_columns({count_.row}, count_.column + 1);
    add_characters(later_rows);
  }

 private:
  void add(size_t items, Edit cut) {
    edits_.push_back(both([count = count_, items](Grid& grid) { count.lower(grid, items); }, std::move(cut)));
  }

  // An item is a row, or several if it is a whole test case. A tree has one row fewer than its count.
  void add_items_starting_at(const Indexes& starts) {
    if (starts.empty() || starts.size() + 1 < value_) return;
    for (const size_t stride : std::set<size_t>{1, std::max<size_t>(1, starts.size() / value_)}) {
      for (const Chunk chunk : chunks_of(starts.size() / stride, longest_)) {
        const size_t from = starts[chunk.from * stride];
        const size_t next = (chunk.from + chunk.size) * stride;
        const size_t end = next < starts.size() ? starts[next] : grid_.size();
        for (const size_t to : std::set{starts[next - 1] + 1, end})
          add(chunk.size, [rows = Chunk{from, to - from}](Grid& grid) { rows.erase_from(grid); });
      }
    }
  }

  // In a square table, a row goes with its column.
  void add_across(const Indexes& rows, const std::function<void(Strings& row, Chunk chunk)>& cut_row) {
    for (const Chunk chunk : chunks_of(value_, longest_)) {
      const Edit cut = [=](Grid& grid) {
        for (const size_t row : rows) cut_row(grid[row], chunk);
      };
      add(chunk.size, cut);
      if (rows.size() != value_) continue;
      const Chunk same_rows{rows[chunk.from], chunk.size};
      add(chunk.size, both(cut, [=](Grid& grid) { same_rows.erase_from(grid); }));
    }
  }

  void add_columns(const Indexes& rows, size_t offset) {
    add_across(rows,
               [=](Strings& row, Chunk chunk) { Chunk{offset + chunk.from, chunk.size}.erase_from(row); });
  }

  void add_characters(Indexes rows) {
    std::erase_if(rows, [&](size_t row) { return grid_[row].size() != 1 || grid_[row][0].size() != value_; });
    if (!rows.empty()) add_across(rows, [](Strings& row, Chunk chunk) { chunk.erase_from(row[0]); });
  }

  const Grid& grid_;
  Number count_;
  size_t value_;
  size_t longest_;
  Edits& edits_;
};

// Closes the gap that a label leaves, as a vertex does in a graph or a value in a permutation.
Edit renumbering(const Number& count, std::int64_t gone) {
  return [=](Grid& grid) {
    for (const Number& label : numbers_in(grid)) {
      if (label.row > count.row && label.value > gone && label.value <= count.value) label.lower(grid, 1);
    }
  };
}

// The labels from 1 to the count that no longer occur after it.
std::set<std::int64_t> unused_labels(const Grid& grid, const Number& count) {
  std::set<std::int64_t> labels;
  for (std::int64_t label = 1; label < count.value; ++label) labels.insert(label);
  for (const Number& number : numbers_in(grid)) {
    if (number.row > count.row) labels.erase(number.value);
  }
  return labels;
}

void add_repairs(const Grid& grid, const Number& count, const Edit& cut, Edits& edits) {
  const Grid rest = edited(grid, cut);
  if (const auto unused = unused_labels(rest, count); unused.size() == 1)
    edits.push_back(both(cut, renumbering(count, *unused.begin())));
  for (const Number& number : numbers_in(rest)) {
    if (number.row <= count.row || number.value <= 0) continue;
    for (const std::int64_t by : std::set<std::int64_t>{1, 2, number.value}) {
      if (by <= number.value) edits.push_back(both(cut, [=](Grid& target) { number.lower(target, by); }));
    }
  }
}

}  // namespace

Edits counted_cuts(const Grid& grid) {
  Edits edits;
  for (const Number& count : likely_counts(grid)) CountedCuts(grid, count, SIZE_MAX, edits).add_all();
  return edits;
}

Edits plain_cuts(const Grid& grid) {
  Edits edits;
  for (const Chunk rows : chunks_of(grid.size()))
    edits.emplace_back([=](Grid& target) { rows.erase_from(target); });
  if (grid.size() > most_rows_cut_singly) return edits;
  for (size_t row = 0; row < grid.size(); ++row) {
    for (const Chunk tokens : chunks_of(grid[row].size()))
      edits.emplace_back([=](Grid& target) { tokens.erase_from(target[row]); });
    for (size_t column = 0; column < std::min(grid[row].size(), most_chunks); ++column) {
      const std::string& word = grid[row][column];
      if (as_number(word)) continue;
      for (const Chunk characters : chunks_of(word.size(), word.size() / 2))
        edits.emplace_back([=](Grid& target) { characters.erase_from(target[row][column]); });
    }
  }
  return edits;
}

Edits repaired_cuts(const Grid& grid) {
  Edits edits;
  if (bulk_of(grid).tokens > most_tokens_repaired) return edits;
  for (const Number& count : likely_counts(grid)) {
    Edits cuts;
    CountedCuts(grid, count, 1, cuts).add_all();
    for (const Edit& cut : cuts) add_repairs(grid, count, cut, edits);
  }
  return edits;
}

}  // namespace judge
