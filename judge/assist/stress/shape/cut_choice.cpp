#include "judge/assist/stress/shape/cut_choice.hpp"

#include <bit>

#include "judge/assist/stress/chunks.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_dimensions = 40;
constexpr int most_positions_paired = 12;  // up to this size, any two are cut or kept together

// Something that an input has a number of.
struct Dimension {
  Indexes sizes;
  Indexes labels;
  double weight = 0;  // the cells that depend on it
};

std::vector<Dimension> dimensions_of(const Fields& fields, const Reading& reading) {
  std::vector<double> weights(reading.cells.size());
  for (const Cell& cell : reading.cells) {
    for (int item = cell.item; item != none;) {
      const Run& run = reading.runs[reading.items[item].run];
      if (run.count != none) ++weights[run.count];
      item = run.item;
    }
  }
  std::vector<Dimension> dimensions;
  for (int id = 0; id < std::ssize(fields); ++id) {
    if (!fields[id].is_size) continue;
    const Indexes& cells = reading.cells_of[id];
    const bool are_equal =
        std::ranges::all_of(cells, [&](int cell) { return reading.value(cell) == reading.value(cells[0]); });
    if (cells.size() > 1 && are_equal) dimensions.push_back({cells, {}, weights[cells[0]] * cells.size()});
    for (const int cell : cells) {
      Indexes labels = labels_within(fields, reading, cell);
      const double weight = weights[cell] + labels.size() / 2.0;
      dimensions.push_back({{cell}, std::move(labels), weight});
    }
  }
  std::erase_if(dimensions,
                [&](const Dimension& dimension) { return reading.value(dimension.sizes[0]) < 1; });
  std::ranges::stable_sort(dimensions, std::greater<>(), &Dimension::weight);
  dimensions.resize(std::min(dimensions.size(), most_dimensions));
  return dimensions;
}

class Chooser {
 public:
  Chooser(const Fields& fields, const Reading& reading) : fields_(fields), reading_(reading) {}

  std::vector<Cut> run() {
    for (const Dimension& dimension : dimensions_of(fields_, reading_)) {
      const int size = static_cast<int>(reading_.value(dimension.sizes[0]));
      if (!dimension.labels.empty()) add_unused(dimension);
      add_chunks(dimension, size);
      if (size <= most_positions_paired) add_pairs(dimension, size);
    }
    std::vector<Cut> cuts;
    for (auto& [gain, cut] : by_gain_) cuts.push_back(std::move(cut));
    return cuts;
  }

 private:
  void add(const Dimension& dimension, double share, const std::function<bool(int)>& removes) {
    const double gain = dimension.weight * share;
    by_gain_.emplace(gain, Cut{dimension.sizes, removes});
    if (dimension.labels.empty()) return;
    by_gain_.emplace(gain / 2, Cut{dimension.sizes, removes, Cut::Labels::dropped});
    by_gain_.emplace(gain / 4, Cut{dimension.sizes, removes, Cut::Labels::kept});
  }

  void add_unused(const Dimension& dimension) {
    const int first_label = fields_[reading_.cells[dimension.sizes[0]].field].first_label;
    std::set<Value> used;
    for (const int cell : dimension.labels) used.insert(reading_.value(cell) - first_label);
    const double share = 1 - used.size() / static_cast<double>(reading_.value(dimension.sizes[0]));
    if (share > 0)
      by_gain_.emplace(dimension.weight * share,
                       Cut{dimension.sizes, [used](int at) { return !used.contains(at); }});
  }

  // Powers of two keep a count even or odd.
  void add_chunks(const Dimension& dimension, int size) {
    add(dimension, 1, [](int) { return true; });
    for (const Chunk chunk : chunks_of(size, std::bit_floor(static_cast<size_t>(size) * 2 / 3))) {
      const int from = static_cast<int>(chunk.from);
      const int length = static_cast<int>(chunk.size);
      add(dimension, 1.0 * length / size, [=](int at) { return at >= from && at < from + length; });
      // From both ends alike, as a palindrome needs.
      const auto is_outer = [=](int at) { return std::min(at, size - 1 - at) < length; };
      if (from != 0 || 2 * length >= size) continue;
      add(dimension, 0.3 * length / size, is_outer);
      add(dimension, 0.3 * length / size, std::not_fn(is_outer));
    }
  }

  void add_pairs(const Dimension& dimension, int size) {
    for (int second = 1; second < size; ++second) {
      for (int first = 0; first < second; ++first) {
        const auto is_in_pair = [=](int at) { return at == first || at == second; };
        by_gain_.emplace(0, Cut{dimension.sizes, is_in_pair});
        by_gain_.emplace(0, Cut{dimension.sizes, std::not_fn(is_in_pair)});
      }
    }
  }

  const Fields& fields_;
  const Reading& reading_;
  std::multimap<double, Cut, std::greater<>> by_gain_;
};

}  // namespace

std::vector<Cut> choose_cuts(const Knowledge& knowledge, const Reading& reading) {
  return Chooser(knowledge.fields, reading).run();
}

}  // namespace judge::shape
