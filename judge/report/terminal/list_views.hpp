#pragma once

#include "judge/model/listing.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

void write_problems(Page& page, const std::vector<ProblemEntry>& entries);
void write_tests(Page& page, const Package& package);
void write_history(Page& page, const std::vector<Record>& records);
void write_best_by_test(Page& page, const std::vector<TestBest>& tests);
void write_rejudged(Page& page, const std::vector<Rejudged>& items);
void write_findings(Page& page, const std::vector<Finding>& findings);

void write_unplaced(Page& page, const std::vector<LeftOut>& files,
                    const std::string& heading = "Not judged:");

}  // namespace judge
