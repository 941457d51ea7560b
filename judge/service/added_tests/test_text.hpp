#pragma once

#include "judge/os/files.hpp"

// Copies a test's text from the file that a user brought, in constant memory. `origin` is what messages
// call that file.
namespace judge {

// With LF line ends, a final one, and no byte-order mark.
void copy_test_text(const fs::path& from, const std::string& origin, const fs::path& to);

// The same without blank lines, and with single spaces between tokens. Says whether any line was blank.
bool copy_tidied(const fs::path& from, const fs::path& to);

}  // namespace judge
