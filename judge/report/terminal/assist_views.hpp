#pragma once

#include "judge/model/assistance.hpp"
#include "judge/model/listing.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

void write_stress(Page& page, const StressReport& report);
void write_added(Page& page, const std::string& problem, const AddedTests& added);
void write_rechecked(Page& page, const std::vector<Rejudged>& items);  // nothing if there are none
void write_watch_news(Page& page, const WatchNews& news);

void write_removed(Page& page, const std::string& problem, const RemovedTest& removed);

}  // namespace judge
