// Properties that depend on a value's place in its array, matrix or grid.
#include <map>

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_symbols = 64;  // distinct values, among which one may occur a set number of times
constexpr int most_of_a_special_value = 2;

// In an array, the row is 0 of 1.
struct Place {
  int column = 0;
  int width = 0;
  int row = 0;
  int height = 1;
};

Place place_of(const ParsedInput& input, int entry, int depth) {
  const Sequence& sequence = input.sequence_of(entry);
  Place place{input.item_of(entry).index, static_cast<int>(sequence.items.size())};
  if (depth == 1) return place;
  place.row = input.items[sequence.item].index;
  place.height = static_cast<int>(input.sequences[input.items[sequence.item].sequence].items.size());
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
void learn_constant_regions(Spec& spec, const Samples& samples, int id, int depth) {
  for (const Region contains : regions) {
    const auto is_inside = [=](const ParsedInput& input, int entry) {
      return contains(place_of(input, entry, depth));
    };
    const ParsedInput& first = samples[0];
    const auto example =
        std::ranges::find_if(first.entries_of[id], [&](int entry) { return is_inside(first, entry); });
    if (example == first.entries_of[id].end()) continue;
    spec.keep(samples, [=, value = first.value(*example)](const ParsedInput& input) {
      return std::ranges::all_of(input.entries_of[id], [&](int entry) {
        return input.value(entry) == value || !is_inside(input, entry);
      });
    });
  }
}

// Such as the start of a maze.
void learn_special_values(Spec& spec, const Samples& samples, int id, int depth) {
  const std::vector<Indexes> first = samples[0].by_sequence(id, depth);
  if (first.empty()) return;
  const Field& field = spec.fields[id];
  std::map<Value, int> times;
  for (const int entry : first[0]) ++times[samples[0].value(entry)];
  for (const auto& [special, wanted] : times) {
    const bool stands_out =
        field.is_number() ? special == field.low && special <= 0 : times.size() <= most_symbols;
    if (wanted > most_of_a_special_value || !stands_out) continue;
    const auto has_it = [special = special, wanted = wanted](const ParsedInput& input,
                                                             const Indexes& entries) {
      return std::ranges::count(entries, special, [&](int entry) { return input.value(entry); }) == wanted;
    };
    if (spec.keep(samples, of_each_sequence(id, has_it, depth)) && field.kind == Rule::Kind::character &&
        wanted == 1 && depth == 2)
      spec.note(std::string("one ") + static_cast<char>(special));
  }
}

// A property of each cell of a rectangular table, given a way to look at the others.
Property of_each_cell(int id, auto holds) {
  const auto of_table = [=](const ParsedInput& input, const Indexes& entries) {
    const Place size = place_of(input, entries[0], 2);
    if (std::ssize(entries) != std::int64_t{size.width} * size.height) return false;
    const auto at = [&](int row, int column) { return input.value(entries[row * size.width + column]); };
    for (int index = 0; index < std::ssize(entries); ++index) {
      if (!holds(at, Place{index % size.width, size.width, index / size.width, size.height})) return false;
    }
    return true;
  };
  return of_each_sequence(id, of_table, 2);
}

void learn_matrix(Spec& spec, const Samples& samples, int id) {
  const auto is_symmetric = [](const auto& at, const Place& place) {
    return place.width == place.height && at(place.row, place.column) == at(place.column, place.row);
  };
  const auto has_sorted_columns = [](const auto& at, const Place& place) {
    return place.row == 0 || at(place.row - 1, place.column) <= at(place.row, place.column);
  };
  if (spec.keep(samples, of_each_cell(id, is_symmetric))) spec.note("a symmetric matrix");
  spec.keep(samples, of_each_cell(id, has_sorted_columns));
}

}  // namespace

void learn_tables(Spec& spec, const Samples& samples) {
  for (int id = 0; id < spec.field_count(); ++id) {
    const int deepest = depth_of_data(spec.fields, id);
    for (int depth = 1; depth <= deepest; ++depth) {
      learn_constant_regions(spec, samples, id, depth);
      learn_special_values(spec, samples, id, depth);
    }
    if (deepest == 2) learn_matrix(spec, samples, id);
  }
}

}  // namespace judge::shape
