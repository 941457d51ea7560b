#pragma once

#include "judge/model/contest/view.hpp"
#include "judge/report/json/json_values.hpp"

namespace judge {

// What a contest's own pages ask for. Times are Unix times in milliseconds.

Json json_room(const ContestView& view);  // the visitor, the clock, the problems and the clarifications
Json json_standings(const ContestView& view);
Json json_entry(const ContestView& view, const Entry& entry);
Json json_preview(const ContestView& view, const Preview& preview);

}  // namespace judge
