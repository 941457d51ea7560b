#pragma once

#include <set>
#include "judge/model/package.hpp"
#include "judge/model/source.hpp"

namespace judge {

// What packages call languages. Each of these gives an id, which the table may lack, or nothing, which leaves
// it to the extension. Fingerprints hold the results, so they must stay as they are.
std::string language_of_polygon_type(const std::string& type);  // such as "cpp.gcc13-64-winlibs-g++20"
std::string language_of_icpc_code(const std::string& code);
std::string language_of_first_lines(const std::vector<NamedFile>& files);

// Of the languages that a pattern such as "cpp.*;java*" is for. An empty one is for all.
std::set<std::string> icpc_codes_of_polygon_types(const std::string& patterns);

// From 0 to `best_reference_rank`. Of a package's accepted solutions, the highest makes missing answers.
int reference_rank(const PackageProgram& program);
constexpr int best_reference_rank = 100;

}  // namespace judge
