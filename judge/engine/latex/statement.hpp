#pragma once

#include "judge/problem/statement.hpp"

namespace judge {

// Fills in the Markdown of a LaTeX statement. If it cannot be converted, that is its source, with a note.
Statement with_latex_converted(const Problem& problem, Statement statement);

// For export: converts a Polygon package's statements into `folder`, since they need olymp.sty.
Problem with_markdown_statements(Problem problem, const fs::path& folder);

}  // namespace judge
