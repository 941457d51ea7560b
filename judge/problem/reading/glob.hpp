#pragma once

#include <string>

namespace judge {

// Whether the pattern matches the path or a folder above it. It may hold * and {one,other}.
bool glob_matches(const std::string& pattern, const std::string& path);

}  // namespace judge
