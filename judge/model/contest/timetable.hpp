#pragma once

#include "judge/model/instant.hpp"

namespace judge {

// When a contest runs, and what that means for a submission made at some time.
struct Timetable {
  enum class Late { practice, count, refuse };  // what becomes of a submission after the end

  std::optional<Instant> start = {};    // absent until it is decided
  std::optional<Duration> length = {};  // absent in a lesson
  Duration freeze = {};                 // before the end
  std::optional<Instant> thaw = {};
  Late late = Late::practice;

  bool operator==(const Timetable&) const = default;

  std::optional<Instant> end() const {
    return start && length ? std::optional(later_by(*length, *start)) : std::nullopt;
  }
  std::optional<Instant> freeze_start() const {
    return end() && freeze > Duration{} ? std::optional(std::max(*start, later_by(-freeze, *end())))
                                        : std::nullopt;
  }

  bool has_started(Instant now) const { return start && *start <= now; }
  bool has_ended(Instant now) const { return end() && *end() <= now; }
  // A thaw from before the contest was made longer no longer holds.
  bool has_thawed(Instant now) const { return freeze_start() && thaw && *end() <= *thaw && *thaw <= now; }
  bool is_frozen(Instant now) const { return freeze_start() && *freeze_start() <= now && !has_thawed(now); }

  bool counts(Instant submitted) const {
    return has_started(submitted) && (!has_ended(submitted) || late == Late::count);
  }
  bool hides_result(Instant submitted, Instant now) const {
    return freeze_start() && *freeze_start() <= submitted && !has_thawed(now);
  }
};

}  // namespace judge
