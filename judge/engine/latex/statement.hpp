#pragma once

#include "judge/problem/statement.hpp"

namespace judge {

// Fills in the Markdown of a LaTeX statement. If it cannot be converted, that is its source, with a note.
Statement with_latex_converted(const Package& package, Statement statement);

// For export: converts the LaTeX statements into `folder`.
Package with_markdown_statements(Package package, const fs::path& folder);

}  // namespace judge
