#pragma once

#include <string>

#include "judge/model/package.hpp"

namespace judge {

// A hash of all that can change a verdict. It does not depend on where the package is.
std::string fingerprint(const Package& package);
std::shared_future<std::string> start_fingerprint(const Package& package);  // the package may change at once

// A hash of the files' contents. Once they have been read, it costs one `stat` a file until one changes.
std::string digest_of_files(const std::vector<fs::path>& files);

bool have_same_contents(const fs::path& one, const fs::path& other);

// Sets the `digest` of each test of an output-only problem.
void take_test_digests(Package& package);

}  // namespace judge
