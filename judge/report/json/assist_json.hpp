#pragma once

#include "judge/model/assistance.hpp"
#include "judge/model/listing.hpp"
#include "judge/model/workshop.hpp"

// Each gives one JSON value on one line.
namespace judge {

std::string json_text(const StressReport& report, const AddedTests& saved,
                      const std::vector<Rejudged>& rechecked);
std::string json_text(const AddedTests& added, const std::vector<Rejudged>& rechecked);
std::string json_text(const WatchNews& news);
std::string json_text(const SubmissionDiff& diff);

std::string json_text(const RemovedTest& removed);
std::string json_text(const Generation& generation);
std::string json_text(const Hardening& hardening, const AddedTests& saved,
                      const std::vector<Rejudged>& rechecked);

}  // namespace judge
