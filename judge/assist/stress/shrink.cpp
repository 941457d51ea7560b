#include "judge/assist/stress/shrink.hpp"

#include <mutex>
#include <unordered_set>

#include "judge/assist/stress/cuts.hpp"
#include "judge/assist/stress/smaller_numbers.hpp"

namespace judge {
namespace {

using Pass = std::function<Edits(const Grid&)>;

class Shrinker {
 public:
  Shrinker(const std::string& input, const StillFails& still_fails, const Effort& effort)
      : text_(input), grid_(parse_grid(input)), still_fails_(still_fails), effort_(effort) {}

  const std::string& text() const { return text_; }

  // A cut that works often opens the way for larger ones, so it goes part of the way back after each.
  bool cut_by(const Shape& shape) {
    const Pass cuts = std::bind_front(&Shape::cuts, shape);
    bool improved = false;
    for (size_t place = 0; apply_next(cuts, place); place /= 2) improved = true;
    return improved;
  }

  // Tries each edit once. Near the edge of a range, only small steps fit, and one could be repeated for ever.
  bool sweep_by(const Pass& pass) {
    bool improved = false;
    for (size_t place = 0; apply_next(pass, place); ++place) improved = true;
    return improved;
  }

  bool improve_by(std::initializer_list<Pass> passes) {
    bool improved = false;
    for (const Pass& pass : passes) {
      // After a success it goes on from the same place: the edits before that have just failed.
      for (size_t place = 0; apply_next(pass, place);) improved = true;
    }
    return improved;
  }

 private:
  bool apply_next(const Pass& pass, size_t& place) {
    if (effort_.is_spent()) return false;
    const Edits edits = pass(grid_);
    const Bulk bulk = bulk_of(grid_);
    const auto found = first_match(edits.size() - std::min(place, edits.size()), effort_, [&](size_t index) {
      const Grid candidate = edited(grid_, edits[place + index]);
      return bulk_of(candidate) < bulk && fails(to_text(candidate));
    });
    if (!found) return false;
    place += *found;
    grid_ = edited(grid_, edits[place]);
    text_ = to_text(grid_);
    return true;
  }

  // Different edits often give the same input.
  bool fails(const std::string& candidate) {
    const size_t key = std::hash<std::string>{}(candidate);
    std::unique_lock lock(mutex_);
    if (rejected_.contains(key)) return false;
    lock.unlock();
    if (still_fails_(candidate)) return true;
    lock.lock();
    rejected_.insert(key);
    return false;
  }

  std::string text_;
  Grid grid_;
  const StillFails& still_fails_;
  const Effort& effort_;
  std::mutex mutex_;
  std::unordered_set<size_t> rejected_;
};

}  // namespace

// In both, the later passes have many more edits, so they wait until the earlier ones are stuck.
std::string shrink(const std::string& input, const StillFails& still_fails, const Effort& effort,
                   const std::optional<Shape>& shape) {
  Shrinker shrinker(input, still_fails, effort);
  while ((shape && shrinker.cut_by(*shape)) || shrinker.improve_by({counted_cuts, joint_reductions}) ||
         shrinker.improve_by({single_reductions, plain_cuts}) ||
         shrinker.improve_by({repaired_cuts, pair_reductions})) {
  }
  return shrinker.text();
}

std::string shrink_within(const Shape& shape, const std::string& input, const StillFails& still_fails,
                          const Effort& effort) {
  const StillFails fits_and_fails = [&](const std::string& text) {
    return shape.fits(text) && still_fails(text);
  };
  Shrinker shrinker(input, fits_and_fails, effort);
  while (shrinker.cut_by(shape) || shrinker.sweep_by(std::bind_front(&Shape::simpler_values, shape)) ||
         shrinker.sweep_by(joint_reductions) || shrinker.sweep_by(single_reductions) ||
         shrinker.sweep_by(pair_reductions)) {
  }
  return shrinker.text();
}

}  // namespace judge
