#pragma once

#include "judge/model/judging.hpp"
#include "judge/model/package.hpp"
#include "judge/report/terminal/style.hpp"

// How values are put into words, in every view.
namespace judge {

std::string kind_name(const Package& package);        // "pass-fail", "output-only"
std::string_view status_name(Record::Status status);  // "judged", "running", "interrupted"
std::string format_date(std::int64_t unix_time);      // in local time
std::string format_points(double score, std::optional<double> max_score);  // "82/100"
Span verdict_cell(const Record& record);                                   // "PA 82/100", "interrupted"

}  // namespace judge
