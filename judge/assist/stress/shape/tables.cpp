// Properties that depend on a value's place in its array, matrix or grid.
#include <map>

#include "judge/assist/stress/shape/knowledge.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_marks = 64;  // distinct values, among which one may occur a set number of times
constexpr int most_of_a_mark = 2;

// In an array, the row is 0 of 1.
struct Place {
  int column = 0;
  int width = 0;
  int row = 0;
  int height = 1;
};

Place place_of(const Reading& reading, int cell, int depth) {
  const Run& run = reading.run_of(cell);
  Place place{reading.item_of(cell).index, static_cast<int>(run.items.size())};
  if (depth == 1) return place;
  place.row = reading.items[run.item].index;
  place.height = static_cast<int>(reading.runs[reading.items[run.item].run].items.size());
  return place;
}

using Region = bool (*)(const Place&);

constexpr Region regions[] = {
    [](const Place& at) { return at.column == 0; },
    [](const Place& at) { return at.column == at.width - 1; },
    [](const Place& at) { return at.row == 0; },
    [](const Place& at) { return at.row == at.height - 1; },
    [](const Place& at) { return at.row == 0 && at.column == 0; },
    [](const Place& at) { return at.row == at.height - 1 && at.column == at.width - 1; },
    [](const Place& at) { return at.row == at.column; },
    [](const Place& at) { return at.row > at.column; }};

// Such as a zero diagonal, a wall around a maze, or a root that comes first.
void learn_constant_regions(Knowledge& knowledge, const Samples& samples, int id, int depth) {
  for (const Region contains : regions) {
    const auto is_inside = [=](const Reading& reading, int cell) {
      return contains(place_of(reading, cell, depth));
    };
    const Reading& first = samples[0];
    const auto example =
        std::ranges::find_if(first.cells_of[id], [&](int cell) { return is_inside(first, cell); });
    if (example == first.cells_of[id].end()) continue;
    knowledge.keep(samples, [=, value = first.value(*example)](const Reading& reading) {
      return std::ranges::all_of(reading.cells_of[id], [&](int cell) {
        return reading.value(cell) == value || !is_inside(reading, cell);
      });
    });
  }
}

// Such as the start of a maze.
void learn_marks(Knowledge& knowledge, const Samples& samples, int id, int depth) {
  const std::vector<Indexes> first = samples[0].series(id, depth);
  if (first.empty()) return;
  const Field& field = knowledge.fields[id];
  std::map<Value, int> times;
  for (const int cell : first[0]) ++times[samples[0].value(cell)];
  for (const auto& [mark, wanted] : times) {
    const bool stands_out = field.is_number() ? mark == field.low && mark <= 0 : times.size() <= most_marks;
    if (wanted > most_of_a_mark || !stands_out) continue;
    const auto has_it = [mark = mark, wanted = wanted](const Reading& reading, const Indexes& cells) {
      return std::ranges::count(cells, mark, [&](int cell) { return reading.value(cell); }) == wanted;
    };
    if (knowledge.keep(samples, of_each_series(id, has_it, depth)) && field.kind == Rule::Kind::character &&
        wanted == 1 && depth == 2)
      knowledge.note(std::string("one ") + static_cast<char>(mark));
  }
}

// A property of each cell of a rectangular table, given a way to look at the others.
Property of_each_entry(int id, auto holds) {
  const auto of_table = [=](const Reading& reading, const Indexes& cells) {
    const Place size = place_of(reading, cells[0], 2);
    if (std::ssize(cells) != std::int64_t{size.width} * size.height) return false;
    const auto at = [&](int row, int column) { return reading.value(cells[row * size.width + column]); };
    for (int entry = 0; entry < std::ssize(cells); ++entry) {
      if (!holds(at, Place{entry % size.width, size.width, entry / size.width, size.height})) return false;
    }
    return true;
  };
  return of_each_series(id, of_table, 2);
}

void learn_matrix(Knowledge& knowledge, const Samples& samples, int id) {
  const auto is_symmetric = [](const auto& at, const Place& place) {
    return place.width == place.height && at(place.row, place.column) == at(place.column, place.row);
  };
  const auto has_sorted_columns = [](const auto& at, const Place& place) {
    return place.row == 0 || at(place.row - 1, place.column) <= at(place.row, place.column);
  };
  if (knowledge.keep(samples, of_each_entry(id, is_symmetric))) knowledge.note("a symmetric matrix");
  knowledge.keep(samples, of_each_entry(id, has_sorted_columns));
}

}  // namespace

void learn_tables(Knowledge& knowledge, const Samples& samples) {
  for (int id = 0; id < knowledge.field_count(); ++id) {
    const Field& field = knowledge.fields[id];
    if (field.repeat == none || !field.varies() || field.is_size) continue;
    const int deepest = knowledge.fields[field.repeat].repeat == none ? 1 : 2;
    for (int depth = 1; depth <= deepest; ++depth) {
      learn_constant_regions(knowledge, samples, id, depth);
      learn_marks(knowledge, samples, id, depth);
    }
    if (deepest == 2) learn_matrix(knowledge, samples, id);
  }
}

}  // namespace judge::shape
