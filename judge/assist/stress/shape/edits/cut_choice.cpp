#include "judge/assist/stress/shape/edits/cut_choice.hpp"

#include <bit>

#include "judge/assist/stress/chunks.hpp"

namespace judge::shape {
namespace {

constexpr size_t most_dimensions = 40;
constexpr Value most_positions = 100'000'000;  // a larger number only seems to be a size
constexpr int most_positions_paired = 12;      // up to this size, any two are cut or kept together

// Something that an input has a number of.
struct Dimension {
  Indexes sizes;
  Indexes labels;
  double weight = 0;  // the entries that depend on it
};

std::vector<Dimension> dimensions_of(const Fields& fields, const ParsedInput& input) {
  std::vector<double> weights(input.entries.size());
  for (const Entry& entry : input.entries) {
    for (int item = entry.item; item != none;) {
      const Sequence& sequence = input.sequences[input.items[item].sequence];
      if (sequence.count != none) ++weights[sequence.count];
      item = sequence.item;
    }
  }
  std::vector<Dimension> dimensions;
  for (int id = 0; id < std::ssize(fields); ++id) {
    if (!fields[id].is_size) continue;
    const Indexes& entries = input.entries_of[id];
    const bool are_equal = std::ranges::all_of(
        entries, [&](int entry) { return input.value(entry) == input.value(entries[0]); });
    if (entries.size() > 1 && are_equal)
      dimensions.push_back({entries, {}, weights[entries[0]] * entries.size()});
    for (const int entry : entries) {
      Indexes labels = labels_within(fields, input, entry);
      const double weight = weights[entry] + labels.size() / 2.0;
      dimensions.push_back({{entry}, std::move(labels), weight});
    }
  }
  std::erase_if(dimensions, [&](const Dimension& dimension) {
    const Value size = input.value(dimension.sizes[0]);
    return size < 1 || size > most_positions;
  });
  std::ranges::stable_sort(dimensions, std::greater<>(), &Dimension::weight);
  dimensions.resize(std::min(dimensions.size(), most_dimensions));
  return dimensions;
}

class Chooser {
 public:
  Chooser(const Fields& fields, const ParsedInput& input) : fields_(fields), input_(input) {}

  std::vector<Cut> run() {
    for (const Dimension& dimension : dimensions_of(fields_, input_)) {
      const int size = static_cast<int>(input_.value(dimension.sizes[0]));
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
    const int first_label = fields_[input_.entries[dimension.sizes[0]].field].first_label;
    std::set<Value> used;
    for (const int entry : dimension.labels) used.insert(input_.value(entry) - first_label);
    const double share = 1 - used.size() / static_cast<double>(input_.value(dimension.sizes[0]));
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
  const ParsedInput& input_;
  std::multimap<double, Cut, std::greater<>> by_gain_;
};

}  // namespace

std::vector<Cut> choose_cuts(const Spec& spec, const ParsedInput& input) {
  return Chooser(spec.fields, input).run();
}

}  // namespace judge::shape
