#pragma once

#include "db/store.hpp"
#include "judge/model/listing.hpp"
#include "judge/model/viewer.hpp"

// What there is to look at. Records come with `stale` set.
namespace judge {

std::vector<ProblemEntry> list_problems(Store& store, const std::string& user);  // with that user's best
std::vector<Record> list_history(Store& store, const HistoryFilter& filter);
Strings users_matching(Store& store,
                       const std::string& part_of_name);  // in any case, with or without accents
Record show_record(Store& store, std::int64_t id, Viewer viewer = Viewer::owner);
std::vector<Judging> list_judgings(Store& store, std::int64_t id, Viewer viewer);  // oldest first

// An output-only problem's inputs, or another's samples', by the names that the user's copies get.
std::map<std::string, fs::path> public_inputs(const Package& package);

// Empty unless the problem is output-only. An empty user means everyone.
std::vector<TestBest> best_by_test(Store& store, Package package, const std::string& user);

}  // namespace judge
