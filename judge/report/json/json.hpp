#pragma once

#include "judge/model/listing.hpp"
#include "judge/model/run_report.hpp"
#include "judge/model/verification.hpp"
#include "judge/problem/statement.hpp"

// Each gives one JSON value and a newline. The text is ASCII, so it is safe on a terminal.
namespace judge {

std::string json_text(const Record& record);
std::string json_text(const TestResult& test);
std::string json_text(const std::vector<Record>& history);
std::string json_text(const std::vector<ProblemEntry>& problems);
std::string json_text(const std::vector<TestCase>& tests);
std::string json_text(const std::vector<Rejudged>& items);
std::string json_text(const std::vector<Finding>& findings);
std::string json_text(const Package& package, const Statement& statement);

std::string json_text(const Verification& verification);
std::string json_text(const RunReport& report);
std::string json_bundle(const Source& source, const std::string& text);
std::string json_place(const std::string& id, const fs::path& package);
std::string json_text(const std::string& key, const Strings& values);

}  // namespace judge
