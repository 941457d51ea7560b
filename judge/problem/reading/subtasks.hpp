#pragma once

#include "judge/model/package.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// What the olympiads' formats have in common.

fs::path empty_file();  // for a test that has no input, or no answer

// A group that stops at a failure if the rule then leaves it nothing.
Group subtask(const std::string& name, double points, const ScoreRule& rule = score_rules::min);

// Makes the problem a scored one, and appends the group with its tests, each named after it. A test that has
// no worth yet gets the one that the rule implies. Returns the group's index.
size_t add_group(const Group& group, std::vector<TestCase> tests, Package& package);

// Says where a test's files belong, and takes those that are there. A plain copy needs no making.
void place_test(TestCase& test, const fs::path& input, const fs::path& answer, const Folder& tree,
                const Package& package);

// Given each test's own limits, in seconds and MiB in place of its shares, makes the highest the problem's.
void take_highest_limits(Package& package);

// Throws InputError for a test that lacks a file which nothing can make.
void require_makers(const Package& package);

// Takes the most readable of the folder's files that have one of these stems, in any letter case.
void find_statement(const Folder& folder, const Strings& stems, const std::string& language,
                    Package& package);

}  // namespace judge
