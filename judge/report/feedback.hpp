#pragma once

#include <functional>

#include "judge/model/grade_book.hpp"

namespace judge {

using ResultsOf = std::function<std::vector<Record>(const GradeBook::Row&)>;

// Writes a web page for each person who handed something in, into a folder, or a zip if the name ends so.
// Returns how many.
size_t write_feedback(const GradeBook& book, const ResultsOf& results_of, const fs::path& folder_or_zip);

}  // namespace judge
