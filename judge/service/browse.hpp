#pragma once

#include "db/store.hpp"
#include "judge/model/listing.hpp"
#include "judge/model/viewer.hpp"

// What there is to look at. Records come with `stale` set.
namespace judge {

std::vector<ProblemEntry> list_problems(Store& store, const std::string& user);  // with that user's best
std::vector<Record> list_history(Store& store, const HistoryFilter& filter);
Record show_record(Store& store, std::int64_t id, Viewer viewer = Viewer::owner);
std::vector<Judging> list_judgings(Store& store, std::int64_t id, Viewer viewer);  // oldest first

// Empty unless the problem is output-only. An empty user means everyone.
std::vector<TestBest> best_by_test(Store& store, Package package, const std::string& user);

}  // namespace judge
