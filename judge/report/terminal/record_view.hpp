#pragma once

#include "judge/model/judging.hpp"
#include "judge/model/run_report.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

// The verdict and why. A scored problem's tests are always listed.
void write_record(Page& page, const Record& record, bool list_tests);

void write_test(Page& page, const TestResult& test);  // with its input, output and first difference
void write_diagnosis(Page& page, const Diagnosis& diagnosis);
void write_run_start(Page& page, const RunReport& report);  // what the compiler said
void write_run_end(Page& page, const RunReport& report);
void write_judgings(Page& page, const std::vector<Judging>& judgings);

}  // namespace judge
